import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TempFolder } from '../../base/testing/temp-folder.ts';
import { withNamedFiles } from './named-files.ts';

const FILES = { 'game/top.v': '', 'game/pins.xdc': '', 'other/pins.xdc': '', 'other/top.v': '' };

async function chosen(folder, choices) {
  const named = await withNamedFiles([join(folder.path, 'game')], choices, 'en');
  return { ...named.choices, paths: named.files.entries.map(({ path }) => path).sort() };
}

test('a file outside the project joins it, and is not taken for its namesake within', async () => {
  using folder = new TempFolder(Object.entries(FILES));
  const choices = { constraints: [join(folder.path, 'other/pins.xdc')], top: `${join(folder.path, 'game/top.v')}:top` };
  expect(await chosen(folder, choices)).toEqual({
    constraints: ['other/pins.xdc'],
    top: 'game/top.v:top',
    paths: ['game/pins.xdc', 'game/top.v', 'other/pins.xdc'],
  });
});

test("a module, and the end of one of the project's paths, stay as they are", async () => {
  using folder = new TempFolder(Object.entries(FILES));
  const choices = { constraints: ['pins.xdc'], top: 'src', use: ['none.v'] };
  expect(await chosen(folder, choices)).toEqual({ ...choices, paths: ['pins.xdc', 'top.v'] });
});
