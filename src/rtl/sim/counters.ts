// A counter that is only ever compared with fixed values need not be counted. Until it reaches the next of them
// every comparison gives one answer, so the loop can take it as a constant, and add the passes on afterward.
import { coneOf, downstream, type Graph, least, mapLeaves, type Node } from './graph.ts';
import type { Pass } from './pass.ts';

interface Counting {
  readonly slot: Node;
  /** 1 if it counts up on each pass, 0 if it stands. */
  readonly step: Node;
  /** Whether it does anything else, such as going back to 0. */
  readonly jumps: Node;
}

interface Counter extends Counting {
  /** The passes, at least one, for which no comparison changes. */
  readonly horizon: Node;
}

/** A shorter counter reaches its next comparison so soon that waking for it costs more than counting. */
const MIN_MASK = 0xfff;
const MIN_PERIOD = 400;

/** The busy registers that can be advanced in closed form. `others` is all else that the loop computes. */
export function findCounters(graph: Graph, busy: Pass['registers'], others: readonly Node[]): Counter[] {
  const candidates = new Map<Node, Counting>();
  for (const [slot, value] of busy) {
    const counting = slot.mask >= MIN_MASK && countingOf(graph, slot, value);
    if (counting && counting.step !== graph.zero) candidates.set(slot, counting);
  }

  // Dropping one counter can make another's step vary, so this repeats until none drops out.
  for (;;) {
    const own = [...candidates.values()].flatMap(({ step, jumps }) => [step, jumps]);
    const computed = [...busy].flatMap(([slot, value]) => (candidates.has(slot) ? [] : [value]));
    const roots = [...others, ...own, ...computed];
    const cone = coneOf(roots);
    const moving = downstream(cone, (node) => busy.has(node));
    const varying = downstream(cone, (node) => busy.has(node) && !candidates.has(node));
    // Undefined for any use but a comparison with something that stands still.
    const boundsOf = (slot: Node): (Node | undefined)[] =>
      cone
        .filter(({ args }) => args.includes(slot))
        .map(({ op, args }) => (op === 'eq' || op === 'lt' ? args.find((arg) => !moving.has(arg)) : undefined));

    const remaining = [...candidates.values()];
    const unfit = remaining.find(
      ({ slot, step }) => varying.has(step) || roots.includes(slot) || !areFar(boundsOf(slot)),
    );
    if (!unfit) {
      return remaining.map((each) => ({
        ...each,
        horizon: horizonOf(graph, each.slot, boundsOf(each.slot) as Node[]),
      }));
    }
    candidates.delete(unfit.slot);
  }
}

/** Sorts the values that a register may take next into counting up, standing, and the rest. */
function countingOf(graph: Graph, slot: Node, next: Node): Counting {
  const increment = graph.binary('and', graph.binary('add', slot, graph.one), graph.constant(slot.mask));
  return {
    slot,
    step: mapLeaves(graph, next, (leaf) => (leaf === increment ? graph.one : graph.zero)),
    jumps: mapLeaves(graph, next, (leaf) => (leaf === increment ? graph.zero : graph.unequal(leaf, slot))),
  };
}

/** Whether all the bounds stand still, and are not all so low that the counter is a short one, whatever its width. */
function areFar(bounds: readonly (Node | undefined)[]): boolean {
  if (bounds.includes(undefined)) return false;
  return bounds.length === 0 || bounds.some((bound) => bound?.op !== 'constant' || bound.value > MIN_PERIOD);
}

/** Answers change on reaching a bound, on leaving it, and on wrapping round. A bound behind it is far away. */
function horizonOf(graph: Graph, slot: Node, bounds: readonly Node[]): Node {
  const distances = [...new Set([graph.constant(slot.mask), ...bounds])].map((bound) =>
    graph.binary('sub', bound, slot),
  );
  const nearest = least(graph, distances);
  return graph.mux(graph.binary('eq', nearest, graph.zero), graph.one, nearest);
}
