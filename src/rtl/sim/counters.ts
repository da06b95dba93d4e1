// A counter that is only ever compared with fixed values need not be counted. Until it reaches the next of them
// every comparison gives one answer, so the loop can take it as a constant, and add the passes on afterward.
import type { Pass } from './emit.ts';
import { coneOf, downstream, type Graph, type Node } from './graph.ts';

interface Counter {
  readonly slot: Node;
  /** 1 if it counts up on each pass, 0 if it stands. */
  readonly step: Node;
  /** Whether it does anything else, such as going back to 0. */
  readonly jumps: Node;
  /** The passes, at least one, for which no comparison changes. */
  readonly horizon: Node;
}

/** A shorter counter reaches its next comparison so soon that waking for it costs more than counting. */
const MIN_MASK = 0xfff;
const MIN_PERIOD = 400;

/** The busy registers that can be advanced in closed form. `others` is all else that the loop computes. */
export function findCounters(graph: Graph, busy: Pass['registers'], others: readonly Node[]): Counter[] {
  const increment = (slot: Node): Node =>
    graph.binary('and', graph.binary('add', slot, graph.one), graph.constant(slot.mask));
  const formulas = new Map(
    [...busy]
      .filter(([slot]) => slot.mask >= MIN_MASK)
      .map(([slot, value]) => {
        const byOutcome = (outcome: (leaf: Node) => Node): Node => mapLeaves(graph, value, outcome, new Map());
        const step = byOutcome((leaf) => (leaf === increment(slot) ? graph.one : graph.zero));
        const jumps = byOutcome((leaf) =>
          leaf === increment(slot) ? graph.zero : graph.not(graph.binary('eq', leaf, slot)),
        );
        return [slot, { step, jumps }] as const;
      })
      .filter(([, { step }]) => step !== graph.zero),
  );

  // Dropping one counter can make another's step vary, so this repeats until none drops out.
  for (;;) {
    const own = [...formulas.values()].flatMap(({ step, jumps }) => [step, jumps]);
    const roots = [...others, ...own, ...[...busy].flatMap(([slot, value]) => (formulas.has(slot) ? [] : [value]))];
    const cone = coneOf(roots);
    const moving = downstream(cone, (node) => busy.has(node));
    const varying = downstream(cone, (node) => busy.has(node) && !formulas.has(node));
    const boundsOf = (slot: Node): (Node | undefined)[] =>
      cone
        .filter(({ args }) => args.includes(slot))
        .map(({ op, args }) => (op === 'eq' || op === 'lt' ? args.find((arg) => !moving.has(arg)) : undefined));

    const unfit = [...formulas].find(
      ([slot, { step }]) => varying.has(step) || roots.includes(slot) || !areFar(boundsOf(slot)),
    );
    if (!unfit)
      return [...formulas].map(([slot, parts]) => ({
        slot,
        ...parts,
        horizon: horizonOf(graph, slot, boundsOf(slot) as Node[]),
      }));
    formulas.delete(unfit[0]);
  }
}

/** Whether all the bounds stand still, and are not all so low that the counter is a short one, whatever its width. */
function areFar(bounds: readonly (Node | undefined)[]): boolean {
  if (bounds.includes(undefined)) return false;
  return bounds.length === 0 || bounds.some((bound) => bound?.op !== 'constant' || bound.value > MIN_PERIOD);
}

/** The same tree of muxes over other leaves. */
export function mapLeaves(graph: Graph, node: Node, map: (leaf: Node) => Node, known: Map<Node, Node>): Node {
  let result = known.get(node);
  if (!result) {
    const arm = (index: number): Node => mapLeaves(graph, node.args[index], map, known);
    result = node.op === 'mux' ? graph.mux(node.args[0], arm(1), arm(2)) : map(node);
    known.set(node, result);
  }
  return result;
}

export function least(graph: Graph, nodes: readonly Node[]): Node {
  return nodes.reduce((a, b) => graph.mux(graph.binary('lt', a, b), a, b));
}

/** Answers change on reaching a bound, on leaving it, and on wrapping round. A bound behind it is far away. */
function horizonOf(graph: Graph, slot: Node, bounds: readonly Node[]): Node {
  const distances = [...new Set([graph.constant(slot.mask), ...bounds])].map((bound) =>
    graph.binary('sub', bound, slot),
  );
  const nearest = least(graph, distances);
  return graph.mux(graph.binary('eq', nearest, graph.zero), graph.one, nearest);
}
