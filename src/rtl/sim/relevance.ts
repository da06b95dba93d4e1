// Most of what a hot loop is given makes no difference on most lines, as a ball's column does on the lines that miss the
// ball. It is given 0 for those, so that lines which look alike are alike to `Recall`.
import type { Graph } from '../circuit/graph.ts';
import { isConstant, isNegation, type Node } from '../circuit/node.ts';

/** A larger table is left as it is, since blanking it would cost more than it could spare. */
const MOST_BLANKED_WORDS = 16;

/** All its conditions stand still in the loop. A node that is needed keeps its value, and any other may lose it. */
export class Relevance {
  /** By id, for the conditions that vary: without these it is never true, or never false, while the loop runs. */
  private readonly possible: readonly [asFalse: Node[], asTrue: Node[]] = [[], []];
  private readonly needed: Node[] = [];
  private readonly rebuilt: Node[] = [];

  /** `varying` has the nodes that the loop changes, arguments first. */
  constructor(
    private readonly graph: Graph,
    private readonly varying: ReadonlySet<Node>,
  ) {
    for (const node of varying) {
      if (node.mask !== 1) continue;
      this.possible[0][node.id] = this.possibility(node, 0);
      this.possible[1][node.id] = this.possibility(node, 1);
    }
  }

  /** Notes that the loop reads these on a condition, which it reads too. */
  need(nodes: readonly Node[], condition = this.graph.one): void {
    this.note(condition, this.graph.one);
    for (const node of nodes) this.note(node, this.may(condition, 1));
  }

  /** Notes that the loop asks whether all of these hold. */
  needAll(conditions: readonly Node[]): void {
    const { graph } = this;
    const allMay = conditions.reduce((all, each) => graph.binary('and', all, this.may(each, 1)), graph.one);
    let earlierMay = graph.one;
    for (const condition of conditions) {
      const may = this.may(condition, 1);
      const decides = graph.binary('and', earlierMay, graph.not(may));
      this.note(condition, graph.binary('or', allMay, decides));
      earlierMay = graph.binary('and', earlierMay, may);
    }
  }

  /** After all the needs: each node as it is to be in the loop. */
  blanked(): (node: Node) => Node {
    const { graph, rebuilt } = this;
    for (const node of [...this.varying].reverse()) {
      if (this.needed[node.id]) this.noteArguments(node);
      // It may be worked out where it is not needed, and must not trap then.
      if (node.op === 'divide') this.note(node.args[1], graph.one);
    }
    const of = (node: Node): Node => {
      rebuilt[node.id] ??= this.blank(node, this.needed[node.id] ?? graph.zero);
      return rebuilt[node.id];
    };
    for (const node of this.varying) rebuilt[node.id] = graph.withArguments(node, node.args.map(of));
    return of;
  }

  private blank(node: Node, isNeeded: Node): Node {
    const { graph } = this;
    if (isConstant(node) || isNeeded === graph.one) return node;
    if (node.op !== 'table') return graph.mux(isNeeded, node, graph.zero);
    return node.args.length > MOST_BLANKED_WORDS
      ? node
      : graph.table(node.args.map((word) => this.blank(word, isNeeded)));
  }

  private may(condition: Node, value: 0 | 1): Node {
    const { graph } = this;
    if (this.varying.has(condition)) return this.possible[value][condition.id] ?? graph.one;
    return value ? condition : graph.not(condition);
  }

  private possibility(node: Node, value: 0 | 1): Node {
    const { graph } = this;
    const { op, args } = node;
    if (op === 'lt') return value && !this.varying.has(args[1]) ? this.isPositive(args[1]) : graph.one;
    if (isNegation(node)) return this.may(args[0], value ? 0 : 1);
    if (op === 'mux') {
      const arm = (side: 0 | 1): Node => graph.binary('and', this.may(args[0], side), this.may(args[2 - side], value));
      return graph.binary('or', arm(0), arm(1));
    }
    if (!isLogic(node)) return graph.one;
    const needsBoth = (op === 'and') === (value === 1);
    return graph.binary(needsBoth ? 'and' : 'or', this.may(args[0], value), this.may(args[1], value));
  }

  /** It may hold where that is not so. */
  private isPositive({ op, args }: Node): Node {
    return op === 'mux' && args[2] === this.graph.zero ? args[0] : this.graph.one;
  }

  private noteArguments(node: Node): void {
    const { graph } = this;
    const { op, args } = node;
    const isNeeded = this.needed[node.id];
    const noteIf = (arg: Node, condition: Node): void => this.note(arg, graph.binary('and', isNeeded, condition));
    if (op === 'mux') {
      this.note(args[0], isNeeded);
      noteIf(args[1], this.may(args[0], 1));
      noteIf(args[2], this.may(args[0], 0));
    } else if (op === 'lt') {
      noteIf(args[0], this.may(node, 1));
      this.note(args[1], isNeeded);
    } else if (isLogic(node)) {
      // Either side may settle it. If both do, the first is kept.
      const neutral = op === 'and' ? 1 : 0;
      const isOpen = this.may(args[0], neutral);
      noteIf(args[0], graph.binary('or', graph.not(isOpen), this.may(args[1], neutral)));
      noteIf(args[1], isOpen);
    } else for (const arg of args) this.note(arg, isNeeded);
  }

  private note(node: Node, condition: Node): void {
    if (isConstant(node)) return;
    const known = this.needed[node.id];
    this.needed[node.id] = known ? this.graph.binary('or', known, condition) : condition;
  }
}

const isLogic = ({ op, args }: Node): boolean =>
  (op === 'and' || op === 'or') && args[0].mask === 1 && args[1].mask === 1;
