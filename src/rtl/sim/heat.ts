// Chooses the registers that the hot loop computes. One that sleeps ends a call of that loop whenever it changes, and
// all that follows from one that is hot is in the loop.
import { type Circuit, formulasOf, type Setting } from '../circuit/circuit.ts';
import { coneOf, downstream, muxTreeOf, type Node, readsState, slotsReadBy } from '../circuit/node.ts';
import { countersIn } from './counters.ts';
import type { Tuning } from './loops.ts';
import type { Request } from './pass.ts';
import type { Cycle, Key } from './unroll.ts';

/** The most operations that may follow from a register that is made hot though it changes less often. */
const CHEAP = 100;

/** Waking costs as much as so many passes of the warm loop. */
const WAKING = 30;

/** In a pass. Changes that come in a burst, as when a memory is cleared, make one waking. */
export interface Rate {
  readonly changes: number;
  readonly wakings: number;
}

export class Heat {
  private readonly cone: readonly Node[];
  private readonly flops: readonly Setting[];
  private readonly counters: ReadonlyMap<number, number>;

  constructor(
    circuit: Circuit,
    private readonly watched: Request['watched'],
    private readonly cycle: Cycle,
    private readonly tuning: Tuning,
  ) {
    this.cone = coneOf([...formulasOf(circuit), ...watched.flat()]);
    this.flops = circuit.triggers.flatMap(({ flops }) => flops);
    this.counters = countersIn(circuit);
  }

  /** Adds to `hot`. */
  raise(hot: Set<Key>, rates: ReadonlyMap<Key, Rate>): void {
    const { hotEvery, warmEvery } = this.tuning;
    for (const [key, { changes, wakings }] of rates)
      if (Math.max(wakings, changes / WAKING) * hotEvery >= 1) hot.add(key);
    const inLoop = downstream(this.cone, (node) => readsState(node) && hot.has(node.value));
    const outside = this.cone.filter((node) => !inLoop.has(node));
    const isCheap = (key: Key): boolean =>
      key < 0 || downstream(outside, (node) => readsState(node) && node.value === key).size <= CHEAP;
    this.addPipelines(hot, isCheap);

    // The beam's row has to sleep, or no two lines would be alike. A timer would end calls at any place in a line.
    const pictured = this.pictured((slot) => hot.has(slot) || rates.has(slot));
    const isBeam = (slot: number): boolean =>
      pictured.has(slot) && hot.has(slot) && !this.cycle.masks.has(slot) && !this.counters.has(slot);
    const isRow = (flop: Setting): boolean =>
      counts(flop) && (pictured.has(slotOf(flop)) || [...slotsReadBy([flop.value])].some(isBeam));
    const isFrequent = (key: Key): boolean => !hot.has(key) && (rates.get(key)?.wakings ?? 0) * warmEvery >= 1;
    const flops = this.flops.filter(({ slot }) => isFrequent(slot.value));
    const rows = new Set(flops.filter(isRow).map(slotOf));
    const firings = [...rates.keys()].filter((key) => key < 0 && isFrequent(key));
    for (const key of [...firings, ...flops.map(slotOf)]) if (!rows.has(key) && isCheap(key)) hot.add(key);
  }

  /** A register that takes a colour on every pixel costs as much to watch as to compute, even while the screen is black. */
  private addPipelines(hot: Set<Key>, isCheap: (key: Key) => boolean): void {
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
        if (isPipelined(flop, inCycle) && !counts(flop) && isCheap(flop.slot.value)) hot.add(flop.slot.value);
      }
    }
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

/** Whether it may take a new value that is made from its old one. */
function counts({ slot, value }: Setting): boolean {
  return slotsReadBy(muxTreeOf(value).filter((leaf) => leaf.op !== 'mux' && leaf !== slot)).has(slot.value);
}

/** Whether it never keeps its value, or does so only between the ticks of a divider. */
function isPipelined({ slot, value }: Setting, inCycle: (node: Node) => boolean): boolean {
  const holding = muxTreeOf(value).filter(({ op, args }) => op === 'mux' && args.includes(slot));
  return coneOf(holding.map(({ args: [enable] }) => enable))
    .filter(readsState)
    .every(inCycle);
}
