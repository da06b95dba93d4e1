import { describe, expect, test } from 'vitest';
import { forbiddenPoints, legalPoints, makePoint, play, RULES } from '../rules/index.ts';
import { points, positionOf } from '../rules/testing/positions.ts';
import { LEVELS } from './levels.ts';
import { ask } from './testing/searcher.ts';

const SEEDS = [1, 2, 3, 4, 5];

/** Black to move, and the only block of white's four, h8, is a double three. */
const FORBIDDEN_BLOCK = 'f8g7g8f6h9e5h10d4c3a15';
const DRAWN_FIVE_BY_FIVE = 'a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5';
/** 6 x 6, black to move, and both points left are fouls. */
const ONLY_FOULS_LEFT = 'f1c1d3a4e3b5d1e5f3f4e1a1b2a6d2b6e2f6b1c5e4e6d4f2a5c4a3f5a2b4d6c6c3c2';

describe.each(LEVELS)('level %i', (level) => {
  test.each([
    ['takes a five before blocking one', RULES, 'h8a1i8a2j8a3k8a4', 'g8l8'],
    ['takes a five in a gap', RULES, 'h8a1i8a2k8a3l8c9', 'j8'],
    ['blocks a four before making an open four', RULES, 'h8a1i8a2j8a3o15a4', 'a5'],
    ['blocks a four with a gap', RULES, 'a1h8b2i9d4o1e5', 'c3'],
    ['blocks one end of an open four', RULES, 'h8a1i8a3j8a5k8', 'g8l8'],
    ['wins with six', ['freestyle'], 'a1h8b1h9c1h10e1h11f1o15', 'd1'],
    ['blocks a four, as its own six would not win', ['standard', 'renju'], 'a1h15b1h14c1h13e1h12f1o15', 'h11'],
    ['wins with six as white', ['freestyle', 'renju'], 'o15a1m15b1k15c1i15e1g15f1o13', 'd1'],
    ['takes a five that also makes an overline', RULES, 'a1o15b1m15c1k15e1i15f1g15d2o13d3m13d4k13d5d6', 'd1'],
  ])('%s', (_, rules, moves, right) => {
    for (const rule of rules) {
      for (const seed of SEEDS) expect(points(right)).toContain(ask(positionOf(moves, rule), level, { seed }).point);
    }
  });

  test('plays a legal move without a search when the only block is forbidden', () => {
    const position = positionOf(FORBIDDEN_BLOCK, 'renju');
    expect(forbiddenPoints(position).has(points('h8')[0])).toBe(true);
    const answer = ask(position, level, { limits: {} });
    expect(answer).toMatchObject({ nodes: 0, score: { kind: 'loss', plies: 2 } });
    expect(legalPoints(position)).toContain(answer.point);
    expect(ask(positionOf(FORBIDDEN_BLOCK), level).point).toBe(points('h8')[0]);
  });

  test('takes the last empty point, even with no limit', () => {
    const position = positionOf(DRAWN_FIVE_BY_FIVE.slice(0, -2), 'freestyle', 5);
    expect(ask(position, level, { limits: {} }).point).toBe(points('e5', 5)[0]);
  });

  test.each([
    ['a full board', positionOf(DRAWN_FIVE_BY_FIVE, 'freestyle', 5), 'game-over'],
    ['a won game', positionOf('h8a1i8a2j8a3k8a4l8'), 'game-over'],
    ['only fouls left', positionOf(ONLY_FOULS_LEFT, 'renju', 6), 'no-legal-point'],
    ['a point played twice', { size: 15, rule: 'renju', moves: [3, 3] }, 'bad-game'],
    ['too large a board', { size: 23, rule: 'renju', moves: [] }, 'bad-game'],
  ])('has no move with %s', (_, game, reason) => {
    expect(ask(game, level)).toMatchObject({ kind: 'no-move', reason });
  });

  test('opens in the centre', () => {
    expect(ask(positionOf(''), level).point).toBe(points('h8')[0]);
  });
});

test.each([
  ['an open four', RULES, 'h8a1i8a3j8a5', 'g8k8', 3],
  ['a double four', ['freestyle', 'standard'], 'a1o15b1m15c1k15d3o13d4m13d5d6', 'd1', 3],
  ['a four-three', RULES, 'e8d8f8a1g8a3h9a5h10a7', 'h8', 5],
  ['a double three', ['freestyle', 'standard'], 'f8a1g8c1h9o1h10o15', 'h8', 5],
  ["a four that black's foul cannot block", ['renju'], 'f8g7g8f6h9e5h10a15c3o15i9', 'd4', 3],
])('proves the win by %s', (_, rules, moves, right, plies) => {
  for (const rule of rules) {
    const { point, score } = ask(positionOf(moves, rule), 8);
    expect(points(right)).toContain(point);
    expect(score).toEqual({ kind: 'win', plies });
  }
});

test.each([
  ['an open three', 'h8a1i8a3j8', 'g8k8'],
  ['a split three', 'h8a1i8o3k8', 'g8j8l8'],
])('answers %s', (_, moves, right) => {
  for (const rule of RULES) expect(points(right)).toContain(ask(positionOf(moves, rule), 5).point);
});

test('a four-three is not a win in five when its block makes a four', () => {
  const position = positionOf('e8d8f8i9g8i10h9i11h10a1i12a3', 'freestyle');
  const afterFork = play(position, points('h8')[0]).value;
  expect(ask(afterFork, 8)).toMatchObject({ point: points('i8')[0] });
  expect(ask(position, 8).score).not.toEqual({ kind: 'win', plies: 5 });
});

test('still blocks a three when it is lost', () => {
  const { point, score } = ask(positionOf('f8a1g8c1h9o1h10o15h8'), 8);
  expect(score).toEqual({ kind: 'loss', plies: 4 });
  expect(['e8', 'i8', 'h7', 'h11']).toContain(makePoint(point, 15));
});
