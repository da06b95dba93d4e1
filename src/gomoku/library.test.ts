import { expect, test } from 'vitest';
import { readGames, startGame, think } from './library.ts';

test('a rule that does not exist is named', () => {
  expect(startGame({ rule: 'caro' }).error).toEqual({ code: 'bad-rule', found: 'caro' });
});

test('more time does not make a low level search deeper', async () => {
  const game = startGame({ moves: 'h8h9j10i9g9' }).value;
  expect(await think(game, { level: 3, seed: 1, milliseconds: 60_000 })).toEqual(
    await think(game, { level: 3, seed: 1 }),
  );
});

test('counts every game that it leaves out, past the most problems that are listed', () => {
  const { games, skipped } = readGames(`(;B[hh])(;B[hh];W[hh])${'(;SZ[3];B[aa])'.repeat(150)}`).value;
  expect([games.length, skipped]).toEqual([1, 151]);
});
