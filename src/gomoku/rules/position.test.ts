import { expect, test } from 'vitest';
import { forbiddenPoints, legalPoints, play, replay } from './index.ts';
import { points, positionOf } from './testing/positions.ts';

const BLACK_SIX = 'a1a15b1c15c1e15e1g15f1i15d1';
const WHITE_SIX = 'a15a1c15b1e15c1g15e1i15f1k15d1';
const DOUBLE_THREE_AT_H8 = 'f8a1g8c1h9e1h10g1';

test.each([
  ['a row', 'k1a1l1a2m1a3n1a4o1', 'freestyle', 'black', 'k1l1m1n1o1'],
  ['a column', 'h8a1h10a2h12a3h14a5j8a4', 'standard', 'white', 'a5a4a3a2a1'],
  ['a rising diagonal', 'a1a2b2a3c3a4d4a5e5', 'renju', 'black', 'a1b2c3d4e5'],
  ['a falling diagonal', 'a15a2b14a3d12a4e11a5c13', 'renju', 'black', 'a15b14c13d12e11'],
  ["black's six", BLACK_SIX, 'freestyle', 'black', 'a1b1c1d1e1f1'],
  ["white's six", WHITE_SIX, 'renju', 'white', 'a1b1c1d1e1f1'],
])('%s wins', (_, moves, rule, winner, line) => {
  expect(positionOf(moves, rule).outcome).toEqual({ kind: 'win', winner, line: points(line) });
});

test.each([
  ["black's six", BLACK_SIX, 'standard'],
  ["white's six", WHITE_SIX, 'standard'],
  ['a row that wraps round the edge', 'm8a1n8a2o8a3a7a4b7', 'freestyle'],
])('%s does not win', (_, moves, rule) => {
  expect(positionOf(moves, rule).outcome).toBeUndefined();
});

test('a full board is a draw', () => {
  const position = positionOf('a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5', 'freestyle', 5);
  expect(position.outcome).toEqual({ kind: 'draw' });
  expect(legalPoints(position)).toEqual([]);
});

test.each([
  [{ size: 4 }, { code: 'bad-size' }],
  [{ size: 23 }, { code: 'bad-size' }],
  [{ size: 9.5 }, { code: 'bad-size' }],
  [{ rule: 'caro' }, { code: 'bad-rule' }],
  [{ moves: [0, 225] }, { code: 'off-board', index: 1 }],
  [{ moves: [0.5] }, { code: 'off-board', index: 0 }],
  [{ moves: [7, 7] }, { code: 'taken', index: 1 }],
  [{ moves: points(`${WHITE_SIX}h8`) }, { code: 'game-over', index: 12 }],
  [{ moves: points(BLACK_SIX) }, { code: 'forbidden', foul: 'overline', index: 10 }],
])('refuses %j', (game, error) => {
  expect(replay({ size: 15, rule: 'renju', moves: [], ...game })).toEqual({ ok: false, error });
});

test('fouls bind only black, and only under renju', () => {
  const [centre] = points('h8');
  const renju = positionOf(DOUBLE_THREE_AT_H8, 'renju');
  expect(forbiddenPoints(renju)).toEqual(new Map([[centre, 'double-three']]));
  expect(legalPoints(renju)).toHaveLength(225 - 8 - 1);
  expect(play(positionOf(`${DOUBLE_THREE_AT_H8}o15`, 'renju'), centre).ok).toBe(true);
  expect(play(positionOf(DOUBLE_THREE_AT_H8, 'freestyle'), centre).ok).toBe(true);
  expect(play(positionOf(DOUBLE_THREE_AT_H8, 'standard'), centre).ok).toBe(true);
});
