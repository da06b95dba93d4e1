import type { Circuit } from '../circuit/circuit.ts';
import type { Graph } from '../circuit/graph.ts';
import { coneOf, downstream, type Node, readsState, slotsReadBy } from '../circuit/node.ts';
import type { Assumptions, Key } from './assumptions.ts';
import { type Counter, Horizon } from './counters.ts';
import { exitsFor } from './exits.ts';
import type { Write } from './moment.ts';
import { changingSlotsOf, Unrolling } from './unroll.ts';

/** A channel's words as they are after `clock` clocks of a pass. */
export interface Sample {
  readonly clock: number;
  /** Unless this holds, they are as they were. */
  readonly when: Node;
  readonly words: readonly Node[];
}

/** What a run is asked for, as nodes of the circuit. */
export interface Request {
  /** The words of each channel. */
  readonly watched: readonly (readonly Node[])[];
  /** No pass may have a clock after which this holds. */
  readonly stop?: Node;
}

/** What one pass of a compiled loop does: one period of a cycle. */
export interface Pass {
  readonly graph: Graph;
  readonly clocks: number;
  /** The slots from here on are ROMs'. */
  readonly stateSize: number;
  /** From each register's slot to its value after the pass. */
  readonly registers: ReadonlyMap<Node, Node>;
  readonly writes: readonly Write[];
  /** For each channel, those after which a word may have changed. */
  readonly samples: readonly (readonly Sample[])[];
  readonly fired: ReadonlyMap<Key, Node>;
  /** Where all the conditions of one of these lists hold, the loop stops short of the pass, which leaves no mark. */
  readonly exits: readonly (readonly Node[])[];
  /** The most passes that one call may make, at least 1. */
  readonly limit: Node;
  /** The passes take these as constant, and they catch up once the loop is over. */
  readonly counters: readonly Counter[];
}

/** Any of the assumed counters that turns out to be of no use is like other registers. */
export function passOf(circuit: Circuit, assumptions: Assumptions, { watched, stop }: Request): Pass {
  const { cycle, awake } = assumptions;
  const { graph, moments, doubts, fired, counts, causes } = new Unrolling(circuit, assumptions);
  const [start, end] = [moments[0], moments[cycle.period]];
  const registers = new Map<Node, Node>();
  const counters: Counter[] = [];
  for (const slot of changingSlotsOf(circuit).filter((each) => end.of(each) !== start.of(each))) {
    const stored = graph.slot(slot.value, slot.mask);
    const [direction, count] = [assumptions.counters?.get(slot.value), counts.get(slot.value)];
    if (direction && count)
      counters.push({ slot: stored, direction, count, cycleMask: cycle.masks.get(slot.value) ?? 0 });
    else registers.set(stored, end.of(slot));
  }
  if (stop) for (const moment of moments.slice(1)) doubts.add(moment.of(stop));

  const all = watched.map((words) => {
    const read = [...slotsReadBy(words)];
    return moments.map((moment, clock): Sample => {
      const when = read.reduce(
        (any, slot) => graph.binary('or', any, causes[clock - 1]?.get(slot) ?? graph.zero),
        graph.zero,
      );
      return { clock, when, words: words.map((word) => moment.of(word)) };
    });
  });
  const changed = all.map((each) =>
    each.filter(({ clock, words }) => clock > 0 && words.some((word, at) => word !== each[clock - 1].words[at])),
  );
  const roots = [
    ...registers.values(),
    ...end.writes.flatMap(({ enable, address, value }) => [enable, address, value]),
    ...all.flatMap((each, channel) =>
      changed[channel].length > 0 ? each.flatMap(({ when, words }) => [when, ...words]) : [],
    ),
    ...counters.map(({ count }) => count),
    ...doubts,
  ];
  const cone = coneOf(roots);
  const varying = downstream(cone, busyIn({ registers, writes: end.writes }));
  const horizon = new Horizon(graph, counters, roots, cone, varying);
  if (horizon.unfit.size > 0) {
    const fit = counters.filter((counter) => !horizon.unfit.has(counter));
    const directions = new Map(fit.map(({ slot, direction }) => [slot.value, direction]));
    return passOf(circuit, { ...assumptions, counters: directions }, { watched, stop });
  }

  // What only a counter changes, such as the digit that is lit, is left to the loop that wakes for that.
  const samples = changed.map((each, channel) => {
    if (counters.length === 0 || each.some(({ words }) => words.some((word) => varying.has(word)))) return each;
    for (const { words } of each)
      for (const [at, word] of words.entries()) doubts.add(graph.unequal(word, all[channel][0].words[at]));
    return [];
  });
  const pass = {
    graph,
    clocks: cycle.period,
    stateSize: circuit.stateSize,
    registers,
    writes: end.writes,
    samples,
    fired,
    limit: horizon.passes,
    counters,
  };
  if (!awake) return { ...pass, exits: [...doubts].map((doubt) => [doubt]) };
  return { ...pass, exits: exitsFor(graph, doubts, varying) };
}

/** What its passes work out. */
export function rootsOf({ registers, writes, samples, exits }: Pass): Node[] {
  return [
    ...registers.values(),
    ...writes.flatMap(({ enable, address, value }) => [enable, address, value]),
    ...samples.flat().flatMap(({ when, words }) => [when, ...words]),
    ...exits.flat(),
  ];
}

/** Tells the nodes that read a register or a memory which the pass changes. */
export function busyIn({ registers, writes }: Pick<Pass, 'registers' | 'writes'>): (node: Node) => boolean {
  const busy = new Set([
    ...[...registers.keys()].map(({ value }) => value),
    ...writes.map(({ firstSlot }) => firstSlot),
  ]);
  return (node) => readsState(node) && busy.has(node.value);
}

/** With each of those as `of` gives it. */
export function withNodes(pass: Pass, of: (node: Node) => Node): Pass {
  const { registers, writes, samples, exits } = pass;
  return {
    ...pass,
    registers: new Map([...registers].map(([slot, value]) => [slot, of(value)])),
    writes: writes.map((write) => ({
      ...write,
      enable: of(write.enable),
      address: of(write.address),
      value: of(write.value),
    })),
    samples: samples.map((each) =>
      each.map(({ clock, when, words }) => ({ clock, when: of(when), words: words.map(of) })),
    ),
    exits: exits.map((conditions) => conditions.map(of)),
  };
}
