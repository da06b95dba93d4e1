// Chooses the registers that the hot loop computes. One that sleeps ends a call of that loop whenever it changes, and
// all that follows from one that is hot is in the loop.
import { type Circuit, formulasOf, type Setting } from '../circuit/circuit.ts';
import { coneOf, downstream, muxTreeOf, type Node, readsState, slotsReadBy } from '../circuit/node.ts';
import type { Cycle, Key } from './assumptions.ts';
import { countersIn } from './counters.ts';
import type { Tuning } from './loops.ts';
import type { Request } from './pass.ts';

/** In operations: a waking, and one that also cuts short a line which could have been recalled. */
const WAKING = { plain: 1500, inLine: 30_000 } as const;
/** What changes so many times as often as the least for a hot register is hot whatever follows from it. */
const SURELY = 30;
const MOST_WEIGHED = 24;
/** The most operations that may follow from a register that is made hot on less evidence. */
const CHEAP = 100;

/** In a pass. Changes that come in a burst, as when a memory is cleared, make one waking. */
export interface Rate {
  readonly changes: number;
  readonly wakings: number;
}

type Rates = ReadonlyMap<Key, Rate>;
/** The operations that would join the loop if these were hot. */
type Costing = (keys: readonly Key[]) => number;

export class Heat {
  readonly memories: ReadonlySet<number>;
  private readonly cone: readonly Node[];
  private readonly flops: readonly Setting[];
  private readonly counters: ReadonlyMap<number, number>;

  constructor(
    circuit: Circuit,
    private readonly watched: Request['watched'],
    private readonly cycle: Cycle,
    private readonly tuning: Tuning,
  ) {
    this.memories = new Set(circuit.triggers.flatMap(({ writes }) => writes.map(({ firstSlot }) => firstSlot)));
    this.cone = coneOf([...formulasOf(circuit), ...watched.flat()]);
    this.flops = circuit.triggers.flatMap(({ flops }) => flops);
    this.counters = countersIn(circuit);
  }

  /** Adds to `hot`. */
  raise(hot: Set<Key>, rates: Rates): void {
    for (const [key, { changes }] of rates) if (changes * this.tuning.hotEvery >= SURELY) hot.add(key);
    const inLoop = downstream(this.cone, (node) => readsState(node) && hot.has(node.value));
    const outside = this.cone.filter((node) => !inLoop.has(node));
    const costOf: Costing = (keys) => downstream(outside, (node) => readsState(node) && keys.includes(node.value)).size;
    this.addFrequent(hot, rates, costOf);
    this.addPipelines(hot, costOf);
    if (!this.hasWrites(hot)) this.addInterruptions(hot, rates, costOf);
  }

  private hasWrites(hot: ReadonlySet<Key>): boolean {
    return [...this.memories].some((slot) => hot.has(slot));
  }

  /** Registers often change together, so waking is spared only down to the rate of the busiest that still sleeps. */
  private addFrequent(hot: Set<Key>, rates: Rates, costOf: Costing): void {
    const waking = this.hasWrites(hot) ? WAKING.plain : WAKING.inLine;
    const busiest = [...rates]
      .filter(([key, { wakings }]) => !hot.has(key) && wakings * this.tuning.hotEvery >= 1)
      .sort(([, a], [, b]) => b.wakings - a.wakings);
    const choices = Array.from({ length: Math.min(busiest.length, MOST_WEIGHED) + 1 }, (_, count) => {
      const keys = busiest.slice(0, count).map(([key]) => key);
      return { keys, cost: costOf(keys) + waking * (busiest[count]?.[1].wakings ?? 0) };
    });
    for (const key of choices.reduce((best, choice) => (choice.cost <= best.cost ? choice : best)).keys) hot.add(key);
  }

  /** A register that takes a colour on every pixel costs as much to watch as to compute, even while the screen is black. */
  private addPipelines(hot: Set<Key>, costOf: Costing): void {
    const inCycle = ({ value, mask }: Node): boolean => this.cycle.masks.get(value) === mask;
    const isPacing = (node: Node): boolean =>
      readsState(node) && hot.has(node.value) && !inCycle(node) && !this.counters.has(node.value);
    const following = new Set(this.flops.filter(({ slot }) => !hot.has(slot.value)));
    for (let size = 0; size !== hot.size; ) {
      size = hot.size;
      const paced = downstream(this.cone, isPacing);
      for (const flop of following) {
        if (!paced.has(flop.value)) continue;
        following.delete(flop);
        if (isPipelined(flop, inCycle) && !counts(flop) && costOf([slotOf(flop)]) <= CHEAP) hot.add(slotOf(flop));
      }
    }
  }

  /** A timer would end calls anywhere in a line. But what would make no two lines alike has to sleep. */
  private addInterruptions(hot: Set<Key>, rates: Rates, costOf: Costing): void {
    const isDue = (key: Key): boolean =>
      (rates.get(key)?.wakings ?? 0) * this.tuning.warmEvery >= 1 && !hot.has(key) && !this.memories.has(key);
    // That is the beam's row, and a place in the picture that is taken from a random number.
    const isSpoiler = (flop: Setting): boolean => {
      const pictured = this.pictured((slot) => (hot.has(slot) || rates.has(slot)) && slot !== slotOf(flop));
      const busy = [...slotsReadBy([flop.value])].filter(
        (slot) => hot.has(slot) && !this.cycle.masks.has(slot) && !this.counters.has(slot),
      );
      if (pictured.has(slotOf(flop))) return counts(flop) || busy.some((slot) => !pictured.has(slot));
      return counts(flop) && busy.some((slot) => pictured.has(slot));
    };
    const left = new Set(this.flops.filter((flop) => isDue(slotOf(flop)) && isSpoiler(flop)).map(slotOf));
    for (const key of rates.keys()) if (isDue(key) && !left.has(key) && costOf([key]) <= CHEAP) hot.add(key);
  }

  /** The slots that the first watch is made from, directly or through busy registers. */
  private pictured(isBusy: (slot: number) => boolean): Set<number> {
    const busy = this.flops.filter(({ slot }) => isBusy(slot.value));
    const cone = new Set(this.watched[0] ?? busy.map(({ value }) => value));
    for (const node of cone) {
      for (const arg of node.args) cone.add(arg);
      if (node.op === 'slot') for (const { slot, value } of busy) if (slot === node) cone.add(value);
    }
    return new Set([...cone].filter(readsState).map(({ value }) => value));
  }
}

const slotOf = ({ slot }: Setting): number => slot.value;

/** Whether it may take a sum of its old value. */
function counts({ slot, value }: Setting): boolean {
  const taken = coneOf(muxTreeOf(value).filter(({ op }) => op !== 'mux'));
  return taken.some(({ op, args }) => (op === 'add' || op === 'sub') && args.includes(slot));
}

/** Whether it never keeps its value, or does so only between the ticks of a divider. */
function isPipelined({ slot, value }: Setting, inCycle: (node: Node) => boolean): boolean {
  const holding = muxTreeOf(value).filter(({ op, args }) => op === 'mux' && args.includes(slot));
  return coneOf(holding.map(({ args: [enable] }) => enable))
    .filter(readsState)
    .every(inCycle);
}
