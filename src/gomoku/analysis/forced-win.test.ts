import { describe, expect, test, vi } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { winsByFours } from '../engine/testing/plain-fours.ts';
import { crowdedGame, newSearcher, searcherFor } from '../engine/testing/searcher.ts';
import { after, legalPoints, makeMoves, RULES } from '../rules/index.ts';
import { points, positionOf } from '../rules/testing/positions.ts';
import { findForcedWin, findProof } from './forced-win.ts';
import { runPlan } from './search-plan.ts';

const find = (position, solver, limits = {}, excluded = []) =>
  runPlan(searcherFor(position.rule), findForcedWin(position, solver, limits, excluded));
const winnerOf = (position, { line }) => after(position, ...line).outcome?.winner;

/** Excluding each winning move in turn must bring out the next, until none is left. Returns their lengths. */
function compareWithPlainSearch(position) {
  const [name, wins, found] = [
    `${position.size} ${makeMoves(position.moves, position.size)}`,
    winsByFours(position),
    new Map(),
  ];
  for (let win = find(position, 'fours'); win.kind !== 'none'; win = find(position, 'fours', {}, [...found.keys()])) {
    expect(winnerOf(position, win), name).toBe(position.turn);
    expect(win.line, name).toHaveLength(win.plies);
    if (win.plies === 1) return [1];
    found.set(win.line[0], win.plies);
  }
  expect(found, name).toEqual(wins);
  return [...found.values()];
}

describe('the search by fours finds just what trying every point finds', () => {
  const lengthsIn = (rule, sizes, random) =>
    sizes.flatMap((size) => crowdedGame(size, rule, 30, random).slice(8).flatMap(compareWithPlainSearch));

  test.each(RULES)('under %s', (rule) => {
    expect(Math.max(...lengthsIn(rule, [5, 7], seededRandom(5)))).toBeGreaterThanOrEqual(5);
  });

  test.each(RULES)(
    'under %s, on larger boards @full',
    (rule) => {
      expect(Math.max(...lengthsIn(rule, [6, 7, 8, 8, 8, 9, 9, 9], seededRandom(6)))).toBeGreaterThanOrEqual(9);
    },
    120_000,
  );
});

test.each([
  ['a four that only a foul could block', 'renju', 'f8g7g8f6h9e5h10a15c3o15i9', 3],
  ['the same four, where the block is legal', 'freestyle', 'f8g7g8f6h9e5h10a15c3o15i9', undefined],
  ['two fours at once', 'freestyle', 'e8d8f8h4g8a1h5o1h6a15h7o15', 3],
  ['the same two, which are a foul', 'renju', 'e8d8f8h4g8a1h5o1h6a15h7o15', undefined],
  ['a row that could only grow to six', 'standard', 'b1a1c1h8d1o15g1a15', undefined],
  ['an open three, with a four to block first', 'freestyle', 'h8a1i8a2j8a3o15a4', undefined],
])('by fours: %s', (_, rule, moves, plies) => {
  const found = find(positionOf(moves, rule), 'fours');
  expect([found.kind, found.plies]).toEqual([plies ? 'win' : 'none', plies]);
});

describe('by threats', () => {
  const FORK = 'f8a1g8c1h9o1h10o15';

  test('a fork wins in the far corner of the largest board, where fours alone do not', () => {
    const position = positionOf('r20a1s20c1t19e1t18g1', 'freestyle', 22);
    expect(find(position, 'fours').kind).toBe('none');
    expect(winnerOf(position, find(position, 'threats', { nodes: 100_000 }))).toBe('black');
  });

  test('excluded moves are left out of that search, and of no later one', () => {
    const position = positionOf(FORK);
    const allBut = (move) => legalPoints(position).filter((point) => point !== points(move)[0]);
    expect(find(position, 'threats', { nodes: 5000 }, legalPoints(position)).kind).toBe('none');
    expect(find(position, 'threats', { nodes: 5000 }, allBut('h8'))).toMatchObject({ kind: 'win', plies: 5 });
    const other = find(position, 'threats', { nodes: 100_000 }, points('h8'));
    expect([winnerOf(position, other), other.line[0] === points('h8')[0]]).toEqual(['black', false]);
  });

  test('a loss is proved for the side that faces a fork, and not for one that can still stop it', () => {
    const ask = (moves) =>
      searcherFor('freestyle').answer({
        game: positionOf(moves),
        level: 8,
        seed: 0,
        solver: 'their-threats',
        limits: { nodes: 20_000 },
      });
    const lost = ask(`${FORK}h8`);
    expect([lost.score, winnerOf(positionOf(`${FORK}h8`), lost)]).toEqual([{ kind: 'loss', plies: 4 }, 'black']);
    expect(ask('a1h8b1i9c1')).toMatchObject({ reason: 'unsolved' });
  });

  test('taking turns with the main search ends at once on an empty board', () => {
    expect(runPlan(searcherFor('freestyle'), findProof(positionOf(''), Infinity)).score.kind).toBe('estimate');
  });
});

describe.each([
  ['threats', 'h8i9j7g9'],
  // Black has many fours, and none leads anywhere.
  ['fours', 'a1f1b1j1c1a4o1f15n1j15m1o4a15a12b15o12c15h7o15h9n15g8m15i8b4f7c4k6d4e10n12j10m12k9l12h11'],
])('a long search by %s', (solver, moves) => {
  const request = { game: positionOf(moves), level: 8, seed: 0, solver, limits: { nodes: 3000 } };

  test('stops at its first checkpoint when asked, and claims nothing', () => {
    const answer = newSearcher().answer({ ...request, limits: {} }, { shouldStop: () => true });
    expect(answer).toMatchObject({ reason: 'unsolved', isExhausted: false });
    expect(answer.nodes).toBeLessThan(1500);
  });

  test('is not altered by pauses', () => {
    const steady = newSearcher().answer(request);
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
    const search = newSearcher().think(request);
    let [step, pauses] = [search.next(), 0];
    for (; !step.done; step = search.next()) pauses++;
    clock.mockRestore();
    expect([step.value, pauses > 0]).toEqual([steady, true]);
  });
});
