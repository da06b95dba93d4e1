// In most circuits, most of the time, a few registers count and the rest wait. The quiet pass computes only the
// busy ones. To it the others are constants, so all that follows from them alone is worked out before the loop,
// and it stops short of any pass in which one of them, or a memory, might change.
import { findCounters } from './counters.ts';
import { coneOf, downstream, type Graph, least, mapLeaves, type Node } from './graph.ts';
import type { Pass } from './pass.ts';

/** A condition in two parts: tests of busy values, which must all hold, and a part that the loop cannot change. */
interface Term {
  readonly tests: readonly Node[];
  readonly guard: Node;
}

/** A condition with more terms than this is tested whole. */
const MAX_TERMS = 4;

/** `busy` holds the slots of the registers that stay awake. */
export function quietPass(graph: Graph, full: Pass, busy: ReadonlySet<Node>): Pass {
  // Pushed down through the muxes, a comparison comes to be guarded by the register's enable.
  const differs = (value: Node, old: Node): Node => mapLeaves(graph, value, (leaf) => graph.unequal(leaf, old));
  const changes = [
    ...[...full.registers].flatMap(([slot, value]) => (busy.has(slot) ? [] : [differs(value, slot)])),
    ...full.writes.map(({ firstSlot, enable, address, value, mask }) =>
      graph.mux(enable, differs(value, graph.load(firstSlot, address, mask)), graph.zero),
    ),
    ...full.exits.map((conditions) => conditions.reduce((all, next) => graph.binary('and', all, next))),
  ];
  const registers = new Map([...full.registers].filter(([slot]) => busy.has(slot)));
  const counters = findCounters(graph, registers, [...changes, ...full.samples.flatMap(({ words }) => words)]);
  for (const { slot, jumps } of counters) {
    registers.delete(slot);
    changes.push(jumps);
  }

  const varying = downstream(coneOf(changes), (node) => registers.has(node));
  const splitter = new Splitter(graph, varying);
  const terms = splitter.merged(changes.flatMap((change) => splitter.termsOf(change, true)).map(withoutLikelyTests));
  const horizons = counters.map(({ step, horizon }) => graph.mux(step, horizon, full.limit));
  return {
    ...full,
    registers,
    writes: [],
    exits: terms.map((term) => cheapestOrder(graph, term)),
    limit: least(graph, [full.limit, ...horizons]),
    counters,
  };
}

const isNegation = (node: Node): boolean => node.op === 'xor' && node.args[1].op === 'constant' && node.mask === 1;
/** Whether this is a comparison of a wide value with a constant, and so seldom true. */
const isRare = (node: Node): boolean => node.op === 'eq' && node.args[1].op === 'constant' && node.args[0].mask >= 15;

/** Waking early is harmless, so a test that nearly always holds is not worth making. */
function withoutLikelyTests({ tests, guard }: Term): Term {
  const isLikely = (test: Node): boolean => isNegation(test) && isRare(test.args[0]);
  // With nothing else to it, such a test is what lets a register sleep while its input rests at one value.
  return { tests: tests.filter((test) => !isLikely(test) || guard.op === 'constant'), guard };
}

/** What is least likely to hold is tested first. */
function cheapestOrder(graph: Graph, { tests, guard }: Term): Node[] {
  const ordered = [...tests.filter(isRare), guard, ...tests.filter((test) => !isRare(test))];
  return ordered.filter((test) => test !== graph.one);
}

/** Writes conditions as sums of terms, so that the many which wait for one event share one test of it. */
class Splitter {
  private readonly known = new Map<string, Term[]>();

  constructor(
    private readonly graph: Graph,
    private readonly varying: ReadonlySet<Node>,
  ) {}

  termsOf(condition: Node, holds: boolean): Term[] {
    const key = `${condition.id} ${holds}`;
    let terms = this.known.get(key);
    if (!terms) {
      const whole = holds ? condition : this.graph.not(condition);
      const parts = this.varying.has(condition) ? this.split(condition, holds) : [{ tests: [], guard: whole }];
      terms = parts && this.merged(parts);
      if (!terms || terms.length > MAX_TERMS) terms = [{ tests: [whole], guard: this.graph.one }];
      this.known.set(key, terms);
    }
    return terms;
  }

  merged(terms: readonly Term[]): Term[] {
    const byTests = new Map<string, Term>();
    for (const { tests, guard } of terms.filter((term) => term.guard !== this.graph.zero)) {
      const key = tests.map(({ id }) => id).join();
      byTests.set(key, { tests, guard: this.graph.binary('or', guard, byTests.get(key)?.guard ?? this.graph.zero) });
    }
    return [...byTests.values()];
  }

  private split(node: Node, holds: boolean): Term[] | undefined {
    if (node.args.some(({ mask }) => mask > 1)) return undefined;
    const [a, b, c] = node.args;
    const either = (condition: Node, whenTrue: Term[], whenFalse: Term[]): Term[] => [
      ...this.both(this.termsOf(condition, true), whenTrue),
      ...this.both(this.termsOf(condition, false), whenFalse),
    ];
    switch (node.op) {
      case 'and':
      case 'or': {
        const [left, right] = [this.termsOf(a, holds), this.termsOf(b, holds)];
        return (node.op === 'and') === holds ? this.both(left, right) : [...left, ...right];
      }
      case 'xor':
      case 'eq': {
        const same = (node.op === 'eq') === holds;
        return either(a, this.termsOf(b, same), this.termsOf(b, !same));
      }
      case 'mux':
        return either(a, this.termsOf(b, holds), this.termsOf(c, holds));
      default:
        return undefined;
    }
  }

  private both(left: readonly Term[], right: readonly Term[]): Term[] {
    return left.flatMap((a) =>
      right.flatMap((b) => {
        const tests = [...new Set([...a.tests, ...b.tests])].sort((x, y) => x.id - y.id);
        const contradicts = tests.some((test) => tests.includes(this.graph.not(test)));
        return contradicts ? [] : [{ tests, guard: this.graph.binary('and', a.guard, b.guard) }];
      }),
    );
  }
}
