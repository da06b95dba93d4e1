import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runIfStale } from './stamps.ts';

let root;
let step;
const write = (name, text) => writeFileSync(join(root, name), text);

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), 'stonefall-'));
  step = { name: 'copy', inputs: ['*.ts'], output: 'out.js', run: vi.fn(() => write('out.js', '')) };
  write('a.ts', 'one');
  await runIfStale(step, root);
});
afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ['the same text is saved again', 1, () => write('a.ts', 'one')],
  ['a test is added', 1, () => write('a.test.ts', '')],
  ['an input is edited', 2, () => write('a.ts', 'two')],
  ['an input is added', 2, () => write('b.ts', '')],
  ['an input is renamed', 2, () => renameSync(join(root, 'a.ts'), join(root, 'b.ts'))],
  ['the output is deleted', 2, () => rmSync(join(root, 'out.js'))],
])('when %s, two builds make %i run(s)', async (_, runs, change) => {
  change();
  await runIfStale(step, root);
  expect(step.run).toHaveBeenCalledTimes(runs);
});

test('undoing an edit that broke the build builds again', async () => {
  write('a.ts', 'broken');
  step.run.mockRejectedValueOnce(new Error('syntax'));
  await expect(runIfStale(step, root)).rejects.toThrow('syntax');
  write('a.ts', 'one');
  await runIfStale(step, root);
  expect(step.run).toHaveBeenCalledTimes(3);
});
