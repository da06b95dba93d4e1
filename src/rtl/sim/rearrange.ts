// A picture is mostly tests of whether the beam is in a rectangle. All of such a test but the beam's column stands still
// for a line, so it is gathered into two numbers that are worked out before the loop. In a long list of such tests,
// those that miss the line are passed over a group at a time.
import type { Graph } from '../circuit/graph.ts';
import { ALL, isConstant, isNegation, type Node } from '../circuit/node.ts';

/** Holds where `low <= subject < high`. */
interface Range {
  readonly low: Node;
  readonly high: Node | undefined;
}

/** A condition as all of these. */
interface Conjunction {
  readonly guard: Node;
  /** By subject. */
  readonly ranges: ReadonlyMap<Node, Range>;
  readonly others: readonly Node[];
}

const GROUP = 4;
const MOST_OTHERS = 8;

export class Rearranger {
  private readonly rebuilt = new Map<Node, Node>();
  private readonly uses = new Map<Node, number>();
  private readonly moves = new Map<Node, boolean>();
  /** What the rebuilt conditions are made of. */
  private readonly conjunctions = new Map<Node, Conjunction>();

  /** `cone` is that of `roots`, and `varying` has those of its nodes that the loop changes. */
  constructor(
    private readonly graph: Graph,
    roots: readonly Node[],
    cone: readonly Node[],
    varying: ReadonlySet<Node>,
  ) {
    for (const node of [...roots, ...cone.flatMap(({ args }) => args)])
      this.uses.set(node, (this.uses.get(node) ?? 0) + 1);
    for (const node of cone) this.moves.set(node, varying.has(node));
    const links = new Set(cone.flatMap((node) => this.nextLink(node) ?? []));
    for (const node of cone) {
      if (!links.has(node)) this.rebuilt.set(node, varying.has(node) ? this.rebuild(node) : node);
    }
  }

  readonly of = (node: Node): Node => this.rebuilt.get(node) ?? node;

  private varies(node: Node): boolean {
    const known = this.moves.get(node) ?? node.args.some((arg) => this.varies(arg));
    this.moves.set(node, known);
    return known;
  }

  private rebuild(node: Node): Node {
    const { graph, of } = this;
    if (linkOf(graph, node)) return this.rebuildChain(node);
    const [a, b] = node.args;
    const isAnd = node.op === 'and' && a.mask === 1 && b.mask === 1 && b.op !== 'constant';
    const rebuilt = isAnd
      ? this.both(of(a), of(b), (this.uses.get(a) ?? 0) > 1)
      : graph.withArguments(node, node.args.map(of));
    this.varies(rebuilt);
    return rebuilt;
  }

  /** The rest of a chain of choices, if nothing else needs it. */
  private nextLink(node: Node): Node | undefined {
    const link = this.moves.get(node) ? linkOf(this.graph, node) : undefined;
    const isOwn =
      link && this.uses.get(link.rest) === link.reads && this.moves.get(link.rest) && linkOf(this.graph, link.rest);
    return isOwn ? link.rest : undefined;
  }

  private rebuildChain(head: Node): Node {
    const { graph, of } = this;
    const chain = [head];
    for (const node of chain) chain.push(...[this.nextLink(node) ?? []].flat());
    const links = chain.map((node) => linkOf(graph, node) as Link);
    const choices = links.map(({ conditions, value }) => ({
      condition: conditions.map(of).reduce((a, b) => this.both(a, b, true)),
      value: of(value),
    }));
    const rebuilt = this.grouped(choices, of(links[links.length - 1].rest));
    this.varies(rebuilt);
    return rebuilt;
  }

  private grouped(choices: readonly Choice[], otherwise: Node): Node {
    const { graph } = this;
    const guardOf = ({ condition }: Choice): Node => this.conjunctionOf(condition).guard;
    const choose = (rest: Node, { condition, value }: Choice): Node =>
      value === graph.one && rest.mask === 1 ? graph.binary('or', condition, rest) : graph.mux(condition, value, rest);
    const size = GROUP ** Math.ceil(Math.log2(choices.length / GROUP) / Math.log2(GROUP));
    let rest = otherwise;
    for (let end = choices.length; end > 0; end -= Math.max(1, size)) {
      const group = choices.slice(Math.max(0, end - Math.max(1, size)), end);
      const guard = group.map(guardOf).reduce((any, each) => graph.binary('or', any, each));
      if (group.length === 1) rest = choose(rest, group[0]);
      else rest = graph.mux(guard, this.grouped(group, rest), rest);
      this.varies(rest);
    }
    return rest;
  }

  private both(a: Node, b: Node, isShared: boolean): Node {
    const { graph } = this;
    const [first, second] = [a, b].map((node) => {
      const parts = this.conjunctionOf(node);
      const staysWhole = parts.others.length > (isShared ? 1 : MOST_OTHERS);
      return staysWhole ? { guard: parts.guard, ranges: new Map(), others: [node] } : parts;
    });
    const ranges = new Map(first.ranges);
    for (const [subject, { low, high }] of second.ranges) {
      const known = ranges.get(subject);
      ranges.set(subject, {
        low: known ? graph.mux(graph.binary('lt', known.low, low), low, known.low) : low,
        high: known?.high && high ? graph.least([known.high, high]) : (known?.high ?? high),
      });
    }
    const guard = graph.binary('and', first.guard, second.guard);
    return this.conditionOf({ guard, ranges, others: [...first.others, ...second.others] });
  }

  private conditionOf({ guard, ranges, others }: Conjunction): Node {
    const { graph } = this;
    let [unused, whole] = [guard, guard];
    const tests = [...ranges].map(([subject, { low, high }]) => {
      if (!high) return graph.not(graph.binary('lt', subject, low));
      const isOpen = graph.binary('and', unused, graph.binary('lt', low, high));
      [unused, whole] = [graph.one, graph.binary('and', whole, isOpen)];
      return graph.binary(
        'lt',
        graph.binary('sub', subject, low),
        graph.mux(isOpen, graph.binary('sub', high, low), graph.zero),
      );
    });
    const condition = [unused, ...tests, ...others].reduce((all, test) => graph.binary('and', all, test));
    if (this.varies(condition) && !this.conjunctions.has(condition))
      this.conjunctions.set(condition, { guard: whole, ranges, others });
    return condition;
  }

  private conjunctionOf(condition: Node): Conjunction {
    const { graph } = this;
    if (!this.varies(condition)) return { guard: condition, ranges: new Map(), others: [] };
    const range = this.rangeOf(condition);
    return (
      this.conjunctions.get(condition) ?? {
        guard: graph.one,
        ranges: new Map(range ? [range] : []),
        others: range ? [] : [condition],
      }
    );
  }

  /** For a comparison with something that stands still. */
  private rangeOf(condition: Node): [Node, Range] | undefined {
    const { graph } = this;
    const holds = !isNegation(condition);
    const { op, args } = holds ? condition : condition.args[0];
    if (op !== 'lt' && (op !== 'eq' || !holds)) return undefined;
    const isFirst = this.varies(args[0]);
    const [subject, bound] = isFirst ? args : args.toReversed();
    if (this.varies(bound)) return undefined;
    if (op === 'lt' && isFirst)
      return [subject, holds ? { low: graph.zero, high: bound } : { low: bound, high: undefined }];
    if (subject.mask === ALL && bound.mask === ALL) return undefined;
    const next = graph.binary('add', bound.mask === ALL ? graph.atMost(bound, subject.mask) : bound, graph.one);
    if (op === 'eq') return [subject, { low: bound, high: next }];
    return [subject, holds ? { low: next, high: undefined } : { low: graph.zero, high: next }];
  }
}

interface Choice {
  readonly condition: Node;
  readonly value: Node;
}

/** A node as `all the conditions ? value : rest`. */
interface Link {
  readonly conditions: readonly Node[];
  readonly value: Node;
  readonly rest: Node;
  /** How often it reads `rest`. */
  readonly reads: number;
}

function linkOf(graph: Graph, { op, args, mask }: Node): Link | undefined {
  if (op === 'or' && mask === 1) {
    const [rest, condition] = args[1].op === 'or' ? args.toReversed() : args;
    return { conditions: [condition], value: graph.one, rest, reads: 1 };
  }
  if (op !== 'mux') return undefined;
  const [condition, value, rest] = args;
  // What keeps an index within its table stays whole, and so holds whatever `Relevance` does to its inputs.
  if (condition.op === 'lt' && condition.args[0] === value && isConstant(rest)) return undefined;
  // `if (a) if (b) x = value;`
  if (value.op === 'mux' && value.args[2] === rest)
    return { conditions: [condition, value.args[0]], value: value.args[1], rest, reads: 2 };
  // `if (!found && a) found = b;`
  const other =
    mask === 1 && condition.op === 'and'
      ? condition.args.filter((arg) => !isNegation(arg) || arg.args[0] !== rest)
      : [];
  if (other.length === 1) return { conditions: [other[0], value], value: graph.one, rest, reads: 2 };
  return { conditions: [condition], value, rest, reads: 1 };
}
