import { expect, test } from 'vitest';
import { startGame, think } from './library.ts';

test('a rule that does not exist is named', () => {
  expect(startGame({ rule: 'caro' }).error).toEqual({ code: 'bad-rule', found: 'caro' });
});

test('more time does not make a low level search deeper', async () => {
  const game = startGame({ moves: 'h8h9j10i9g9' }).value;
  expect(await think(game, { level: 3, seed: 1, milliseconds: 60_000 })).toEqual(
    await think(game, { level: 3, seed: 1 }),
  );
});
