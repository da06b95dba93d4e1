import { expect, test } from 'vitest';
import { explainFileProblem } from './files.ts';

test.each([
  ['en', 'unwritable', 'ENOSPC', 'the disk is full'],
  ['zh', 'unreadable', 'EACCES', '没有权限'],
  ['en', 'unreadable', 'EIO', 'EIO'],
  ['en', 'damaged', 'keys.left', 'keys.left'],
])('in %s, a file that is %s by %s is put into words', (language, kind, detail, words) => {
  expect(explainFileProblem({ kind, path: 'file.json', detail }, language)).toContain(words);
});
