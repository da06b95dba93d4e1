import { describe, expect, test } from 'vitest';
import { between, seededRandom } from '../../base/random.ts';
import { emptyPoints } from '../rules/board.ts';
import { RULES } from '../rules/index.ts';
import { crowdedGame, newSearcher, searcherFor, weightsOf } from './testing/searcher.ts';

function verdictOf(kernel, points) {
  return {
    value: kernel.evaluate(),
    orders: kernel.listCandidates() ? points.map((point) => kernel.orderOf(point)) : [],
  };
}

describe.each(RULES)('the network under %s', (rule) => {
  test('judges a position alike, whichever moves were made, judged and undone on the way', () => {
    const random = seededRandom(3);
    const [walker, fresh] = [searcherFor(rule), newSearcher()];
    const values = new Set();
    for (const size of [5, 15, 22]) {
      const positions = crowdedGame(size, rule, 40, random);
      const { moves } = positions.at(-1);
      walker.setPosition({ size, rule, moves: [] });
      for (let [turn, ply] = [0, 0]; turn < 150; turn++) {
        const target = Math.max(1, Math.min(moves.length, ply + between(random, -3, 4)));
        for (; ply > target; ply--) walker.kernel.undoMove();
        while (ply < target) walker.kernel.play(moves[ply++]);
        const points = emptyPoints(positions[ply - 1].board);
        fresh.setPosition(positions[ply - 1]);
        expect(verdictOf(walker.kernel, points).value).toBe(verdictOf(fresh.kernel, points).value);
        expect(`${verdictOf(walker.kernel, points).orders}`).toBe(`${verdictOf(fresh.kernel, points).orders}`);
        values.add(walker.kernel.evaluate());
      }
    }
    expect(values.size).toBeGreaterThan(40);
  });

  test('judges the eight images of a position alike', () => {
    const searcher = searcherFor(rule);
    for (const position of crowdedGame(15, rule, 12, seededRandom(4))) {
      const verdicts = Array.from({ length: 8 }, (_, image) => {
        const imageOf = (point) => {
          const [x, y] = [point % 15, Math.floor(point / 15)].map((at, axis) => ((image >> axis) & 1 ? 14 - at : at));
          return image & 4 ? 15 * x + y : 15 * y + x;
        };
        searcher.setPosition({ ...position, moves: position.moves.map(imageOf) });
        return JSON.stringify(verdictOf(searcher.kernel, emptyPoints(position.board).map(imageOf)));
      });
      expect(new Set(verdicts).size).toBe(1);
    }
  });

  test('is at most 4 MB', () => {
    expect(weightsOf(rule).length).toBeLessThanOrEqual(4_000_000);
  });
});
