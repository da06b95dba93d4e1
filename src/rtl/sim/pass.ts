import type { Expr } from '../netlist.ts';
import { type Cycle, unroll } from './dividers.ts';
import type { Pass } from './emit.ts';
import type { Design } from './moment.ts';

/**
 * One period of a cycle for the whole circuit, sampling `watched` after each clock that can change it.
 * It stops short of a period in which `stop` would hold.
 */
export function fullPass(design: Design, cycle: Cycle, watched: readonly Expr[], stop?: Expr): Pass {
  const moments = unroll(design, cycle);
  const end = moments[cycle.period];
  const samples = moments.map((moment, clock) => ({ clock, words: watched.map((word) => moment.evaluate(word)) }));
  const changing = design.circuit.registers.filter((net) => !cycle.start.has(net));
  return {
    clocks: cycle.period,
    registers: new Map(changing.map((net) => [design.stored(net), end.signal(net)])),
    writes: end.writes,
    samples: samples.filter(
      ({ clock, words }) => clock > 0 && words.some((word, i) => word !== samples[clock - 1].words[i]),
    ),
    limit: design.graph.constant(-1),
    counters: [],
    exits: [...new Set(stop ? moments.slice(1).map((moment) => moment.evaluate(stop)) : [])].map((node) => [node]),
  };
}
