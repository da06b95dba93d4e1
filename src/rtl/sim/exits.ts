// Writes conditions as sums of terms, so that the many registers which wait for one event share one test of it.
import type { Graph } from '../circuit/graph.ts';
import { coneOf, isConstant, isNegation, type Node } from '../circuit/node.ts';

/** A condition in two parts: tests of busy values, which must all hold, and a part that the loop cannot change. */
interface Term {
  readonly tests: readonly Node[];
  readonly guard: Node;
}

/** A condition with more terms than this, or as deep as this, is tested whole. */
const MAX_TERMS = 4;
const MAX_DEPTH = 200;
const COMMON = 3;
const CHEAP_NODES = 8;

/** Lists of conditions. Wherever one of `doubts` holds, all those of some list hold. */
export function exitsFor(graph: Graph, doubts: Iterable<Node>, varying: ReadonlySet<Node>): Node[][] {
  const splitter = new Splitter(graph, varying);
  const terms = [...doubts].flatMap((doubt) => splitter.termsOf(doubt, true)).map(withoutLikelyTests);
  const merged = splitter.merged(terms);
  // A test that many share, such as the edge of their clock, spares all of them the rest.
  const counts = new Map<Node, number>();
  for (const test of merged.flatMap(({ tests }) => tests)) counts.set(test, 1 + (counts.get(test) ?? 0));
  const common = new Set([...counts].flatMap(([test, count]) => (count >= COMMON && isCheap(test) ? [test] : [])));
  return merged.map((term) => cheapestOrder(graph, term, common));
}

/** Whether this is a comparison of a wide value with a constant, and so seldom true. */
export const isRare = ({ op, args }: Node): boolean => op === 'eq' && isConstant(args[1]) && args[0].mask >= 15;

export const isLikely = (test: Node): boolean =>
  isNegation(test) && test.args[0].op === 'eq' && test.args[0].args[0].mask >= 15;

const isCheap = (test: Node): boolean => coneOf([test]).length <= CHEAP_NODES;

/** Waking early is harmless, so after a rare test one that nearly always holds is not worth making. */
function withoutLikelyTests({ tests, guard }: Term): Term {
  return { tests: tests.some(isRare) && !isConstant(guard) ? tests.filter((test) => !isLikely(test)) : tests, guard };
}

/** What is least likely to hold is tested first. */
function cheapestOrder(graph: Graph, { tests, guard }: Term, common: ReadonlySet<Node>): Node[] {
  const ordered = [...new Set([...tests.filter(isRare), ...tests.filter((test) => common.has(test)), guard, ...tests])];
  return ordered.filter((test) => test !== graph.one);
}

class Splitter {
  private readonly known = new Map<string, Term[]>();
  private depth = 0;

  constructor(
    private readonly graph: Graph,
    private readonly varying: ReadonlySet<Node>,
  ) {}

  termsOf(condition: Node, holds: boolean): Term[] {
    const key = `${condition.id} ${holds}`;
    let terms = this.known.get(key);
    if (!terms) {
      const whole = holds ? condition : this.graph.not(condition);
      this.depth++;
      const parts = this.varying.has(condition) ? this.split(condition, holds) : [{ tests: [], guard: whole }];
      this.depth--;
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
    if (this.depth > MAX_DEPTH || node.args.some(({ mask }) => mask > 1)) return undefined;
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
