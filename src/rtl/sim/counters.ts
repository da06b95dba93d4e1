// A counter of which only high bits are read, or that is only compared with fixed values, need not be counted. Until
// it reaches the next value at which an answer changes, a loop can take it as a constant, and add the passes afterward.
import type { Circuit } from '../circuit/circuit.ts';
import type { Graph } from '../circuit/graph.ts';
import { ALL, isConstant, isLowMask, lowestBitOf, muxTreeOf, type Node, slotsReadBy } from '../circuit/node.ts';

export interface Counter {
  readonly slot: Node;
  readonly direction: number;
  /** How many times it counts in a pass. */
  readonly count: Node;
  /** Its low bits that a divider's cycle brings back in each pass. */
  readonly cycleMask: number;
}

/** A counter that is no wider may be the beam's column. Waking for its comparisons would cost more than counting. */
export const SCAN_COUNTER = 0xfff;
const MIN_PERIOD = 400;

/** By slot, the direction of each wide register that can count. */
export function countersIn({ graph, triggers }: Circuit): Map<number, number> {
  const counters = new Map<number, number>();
  for (const { slot, value } of triggers.flatMap(({ flops }) => flops)) {
    if (slot.mask <= SCAN_COUNTER) continue;
    const leaves = muxTreeOf(value);
    const counts = (by: number): boolean =>
      leaves.includes(graph.masked(graph.binary('add', slot, graph.constant(by)), slot.mask));
    const direction = [1, -1].find(counts);
    if (direction) counters.set(slot.value, direction);
  }
  return counters;
}

/**
 * Whether a counter goes from `old` to `next` as it takes `value`, and the condition on which it does something else.
 * If something busy may restart it, as a collision does, it is taken to stand where it restarts and to count elsewhere.
 */
export function stepOf(
  graph: Graph,
  { old, next, value }: Readonly<Record<'old' | 'next' | 'value', Node>>,
  isBusy: (slot: number) => boolean,
): { readonly step: Node; readonly doubt: Node } {
  const exact = graph.mapLeaves(value, (leaf) => (leaf === next ? graph.one : graph.zero));
  const leaps = (leaf: Node): Node => (leaf === next ? graph.zero : graph.unequal(leaf, old));
  if (![...slotsReadBy([exact])].some(isBusy)) return { step: exact, doubt: graph.mapLeaves(value, leaps) };

  // The tree without its restarts.
  const steps = new Map<Node, Node | undefined>([[old, graph.zero]]).set(next, graph.one);
  let isRestarted = graph.zero;
  for (const node of muxTreeOf(value).filter((each) => !steps.has(each))) {
    const [condition, a, b] = [node.args[0], steps.get(node.args[1]), steps.get(node.args[2])];
    if (node.op === 'mux') steps.set(node, a && b ? graph.mux(condition, a, b) : (a ?? b));
    else isRestarted = graph.binary('or', isRestarted, graph.binary('eq', node, old));
  }
  const step = graph.binary('and', steps.get(value) ?? graph.zero, graph.not(isRestarted));
  const differs = (leaf: Node): Node => (leaf === next ? graph.not(step) : leaps(leaf));
  return { step, doubt: graph.mapLeaves(value, differs) };
}

/** For how long all that follows from some counters stands still. */
export class Horizon {
  /** The counters that have to be counted after all. */
  readonly unfit = new Set<Counter>();
  /** The nodes that rise and fall with a counter. */
  private readonly moving = new Map<Node, Counter>();
  /** For each counter, numbers of counts that would change something. 0 stands for 1. */
  private readonly distances = new Map<Counter, Set<Node>>();
  private readonly bounds = new Map<Counter, Node[]>();

  /** `cone` is that of `roots`, and `varying` has the nodes that follow from the other busy registers. */
  constructor(
    private readonly graph: Graph,
    private readonly counters: readonly Counter[],
    roots: readonly Node[],
    cone: readonly Node[],
    private readonly varying: ReadonlySet<Node>,
  ) {
    for (const counter of counters) {
      this.moving.set(counter.slot, counter);
      this.distances.set(counter, new Set());
      this.bounds.set(counter, []);
      this.untilCarry(counter, counter.slot, counter.slot.mask);
      if (varying.has(counter.count)) this.unfit.add(counter);
    }
    for (const node of cone) {
      const moved = node.args.flatMap((arg) => this.moving.get(arg) ?? []);
      if (moved.length > 1 || (moved.length === 1 && !this.follow(node, moved[0])))
        for (const each of moved) this.unfit.add(each);
    }
    for (const counter of roots.flatMap((root) => this.moving.get(root) ?? [])) this.unfit.add(counter);
    for (const [counter, bounds] of this.bounds) {
      const isNear = (bound: Node): boolean => isConstant(bound) && bound.value <= MIN_PERIOD;
      if (counter.direction > 0 && bounds.some(({ value }) => value > 0) && bounds.every(isNear))
        this.unfit.add(counter);
    }
  }

  /** The passes, at least one, in which no answer changes. */
  get passes(): Node {
    const { graph } = this;
    const forever = graph.constant(ALL);
    const each = this.counters.map((counter) => {
      const distance = graph.least([forever, ...(this.distances.get(counter) ?? [])]);
      const spare = graph.mux(
        graph.binary('eq', distance, graph.zero),
        graph.zero,
        graph.binary('sub', distance, graph.one),
      );
      const stands = graph.binary('eq', counter.count, graph.zero);
      const passes = graph.binary('divide', spare, graph.binary('or', counter.count, stands));
      return graph.mux(stands, forever, graph.binary('add', passes, graph.one));
    });
    return graph.least([forever, ...each]);
  }

  /** Returns false if it cannot tell when the node changes. */
  private follow(node: Node, counter: Counter): boolean {
    if (this.varying.has(node)) return false;
    const [a, b] = node.args;
    const [moved, other] = this.moving.has(a) ? [a, b] : [b, a];
    const moves = (): boolean => Boolean(this.moving.set(node, counter));
    if (node.op === 'add' || (node.op === 'sub' && moved === a)) return moves();
    if (node.op === 'eq' || node.op === 'lt') {
      const [near, far] = counter.direction > 0 ? [moved, other] : [other, moved];
      this.distances.get(counter)?.add(this.graph.binary('sub', far, near));
      this.bounds.get(counter)?.push(other);
      return this.untilCarry(counter, moved, ALL);
    }
    if (moved !== a || !b || !isConstant(b)) return false;
    if (node.op === 'shr') return this.untilCarry(counter, a, 2 ** b.value - 1);
    if (node.op !== 'and') return false;
    if (a === counter.slot && b.value === (a.mask & ~counter.cycleMask) >>> 0) return moves();
    return isLowMask(b.value)
      ? this.untilCarry(counter, a, b.value) && moves()
      : this.untilCarry(counter, a, lowestBitOf(b.value) - 1);
  }

  /** Notes when these low bits of a moving node carry or borrow, unless that is too often. */
  private untilCarry(counter: Counter, moved: Node, mask: number): boolean {
    const { graph } = this;
    const low = graph.masked(counter.direction > 0 ? graph.binary('xor', moved, graph.constant(mask)) : moved, mask);
    this.distances.get(counter)?.add(mask === ALL ? low : graph.binary('add', low, graph.one));
    return mask >= MIN_PERIOD;
  }
}
