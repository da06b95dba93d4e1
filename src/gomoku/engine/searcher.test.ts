import { afterEach, expect, test, vi } from 'vitest';
import { legalPoints } from '../rules/index.ts';
import { positionOf } from '../rules/testing/positions.ts';
import { ask, newSearcher } from './testing/searcher.ts';

const OPENING = 'h8h9j10i9g9';
const request = (limits, game = positionOf(OPENING)) => ({ game, level: 8, seed: 1, limits });
const withoutTime = ({ milliseconds, ...answer }) => answer;

/** A clock that moves on by a fixed step whenever it is read. */
function tickEvery(milliseconds) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += milliseconds));
}

afterEach(() => vi.restoreAllMocks());

// A change that is meant to leave the search alone must leave these alone.
test.each([
  ['freestyle', 15, 3_358],
  ['standard', 20, 3_557],
  ['renju', 15, 3_136],
])('the node count at depth 10 is pinned for %s on size %i', (rule, size, nodes) => {
  const answer = newSearcher().answer(request({ depth: 10 }, positionOf(OPENING, rule, size)));
  expect(answer).toMatchObject({ depth: 10, nodes });
});

test('pausing at every checkpoint changes nothing', () => {
  tickEvery(0);
  const straight = newSearcher()
    .think(request({ nodes: 100_000 }))
    .next();
  expect(straight.done).toBe(true);

  tickEvery(100);
  const search = newSearcher().think(request({ nodes: 100_000 }));
  let pauses = 0;
  let step = search.next();
  for (; !step.done; step = search.next()) pauses++;
  expect(pauses).toBeGreaterThan(50);
  expect(withoutTime(step.value)).toEqual(withoutTime(straight.value));
});

test('a stop is obeyed at the next checkpoint, with the best move so far', () => {
  const reports = [];
  const hooks = { onProgress: (progress) => reports.push(progress), shouldStop: () => reports.length >= 12 };
  const answer = newSearcher().answer(request({}), hooks);
  expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(answer.point).toBe(reports[11].point);
  expect(answer.nodes - reports[11].nodes).toBeLessThan(2_000);
});

test('clearing the hash table makes the next search the same as the first', () => {
  const searcher = newSearcher();
  const first = withoutTime(searcher.answer(request({ depth: 12 })));
  searcher.clearHash();
  expect(withoutTime(searcher.answer(request({ depth: 12 })))).toEqual(first);
});

test('a time limit ends the search', () => {
  tickEvery(1);
  const answer = newSearcher().answer(request({ milliseconds: 40 }));
  expect(answer.milliseconds).toBeLessThan(50);
  expect(legalPoints(positionOf(OPENING))).toContain(answer.point);
});

test.each([1, 5_000, 50_000])('a limit of %i nodes is kept to, once the first ply is done', (nodes) => {
  const answer = ask(positionOf(OPENING), 7, { limits: { nodes } });
  expect(answer.depth).toBeGreaterThan(0);
  expect(answer.nodes).toBeLessThan(nodes + 500);
});

test('the top level keeps its hash table through a stop, but not through a change of rule', () => {
  const searcher = newSearcher();
  const nodesToDepth = (target, game) => target.answer(request({ depth: 9 }, game)).nodes;
  const fromNothing = nodesToDepth(newSearcher());
  let depth = 0;
  searcher.answer(request({}), { onProgress: () => depth++, shouldStop: () => depth >= 12 });
  expect(nodesToDepth(searcher)).toBeLessThan(0.8 * fromNothing);

  const renju = positionOf(OPENING, 'renju');
  expect(nodesToDepth(searcher, renju)).toBe(nodesToDepth(newSearcher(), renju));
});
