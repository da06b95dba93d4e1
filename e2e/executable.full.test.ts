import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TempFolder } from '../src/base/testing/temp-folder.ts';

test('the single executable plays each rule from an empty folder, with no Node on the path', () => {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-executable.ts']);
  using temp = new TempFolder();
  const program = join(temp.path, 'pbrain-stonefall');
  copyFileSync('dist/pbrain-stonefall', program);
  const games = [0, 1, 4].map((rule) => `INFO rule ${rule}\nSTART 15\nTURN 7,7\n`);
  const input = `INFO thread_num 2\nINFO max_depth 12\n${games.join('')}`;
  expect(spawnSync(program, { input, cwd: temp.path, env: {}, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^(OK\nMESSAGE rule \w+\nMESSAGE depth 12 .*\n\d+,\d+\n){3}$/),
    stderr: '',
  });
});
