// Finds a clock divider by watching some clocks. Over one period its bits are constants, so the logic that they switch
// off on a clock, and the clocks that they make, are left out of the code for that clock.
import type { Circuit, Setting } from '../circuit/circuit.ts';
import { coneOf, downstream, isConstant, lowestBitOf, type Node, slotsReadBy } from '../circuit/node.ts';
import { type Cycle, keyOfFiring, NO_CYCLE } from './assumptions.ts';
import { countersIn, SCAN_COUNTER } from './counters.ts';
import { lookAhead } from './look-ahead.ts';
import { changingSlotsOf, Unrolling } from './unroll.ts';

const MAX_PERIOD = 16;
const WATCHED_CLOCKS = 2 * MAX_PERIOD + 1;
/** A counter this wide so seldom starts again that its low bits may be taken never to be disturbed by that. */
const LONG_COUNTER = 0xf_ffff;
const SHORT_COUNTER = 0xff;
/** A longer period has to cost less than this share of a shorter one. */
const WORTH = 0.7;
/** It tries no longer period after so many that did not. */
const MOST_MISSES = 2;
/** In operations: what a pass costs besides its logic, and what a word of a trace does. */
const OVERHEAD = 6;
const RECORDING = 5;
/** More would take too long to compile. */
const MOST_UNROLLED_NODES = 800_000;

type Histories = Map<Node, number[]>;
type OpenCycle = Cycle & { readonly masks: Map<number, number> };

const keyOf = (masks: Cycle['masks']): string => String([...masks]);

export class CycleFinder {
  /** Those that have not been seen to break a cycle. */
  private slots: readonly Node[];
  /** What the cycle in use was found in. */
  private histories: Histories = new Map();
  private lastChoices = '';
  private readonly readInEdges: ReadonlySet<number>;
  /** For each register, the masks of the slices of it that are read. */
  private readonly slices = new Map<Node, number[]>();

  constructor(
    private readonly circuit: Circuit,
    private readonly firings: Set<number>,
    private readonly watched: readonly Node[],
  ) {
    this.slots = changingSlotsOf(circuit);
    this.readInEdges = slotsReadBy(circuit.triggers.map(({ edge }) => edge));
    for (const { op, args } of circuit.graph.all) {
      if (op === 'and' && args[0].op === 'slot' && isConstant(args[1]))
        this.slices.set(args[0], [...(this.slices.get(args[0]) ?? []), args[1].value]);
    }
  }

  /**
   * The cycle that saves the most work from this state on, for as long as the slow registers stay as they are. It is
   * `present` unless another is much better, or that no longer holds.
   */
  find(words: Uint32Array, present: Cycle): Cycle {
    const example = words.slice(0, this.circuit.image.length);
    const histories = this.watch(example);
    if (!histories) return present;
    const strays = this.straysOf(present, histories);
    // A reset stops them all, and they will be back.
    if (strays.length > 0 && strays.length === present.masks.size && strays.every((slot) => !histories.has(slot)))
      return present;
    if (strays.length < present.masks.size) this.slots = this.slots.filter((slot) => !strays.includes(slot));

    const candidates = new Map<string, OpenCycle>();
    for (let period = 2; period <= MAX_PERIOD; period++) {
      const masks = this.periodicBits(histories, period);
      if (masks.size > 0 && !candidates.has(keyOf(masks))) candidates.set(keyOf(masks), { period, example, masks });
    }
    const choices = [...candidates.keys()].join(' ');
    if (strays.length === 0 && choices === this.lastChoices) return present;
    this.lastChoices = choices;
    const first = strays.length === 0 ? present : NO_CYCLE;
    const longer = [...candidates.values()].filter(({ period }) => period > first.period);
    const best = this.cheapest(first, longer, histories);
    if (best !== present) this.histories = histories;
    return best;
  }

  /** The registers that are out of step with the quickest of those that still go round. */
  private straysOf({ masks, period }: Cycle, histories: Histories): Node[] {
    const members = [...this.histories.keys()].filter(({ value }) => masks.has(value));
    const fits = (slot: Node, shift: number): boolean => {
      const [was, is, mask] = [this.histories.get(slot) ?? [], histories.get(slot), masks.get(slot.value) ?? 0];
      return is?.every((value, clock) => ((value ^ was[(clock + shift) % period]) & mask) === 0) ?? false;
    };
    const shiftsOf = (slot: Node): number[] => [...Array(period).keys()].filter((shift) => fits(slot, shift));
    let shifts = [...Array(period).keys()];
    return members
      .map((slot) => ({ slot, own: shiftsOf(slot) }))
      .sort((a, b) => b.own.length - a.own.length)
      .flatMap(({ slot, own }) => {
        const common = shifts.filter((shift) => own.includes(shift));
        if (common.length > 0) shifts = common;
        return common.length > 0 ? [] : [slot];
      });
  }

  /** By slot: all the bits of a register that repeats, or the low bits of a counter where those are of use. */
  private periodicBits(histories: Histories, period: number): Map<number, number> {
    const masks = new Map<number, number>();
    for (const slot of this.slots) {
      const values = histories.get(slot) ?? [];
      const unequal = values.slice(period).reduce((bits, value, clock) => bits | (value ^ values[clock]), 0);
      const mask = unequal === 0 ? slot.mask : lowestBitOf(unequal) - 1;
      if ((unequal === 0 || this.divides(slot, mask)) && values.some((value) => (value ^ values[0]) & mask))
        masks.set(slot.value, mask);
    }
    return masks;
  }

  /** Whether these low bits of a counter are a divider's. The beam's column is none. */
  private divides(slot: Node, mask: number): boolean {
    const mayBeBeam = slot.mask > SHORT_COUNTER && slot.mask <= SCAN_COUNTER && !this.readInEdges.has(slot.value);
    return !mayBeBeam && (this.slices.get(slot) ?? []).some((slice) => slice <= mask);
  }

  /** The values, clock by clock, of each register that changes. */
  private watch(state: Uint32Array): Histories | undefined {
    const histories = changingSlotsOf(this.circuit).map((slot): [Node, number[]] => [slot, []]);
    const firings = lookAhead(this.circuit, state, WATCHED_CLOCKS, (words) => {
      for (const [slot, values] of histories) values.push(words[slot.value]);
    });
    if (!firings) return undefined;
    for (const firing of firings) this.firings.add(firing);
    return new Map(histories.filter(([, values]) => values.some((value) => value !== values[0])));
  }

  /** Drops the bits that anything busy outside the cycle could disturb, such as a pattern of pixels. */
  private keepSelfContained(cycle: OpenCycle, histories: Histories): void {
    const { circuit, firings } = this;
    const busy = new Map([...histories.keys()].map((slot) => [slot.value, slot.mask]));
    const isMember = ({ slot }: Setting): boolean => cycle.masks.has(slot.value);
    for (let size = 0; size !== cycle.masks.size; ) {
      size = cycle.masks.size;
      const { cycleDoubts } = new Unrolling(partOf(circuit, isMember), { cycle, firings });
      for (const slot of cycle.masks.keys()) {
        const isHarmless = (read: number): boolean => read === slot && (busy.get(slot) ?? 0) >= LONG_COUNTER;
        const doubts = cycleDoubts.get(slot);
        if (!doubts || [...slotsReadBy(doubts)].some((read) => busy.has(read) && !isHarmless(read)))
          cycle.masks.delete(slot);
      }
    }
  }

  private cheapest(first: Cycle, cycles: readonly OpenCycle[], histories: Histories): Cycle {
    if (cycles.length === 0) return first;
    const costOf = this.costing(histories);
    let [best, bestCost, misses] = [first, costOf(first), 0];
    for (const cycle of cycles) {
      if (cycle.period * this.circuit.graph.size > MOST_UNROLLED_NODES || misses === MOST_MISSES) break;
      this.keepSelfContained(cycle, histories);
      if (cycle.masks.size === 0 || keyOf(cycle.masks) === keyOf(best.masks)) continue;
      const cost = costOf(cycle);
      if (cost < bestCost * WORTH) [best, bestCost, misses] = [cycle, cost, 0];
      else misses++;
    }
    return best;
  }

  /** The operations for each clock in a loop in which only what is busy now is awake. */
  private costing(histories: Histories): (cycle: Cycle) => number {
    const { circuit, firings, watched } = this;
    const counters = countersIn(circuit);
    const busy = [...histories.keys()];
    const awake = new Set([...busy.map(({ value }) => value), ...[...firings].map(keyOfFiring)]);
    const counted = new Set(busy.map(({ value }) => value).filter((slot) => !counters.has(slot)));
    const isCounted = ({ op, value }: Node): boolean => op === 'slot' && counted.has(value);
    const inLoop = downstream(circuit.graph.all, isCounted);
    const part = partOf(circuit, ({ slot, value }) => histories.has(slot) || inLoop.has(value));
    return (cycle) => {
      const { moments, doubts } = new Unrolling(part, { cycle, firings, awake });
      const shown = new Set(moments.slice(1).flatMap((moment) => watched.map((word) => moment.of(word))));
      const cone = coneOf([...moments[cycle.period].values.values(), ...doubts, ...shown]);
      return (OVERHEAD + downstream(cone, isCounted).size + RECORDING * shown.size) / cycle.period;
    };
  }
}

/** With only some of its registers, and no memory that is written. */
function partOf(circuit: Circuit, isKept: (setting: Setting) => boolean): Circuit {
  const triggers = circuit.triggers.map((trigger) => ({ ...trigger, flops: trigger.flops.filter(isKept), writes: [] }));
  return { ...circuit, triggers, latches: circuit.latches.filter(isKept) };
}
