import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  const format = {
    version: 1,
    schema: v.object({
      name: v.optional(v.string(), ''),
      das: v.optional(v.pipe(v.number(), v.maxValue(400))),
      bests: v.optional(v.record(v.string(), v.number())),
    }),
  };
  return {
    path,
    problems,
    file: new StoredFile(path, format, ({ kind, detail }) => problems.push(`${kind} ${detail}`)),
  };
}

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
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

const BESTS = '"bests": {"sprint": 61250, "marathon": 412300}';
const bests = { sprint: 61250, marathon: 412300 };

test.each([
  [`{"version": 1, "das": 500, ${BESTS}}`, { bests }, ['damaged das']],
  [`{"version": "one", "das": 90, ${BESTS}}`, { das: 90, bests }, ['damaged version']],
  [`{"das": fast, ${BESTS}}`, { bests }, ['damaged das']],
  [`{"das": 12o, ${BESTS}}`, { bests }, ['damaged das']],
  [`{"das": 90 ${BESTS}}`, { das: 90, bests }, ['damaged bests']],
  [`{"das": 90, ${BESTS.slice(0, -4)}`, { das: 90, bests: { sprint: 61250 } }, ['damaged bests.marathon']],
  [`{ // mine\n"das": 90, ${BESTS},}`, { das: 90, bests }, []],
  ['', {}, []],
  ['\0'.repeat(64), {}, ['damaged JSON']],
  ['['.repeat(100_000), {}, ['damaged JSON']],
])('a slip costs only itself %#', (text, value, reported) => {
  const { file, problems } = fileWith(text);
  file.update((present) => ({ ...present, name: 'Ada' }));
  expect([file.read(), problems]).toEqual([{ ...value, name: 'Ada' }, reported]);
});

test.each([
  '// mine\n{"das": 90, // faster\n"name": "Bo" /* me */,\n}',
  '// mine, faster\r\n{"bests": {"sprint": 1}, "das": 80}',
  '// mine, faster',
])('comments outlive a save %#', (text) => {
  const { file, path, problems } = fileWith(text);
  file.update(() => ({ name: 'Ada', das: 90 }));
  expect([file.read(), problems]).toEqual([{ name: 'Ada', das: 90 }, []]);
  expect(readFileSync(path, 'utf8').match(/mine|faster/g)).toEqual(['mine', 'faster']);
});

test('a second slip does not overwrite the copy of the first', () => {
  const { file, path } = fileWith('');
  for (const slip of ['{"das": 500}', '{"das": 600}']) {
    writeFileSync(path, slip);
    file.update((present) => present);
  }
  expect(['damaged', 'damaged.2'].map((end) => readFileSync(`${path}.${end}`, 'utf8'))).toEqual([
    '{"das": 500}',
    '{"das": 600}',
  ]);
});

test('a write-protected file is used, and not replaced', () => {
  const { file, path, problems } = fileWith('{"das": 90}');
  chmodSync(path, 0o444);
  file.update(() => ({ das: 1 }));
  expect([file.read().das, problems]).toEqual([90, ['unwritable PROTECTED']]);
});
