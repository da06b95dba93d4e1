import { describe, expect, test } from 'vitest';
import { newSearcher, searcherFor } from '../engine/testing/searcher.ts';
import { after, legalPoints, makePoint } from '../rules/index.ts';
import { positionOf } from '../rules/testing/positions.ts';
import { judge } from './judge.ts';

const engineOf = (searcher) => ({
  think: async (game, level, options) => searcher.answer({ game, level, ...options }),
});
const verdictOn = (moves, rule = 'freestyle') => judge(engineOf(searcherFor(rule)), positionOf(moves, rule));

/** Black wins in 3 by c10. */
const SHORT = 'f8h10e8f10d9h8f7g6c8d8e10b7c9e9';
/** Black wins in 6 by i7, and white has an attack of its own. */
const SHARP = 'h7j7k7i8k9k8j8i9i6l10h6i10';
/** Black wins in 5 by k6. */
const OPEN = 'h10i10i8j9h9h11k8f11j8h8';

test.each([
  ['the quickest win', `${SHORT}c10`, { kind: 'wins', plies: 4 }, 'b11'],
  ['a slower win', `${SHORT}f11`, { kind: 'wins', plies: 6 }, 'g12'],
  ['a move that lets the defender make an open four', `${SHARP}h9`, { kind: 'refuted', plies: 3 }, 'i11'],
  ['a block that loses slowly', `${SHARP}i12`, { kind: 'refuted', plies: 15 }, 'i7'],
  ['a four left unblocked', 'a1h8a3i8a5j8g8k8a7', { kind: 'refuted', plies: 1 }, 'l8'],
  ['a four whose block makes an open four', 'a5e6b5e7c5e8o15o1d5', { kind: 'refuted', plies: 3 }, 'e5'],
  ['a move that lets the attack fade', `${SHORT}g11`, { kind: 'unproved', isPromising: false }, 'c7'],
])('%s', async (_, moves, expected, defence) => {
  const verdict = await verdictOn(moves);
  expect(verdict).toMatchObject(expected);
  expect(makePoint(verdict.defence, 15)).toBe(defence);
});

test('under renju, a four that only a foul could block wins at once', async () => {
  const verdict = await verdictOn('f8g7g8f6h9e5h10a15c3o15i9d4', 'renju');
  expect([verdict.kind, verdict.plies, makePoint(verdict.next, 15)]).toEqual(['wins', 2, 'h8']);
});

test('a verdict does not depend on what was searched before', async () => {
  const position = positionOf(`${OPEN}j7`);
  await verdictOn(`${OPEN}l8`);
  expect(await verdictOn(`${OPEN}j7`)).toEqual(await judge(engineOf(newSearcher()), position));
});

describe('the longest defence', () => {
  test('spends a four that only puts off the end', async () => {
    const { defence, plies } = await verdictOn('f8a1g8a2h9a3h10o15h8');
    expect(makePoint(defence, 15)).toMatch(/^a[45]$/);
    expect(plies).toBe(6);
  });

  test.each([`${SHORT}f11`, `${SHARP}i7`, `${OPEN}k6`, `${OPEN}l8`])('after %s outlasts every other', async (moves) => {
    const attacked = positionOf(moves);
    const { defence, plies } = await verdictOn(moves);
    const losesWithin = (point, limit) => {
      const limits = { winWithin: limit - 1, nodes: 300_000 };
      const { score } = searcherFor('freestyle').answer({ game: after(attacked, point), level: 8, seed: 0, limits });
      return score.kind === 'win' && score.plies < limit;
    };
    expect(legalPoints(attacked).filter((point) => !losesWithin(point, plies))).toEqual([]);
    expect(losesWithin(defence, plies - 2)).toBe(false);
  });

  test("is not the defender's favourite, if that proves shorter than it seemed", async () => {
    const attacked = positionOf('h8');
    const seemed = [12, 8, 6];
    const lasts = [4, 8, 6];
    const think = async ({ moves }, _, { excluded }) => {
      if (moves.length === 2) return { kind: 'move', point: 9, score: { kind: 'win', plies: lasts[moves[1]] - 1 } };
      return { kind: 'move', point: excluded.length, score: { kind: 'loss', plies: seemed[excluded.length] } };
    };
    expect(await judge({ think }, attacked)).toEqual({ kind: 'wins', defence: 1, plies: 8, next: 9 });
  });
});

test('a cancelled search gives no verdict, and starts no other', async () => {
  let searches = 0;
  const think = async () => {
    searches++;
    return { kind: 'no-move', reason: 'cancelled' };
  };
  await expect(judge({ think }, positionOf(`${SHORT}f11`))).rejects.toThrow('cancelled');
  expect(searches).toBe(1);
});
