import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect, onTestFinished, test } from 'vitest';
import { StoredFile } from './stored-file.ts';

const TEXT = '{\r\n"version": 1, "name": "小明"}\r\n';

function fileWith(content) {
  const folder = mkdtempSync(join(tmpdir(), 'stonefall-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [path, problems] = [join(folder, 'file.json'), []];
  writeFileSync(path, content);
  const format = { version: 1, schema: v.object({ name: v.optional(v.string(), '') }) };
  return {
    path,
    problems,
    file: new StoredFile(path, format, ({ kind, detail }) => problems.push(`${kind} ${detail}`)),
  };
}

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
])('%s is read', (_, bytes) => {
  expect(fileWith(bytes).file.read()).toEqual({ name: '小明' });
});

test('a newer file is reported and left alone', () => {
  const { file, path, problems } = fileWith('{"version": 2}');
  file.update(() => ({ name: 'Ada' }));
  expect([readFileSync(path, 'utf8'), problems]).toEqual(['{"version": 2}', ['newer 2']]);
});

test('a damaged file is reported once, and kept beside the new one', () => {
  const { file, path, problems } = fileWith('{"name": 5}');
  file.read();
  file.update(() => ({ name: 'Ada' }));
  expect([readFileSync(`${path}.damaged`, 'utf8'), problems]).toEqual(['{"name": 5}', ['damaged name']]);
  expect(file.read()).toEqual({ name: 'Ada' });
});
