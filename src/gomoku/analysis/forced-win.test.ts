import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { winsByFours } from '../engine/testing/plain-fours.ts';
import { crowdedGame, searcherFor } from '../engine/testing/searcher.ts';
import { after, makeMoves, RULES } from '../rules/index.ts';
import { findForcedWin } from './forced-win.ts';
import { runPlan } from './search-plan.ts';

const find = (position, solver, limits = {}, excluded = []) =>
  runPlan(searcherFor(position.rule), findForcedWin(position, solver, limits, excluded));

test.each(RULES)('under %s, the search by fours finds just what trying every point finds', (rule) => {
  const [random, lengths] = [seededRandom(5), new Set()];
  for (const size of [5, 6, 7, 8]) {
    for (const position of crowdedGame(size, rule, 30, random).slice(8)) {
      const wins = winsByFours(position);
      const found = find(position, 'fours');
      const name = `${size} ${makeMoves(position.moves, size)}`;
      expect([found.kind, found.plies], name).toEqual(
        wins.size ? ['win', Math.min(...wins.values())] : ['none', undefined],
      );
      if (found.kind === 'win') expect(after(position, ...found.line).outcome.winner, name).toBe(position.turn);
      lengths.add(found.plies);
    }
  }
  expect(lengths.size).toBeGreaterThan(3);
});
