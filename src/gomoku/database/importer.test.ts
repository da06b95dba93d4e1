import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { GameDatabase } from './database.ts';
import { imported, memoryShelf } from './testing/memory.ts';

const ADA = '(;SZ[15]PB[Ada]PW[Bo]DT[2024];B[hh]C[a note];W[hg](;B[ig])(;B[aa]))';
const OTHER_ROUND = ADA.replace('DT', 'RO[2]DT');

test('a game is there once, however it comes, and keeps its notes and variations', async () => {
  const { database, counts } = await imported({ 'a.sgf': ADA + ADA, 'b.sgf': OTHER_ROUND });
  const again = await imported({ 'c.zip': zipSync({ 'in/a.SGF': strToU8(ADA) }) }, database);
  expect([counts, again.counts, database.count]).toMatchObject([{ added: 2, known: 1 }, { added: 0, known: 1 }, 2]);
  expect(await database.record(1)).toMatch(/C\[a note].*\(;B\[aa]\)/s);
  expect(await database.record(3)).toBeUndefined();
});

test('two imports at once add each game once', async () => {
  const shelf = memoryShelf();
  const both = await Promise.all(
    [ADA, ADA + OTHER_ROUND].map((text) => imported({ 'a.sgf': text }, new GameDatabase(shelf))),
  );
  expect([both.map(({ counts }) => counts.added), both[1].database.count]).toEqual([[1, 1], 2]);
});

test('a game that another has deleted can be imported again', async () => {
  const shelf = memoryShelf();
  const { database } = await imported({ 'a.sgf': ADA }, new GameDatabase(shelf));
  shelf.kept.clear();
  expect((await imported({ 'a.sgf': ADA }, database)).counts.added).toBe(1);
});

test('what cannot be read is named and counted, and the rest is imported', async () => {
  const zip = zipSync({
    'good.sgf': strToU8(ADA),
    'notes.js': strToU8('h8 h9'),
    'bad.psq': strToU8('?'),
    'more.zip': zipSync({}),
  });
  const { counts, problems } = await imported({
    'club.zip': zip,
    'cut.zip': zip.subarray(0, 50),
    'games.sgf': '(;B[hh];W[hh];B[aa])(;PB[No moves])(;B[bb])',
  });
  expect(counts).toEqual({ added: 2, known: 0, leftOut: 2, unread: 3, passedOver: 1 });
  expect(problems.map(({ kind, path, error }) => `${path} ${error?.code ?? kind} ${error?.cost ?? ''}`.trim())).toEqual(
    ['club.zip/more.zip archive', 'club.zip/bad.psq unknown-format', 'cut.zip badZip', 'games.sgf taken game'],
  );
});

test('a five on the board is the result of a game that states none, and a rule can be given to those with none', async () => {
  const { database } = await imported({ 'a.txt': 'h8a1i8a2j8a3k8a4l8', 'b.sgf': '(;RU[Caro];B[hh])' }, undefined, {
    rule: 'renju',
  });
  expect(database.list({}, 2).listed.map(({ result, rule }) => [result, rule])).toEqual([
    [undefined, undefined],
    ['black', 'renju'],
  ]);
});

test('a damaged block is refused', async () => {
  const shelf = memoryShelf();
  await imported({ 'a.sgf': ADA }, new GameDatabase(shelf));
  const { block } = shelf.kept.get(1);
  block.moves = block.moves.subarray(2);
  await expect(new GameDatabase(shelf).refresh()).rejects.toMatchObject({ code: 'damaged' });
});
