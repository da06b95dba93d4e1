// Does with formulas what the `Stepper` does with values, for some clocks. It takes much for granted, which makes the
// formulas small, and lists the conditions under which any of that would be wrong.
import type { Circuit, ClockSetting, Trigger } from '../circuit/circuit.ts';
import { Graph } from '../circuit/graph.ts';
import { downstream, muxTreeOf, type Node, readsState, slotsReadBy } from '../circuit/node.ts';
import { type Assumptions, type Key, keyOfFiring } from './assumptions.ts';
import { stepOf } from './counters.ts';
import { Evaluator } from './evaluator.ts';
import { Moment } from './moment.ts';
import { firingOf } from './stepper.ts';

/** The stored state, with the bits that the cycle fixes as constants. */
function startOf(circuit: Circuit, graph: Graph, { cycle: { masks, example }, awake, counters }: Assumptions): Moment {
  const values = new Map([[circuit.clock.value, graph.zero]]);
  for (const slot of changingSlotsOf(circuit)) {
    const mask = masks.get(slot.value);
    if (mask) values.set(slot.value, withBits(graph, graph.slot(slot.value, slot.mask), mask, example[slot.value]));
  }
  const levels = circuit.oscillators.map(({ level }) => level);
  const moves = (node: Node): boolean =>
    readsState(node) &&
    (values.has(node.value) ||
      levels.includes(node) ||
      awake?.has(node.value) === true ||
      counters?.has(node.value) === true);
  const moving = awake && downstream(circuit.graph.all, moves);
  return new Moment({ circuit, graph, moving }, values, []);
}

/** The registers, the latches, and what the slower oscillators keep. */
export function changingSlotsOf({ triggers, latches, instants, clock }: Circuit): Node[] {
  const settings = [...triggers.flatMap(({ flops }) => flops), ...latches, ...instants.flat()];
  return [...new Set(settings.map(({ slot }) => slot))].filter((slot) => slot !== clock);
}

/** As a sum, so that counting on from it folds. */
function withBits(graph: Graph, node: Node, mask: number, bits: number): Node {
  return graph.binary('add', graph.masked(node, node.mask & ~mask), graph.constant(bits & mask));
}

export class Unrolling {
  /** The circuit's nodes, and those that are made here. */
  readonly graph: Graph;
  /** At the start, and after each clock. */
  readonly moments: Moment[];
  /** Where any of these holds, something that was taken for granted is not so. */
  readonly doubts = new Set<Node>();
  /** By slot, those doubts that are about the bits in the cycle. */
  readonly cycleDoubts = new Map<number, Node[]>();
  /** Whether each firing happens. */
  readonly fired = new Map<Key, Node>();
  /** How many times each counter has counted. */
  readonly counts = new Map<number, Node>();
  /** For each clock, by slot: a condition without which it does not change on that clock. */
  readonly causes: Map<number, Node>[] = [];
  private readonly doubted = new Set<string>();
  private readonly example: Evaluator;
  private now: Moment;

  constructor(
    private readonly circuit: Circuit,
    private readonly assumptions: Assumptions,
  ) {
    const { cycle } = assumptions;
    this.graph = new Graph(circuit.graph);
    this.example = new Evaluator({ words: cycle.example });
    this.now = startOf(circuit, this.graph, assumptions);
    this.moments = [this.now];
    for (let clock = 0; clock < cycle.period; clock++) {
      this.causes.push(new Map());
      for (const instant of circuit.instants.keys()) this.pass(instant);
      this.moments.push(this.now);
    }
    this.doubts.delete(this.graph.zero);
  }

  private pass(instant: number): void {
    const { graph, circuit } = this;
    let before = this.now;
    this.now = before.copy();
    for (const { slot, value } of circuit.instants[instant]) this.set(slot, before.of(value));
    for (let round = 0; ; round++) {
      this.followLatches(before);
      const { now } = this;
      const acting = circuit.triggers.flatMap((trigger, index): [Trigger, Node][] => {
        const planned = round === 0 ? this.plannedRise(trigger.edge, instant, before) : undefined;
        const rose = planned ?? riseOf(graph, before.of(trigger.edge), now.of(trigger.edge));
        return rose !== graph.zero && this.admits(firingOf(circuit, instant, round, index), rose)
          ? [[trigger, rose]]
          : [];
      });
      if (acting.length === 0) return;
      before = now;
      this.now = now.copy();
      const [next, causes] = [new Map<Node, Node>(), new Map<Node, Node>()];
      for (const [trigger, rose] of acting) {
        for (const { slot, value } of trigger.flops) {
          next.set(slot, graph.mux(rose, now.of(value), next.get(slot) ?? now.of(slot)));
          causes.set(slot, graph.binary('or', rose, causes.get(slot) ?? graph.zero));
        }
        this.write(trigger, rose, now);
        for (const doubt of trigger.doubts ?? []) this.doubts.add(graph.binary('and', rose, now.of(doubt)));
      }
      for (const [slot, value] of next) this.set(slot, value, causes.get(slot));
    }
  }

  /** Where only one oscillator moves an edge, its table says whether that rises, whatever level was stored. */
  private plannedRise(edge: Node, instant: number, before: Moment): Node | undefined {
    const { graph, circuit } = this;
    if (circuit.oscillators.length === 0) return undefined;
    const read = slotsReadBy([edge]);
    const settings: readonly ClockSetting[] = [...circuit.instants[instant], ...circuit.latches];
    const [only, ...others] = settings.filter(({ slot }) => read.has(slot.value));
    if (!only?.edge || others.length > 0) return undefined;
    const [low, high] = [graph.zero, graph.one].map((level) => {
      const moment = before.copy();
      moment.values.set(only.slot.value, level);
      return moment.of(edge);
    });
    if (only.edge.isRise) return graph.binary('and', before.of(only.edge.when), riseOf(graph, low, high));
    // A late clock starts low, so its first fall is none.
    return riseOf(graph, high, low) === graph.zero ? graph.zero : undefined;
  }

  private admits(firing: number, rose: Node): boolean {
    const { graph, fired } = this;
    const { firings, awake } = this.assumptions;
    const key = keyOfFiring(firing);
    const isAdmitted = firings.has(firing) && (rose === graph.one || !awake || awake.has(key));
    if (!isAdmitted) this.doubts.add(rose);
    else if (rose !== graph.one) fired.set(key, graph.binary('or', rose, fired.get(key) ?? graph.zero));
    return isAdmitted;
  }

  /** The moment before was settled, so a latch whose inputs are as they were then is too. */
  private followLatches(before: Moment): void {
    const { graph } = this;
    const { latches } = this.circuit;
    for (const { slot, enable, value, isInLoop } of latches) {
      const { now } = this;
      const isOpen = now.of(enable);
      if (isOpen === graph.zero || (isOpen === before.of(enable) && now.of(value) === before.of(value))) continue;
      this.set(slot, graph.mux(isOpen, now.of(value), now.of(slot)));
      if (isInLoop) this.now = now.copy();
    }
    if (!latches.some(({ isInLoop }) => isInLoop)) return;
    this.now = this.now.copy();
    const { now } = this;
    for (const { slot, enable, value, isInLoop } of latches) {
      const isAsBefore = (): boolean => [slot, enable, value].every((node) => now.of(node) === before.of(node));
      if (isInLoop && !isAsBefore())
        this.doubtChange(graph.mux(now.of(enable), now.of(value), now.of(slot)), now.of(slot));
    }
  }

  private write({ writes }: Trigger, rose: Node, before: Moment): void {
    const { graph, now } = this;
    for (const { firstSlot, mask, ...port } of writes) {
      const enable = graph.binary('and', rose, before.of(port.enable));
      if (enable === graph.zero) continue;
      if (this.isAwake(firstSlot)) this.noteCause(firstSlot, rose);
      const [address, bits] = [before.of(port.address), before.of(port.bits)];
      const old = now.read(firstSlot, address, mask);
      const kept = graph.binary('and', old, graph.binary('xor', bits, graph.constant(mask)));
      const value = graph.binary('or', kept, graph.binary('and', before.of(port.value), bits));
      if (this.isAwake(firstSlot)) now.writes.push({ firstSlot, mask, enable, address, value });
      else this.doubtChange(graph.mux(enable, value, old), old);
    }
  }

  private isAwake(slot: number): boolean {
    return this.assumptions.awake?.has(slot) ?? true;
  }

  private set(slot: Node, value: Node, cause = this.graph.one): void {
    const { cycle, counters } = this.assumptions;
    const old = this.now.of(slot);
    if (value === old) return;
    const [mask, direction] = [cycle.masks.get(slot.value), counters?.get(slot.value)];
    if (direction) this.count(slot, value, direction);
    else if (mask) this.now.values.set(slot.value, this.inCycle(slot, value, mask));
    else if (slot === this.circuit.clock || this.isAwake(slot.value)) this.now.values.set(slot.value, value);
    else this.doubtChange(value, old);
    if (this.now.of(slot) !== old) this.noteCause(slot.value, cause);
  }

  private noteCause(slot: number, cause: Node): void {
    const causes = this.causes[this.causes.length - 1];
    causes.set(slot, this.graph.binary('or', cause, causes.get(slot) ?? this.graph.zero));
  }

  /** Pushed down through the muxes, a comparison comes to be guarded by the register's enable. */
  private doubtChange(value: Node, old: Node): void {
    const key = `${value.id} ${old.id}`;
    if (!this.doubted.has(key)) this.doubts.add(this.graph.mapLeaves(value, (leaf) => this.graph.unequal(leaf, old)));
    this.doubted.add(key);
  }

  /** The value, with these bits as they are in the cycle's example. */
  private inCycle(slot: Node, value: Node, mask: number): Node {
    const { graph } = this;
    const bits = graph.constant(this.example.valueOf(value) & mask);
    const doubt = graph.mapLeaves(value, (leaf) => graph.unequal(graph.masked(leaf, mask), bits));
    this.doubts.add(doubt);
    this.cycleDoubts.set(slot.value, [...(this.cycleDoubts.get(slot.value) ?? []), doubt]);
    // An arm that would break the cycle, such as a reset's, is never taken in a pass that stands.
    const possible = muxTreeOf(value).filter(
      (leaf) => leaf.op !== 'mux' && graph.unequal(graph.masked(leaf, mask), bits) !== graph.one,
    );
    const kept = possible.length === 1 ? possible[0] : value;
    return graph.masked(kept, mask) === bits ? kept : withBits(graph, kept, mask, bits.value);
  }

  private count(slot: Node, value: Node, direction: number): void {
    const { graph } = this;
    const { counters } = this.assumptions;
    const counted = (from: Node, times: Node): Node =>
      graph.masked(graph.binary(direction > 0 ? 'add' : 'sub', from, times), slot.mask);
    const old = this.now.of(slot);
    const next = counted(old, graph.one);
    const { step, doubt } = stepOf(graph, { old, next, value }, (read) => this.isAwake(read) && !counters?.has(read));
    this.doubts.add(doubt);
    const isInCycle = this.assumptions.cycle.masks.has(slot.value);
    const count = graph.binary(
      'add',
      this.counts.get(slot.value) ?? graph.zero,
      isInCycle ? this.inCycle(slot, step, 1) : step,
    );
    this.counts.set(slot.value, count);
    this.now.values.set(slot.value, counted(this.moments[0].of(slot), count));
  }
}

function riseOf(graph: Graph, before: Node, after: Node): Node {
  if (before === after) return graph.zero;
  const wasLow = graph.not(before);
  const ifLow = graph.mapLeaves(after, (leaf) => (leaf === before ? graph.zero : leaf === wasLow ? graph.one : leaf));
  return graph.binary('and', wasLow, ifLow);
}
