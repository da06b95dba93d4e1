import { expect, test } from 'vitest';
import { forbiddenPoints, play, readGames, startGame, think } from './library.ts';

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

test.each([
  [() => play(startGame(), 'h8'), 'game: this is a result, and the game is its value'],
  [() => startGame(readGames('h8i9')), 'options: this is a result'],
  [() => forbiddenPoints({}), 'game.size'],
  [() => think('h8i9'), 'game: Invalid type'],
  [() => think(startGame().value, 500), 'options: Invalid type'],
  [() => think(startGame().value, { level: '3' }), 'There is no level "3"'],
  [() => startGame('h8i9'), 'options: Invalid type'],
  [() => startGame(['h8', 'i9']), 'options: Invalid type'],
  [() => startGame({ moves: [112] }), 'options.moves'],
  [() => play(startGame().value, 112), 'point: Invalid type'],
  [() => readGames(new ArrayBuffer(4)), 'content: Invalid type'],
])('a wrong argument is named: %s', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});

test('a record gives its result, and its pass is named when a game is started from it', () => {
  const [game] = readGames('(;RE[W+R];B[hh];W[];B[ii])').value.games;
  expect([game.result, startGame(game).error]).toEqual(['W+R', { code: 'pass', found: 'pass' }]);
});

test('a game under a rule that is not ours is not started under another by default', () => {
  const [game] = readGames('(;RU[Caro];B[hh])').value.games;
  expect(startGame(game).error).toEqual({ code: 'bad-rule', found: 'Caro' });
  expect(startGame({ ...game, rule: 'standard' }).ok).toBe(true);
});

test('an encoding that is not Unicode is named, and can be given', () => {
  const bytes = Buffer.from('(;PB[Mu\xf1oz];B[hh])', 'latin1');
  expect(readGames(bytes).value.encoding).toMatch(/^windows-125/);
  expect(readGames(bytes, { encoding: 'latin1' }).value.games[0].black).toBe('Muñoz');
});

test('what the reader guessed or left out is told', () => {
  expect(readGames('88 11 98').value.problems).toEqual([{ code: 'read-as-classic' }]);
  expect(readGames('h8 i9 j10\nhB i9 j10').value.problems).toEqual([{ code: 'not-a-point', found: 'hB', game: 2 }]);
});
