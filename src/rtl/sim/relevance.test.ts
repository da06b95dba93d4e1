import { expect, it } from 'vitest';
import { Graph } from '../circuit/graph.ts';
import { coneOf, downstream } from '../circuit/node.ts';
import { randomValues } from '../testing/random-values.ts';
import { stepOf } from './counters.ts';
import { Evaluator } from './evaluator.ts';
import { Relevance } from './relevance.ts';

/** Every value of so many slots, each of two bits. */
function* states(slots) {
  for (let all = 0; all < 4 ** slots; all++)
    yield new Evaluator({ words: Uint32Array.from({ length: slots }, (_, slot) => (all >> (2 * slot)) & 3) });
}

function randomLogic(graph, d, slots) {
  const word = () => graph.slot(d.below(slots), 3);
  const bit = (depth) => {
    if (depth === 0)
      return graph.binary(d.pick(['lt', 'eq']), word(), d.chance(50) ? word() : graph.constant(d.below(4)));
    const of = () => bit(d.below(depth));
    return d.pick([
      () => graph.binary(d.pick(['and', 'or']), of(), of()),
      () => graph.binary(d.pick(['and', 'or']), of(), of()),
      () => graph.not(of()),
      () => graph.mux(of(), of(), of()),
      () => graph.binary('lt', word(), graph.mux(of(), word(), graph.zero)),
    ])();
  };
  return { word, bit };
}

it('blanks only what makes no difference to a value or an exit', () => {
  let blankings = 0;
  for (let seed = 0; seed < 400; seed++) {
    const graph = new Graph();
    const { word, bit } = randomLogic(graph, randomValues(seed), 4);
    const [value, exit] = [graph.mux(bit(4), word(), word()), [bit(2), bit(2), bit(2)]];
    const varying = downstream(coneOf([value, ...exit]), ({ op, value: slot }) => op === 'slot' && slot === 0);
    const relevance = new Relevance(graph, varying);
    relevance.need([value]);
    relevance.needAll(exit);
    const of = relevance.blanked();
    const outcomes = (map) =>
      [...states(4)].map((state) => `${state.valueOf(map(value))} ${exit.every((test) => state.valueOf(map(test)))}`);
    expect(outcomes(of).join(), `seed ${seed}`).toBe(outcomes((node) => node).join());
    if (of(value) !== value) blankings++;
  }
  expect(blankings).toBeGreaterThan(100);
});

it('doubts the step of a counter wherever it is wrong', () => {
  let sure = 0;
  for (let seed = 0; seed < 200; seed++) {
    const [graph, d] = [new Graph(), randomValues(seed)];
    const { word, bit } = randomLogic(graph, d, 3);
    const old = graph.slot(0, 3);
    const next = graph.masked(graph.binary('add', old, graph.one), 3);
    const tree = (depth) =>
      depth === 0
        ? d.pick([old, next, next, graph.zero, word()])
        : graph.mux(bit(0), tree(depth - 1), tree(d.below(depth)));
    const value = tree(2);
    const { step, doubt } = stepOf(graph, { old, next, value }, (slot) => slot === 1);
    const undoubted = [...states(3)].filter((state) => !state.valueOf(doubt));
    expect(undoubted.map((state) => (state.valueOf(old) + state.valueOf(step)) & 3)).toEqual(
      undoubted.map((state) => state.valueOf(value)),
    );
    sure += undoubted.length;
  }
  expect(sure).toBeGreaterThan(5000);
});
