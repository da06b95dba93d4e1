// Makes nodes. Equal nodes are one node, and what is known of their bits folds them as they are made.
import { maskOf, upTo } from './masks.ts';
import {
  ALL,
  type Arithmetic,
  coneOf,
  isConstant,
  isLowMask,
  isNegation,
  lowestBitOf,
  muxTreeOf,
  type Node,
  OPERATE,
  parityOf,
} from './node.ts';
import { areSame, NodeTable } from './node-table.ts';

const COMMUTATIVE = new Set<Arithmetic>(['add', 'mul', 'and', 'or', 'xor', 'eq']);
/** A choice among so few words is made by muxes. */
const MOST_MUXED_WORDS = 3;

const NONE: readonly Node[] = [];

const isChoiceOfConstants = ({ op, args }: Node): boolean => op === 'mux' && isConstant(args[1]) && isConstant(args[2]);
const hasKnownLowBits = ({ op, args }: Node): boolean =>
  op === 'add' && isConstant(args[1]) && args[1].value < lowestBitOf(args[0].mask);
const decided = (arm: Node, condition: Node, side: number): Node =>
  arm.op === 'mux' && arm.args[0] === condition ? arm.args[side] : arm;
const areOpposite = (a: Node, b: Node): boolean => isNegation(b) && b.args[0] === a;

export class Graph {
  /** By id. */
  readonly all: Node[];
  /** It is called as each node is made, and may throw to put an end to that. */
  onGrow: (() => void) | undefined;
  readonly zero: Node;
  readonly one: Node;
  private readonly nodes: NodeTable;

  /** With a base it starts with that one's nodes, and what it makes is its own. */
  constructor(base?: Graph) {
    this.nodes = new NodeTable(base?.nodes);
    this.all = this.nodes.all;
    this.zero = this.constant(0);
    this.one = this.constant(1);
  }

  get size(): number {
    return this.all.length;
  }

  constant(value: number): Node {
    return this.intern('constant', NONE, value >>> 0, value >>> 0);
  }

  slot(slot: number, mask: number): Node {
    return this.intern('slot', NONE, slot, mask);
  }

  /** Whatever its arguments are, `address` must be within the memory: it may be read before it is known to be needed. */
  load(firstSlot: number, address: Node, mask: number): Node {
    return mask === 0 ? this.zero : this.intern('load', [address], firstSlot, mask);
  }

  /** One of the words, or 0 past the last. */
  pick(index: Node, words: readonly Node[]): Node {
    if (isConstant(index)) return words[index.value] ?? this.zero;
    const reached = words.slice(0, index.mask + 1);
    if (reached.filter((word) => word !== this.zero).length <= MOST_MUXED_WORDS) {
      return reached.reduce(
        (rest, word, at) =>
          word === this.zero ? rest : this.mux(this.binary('eq', index, this.constant(at)), word, rest),
        this.zero,
      );
    }
    const table = this.table(reached.length > index.mask ? reached : [...reached, this.zero]);
    return this.pickFrom(this.atMost(index, table.args.length - 1), table);
  }

  table(words: readonly Node[]): Node {
    return this.intern('table', words, 0, words.reduce((mask, word) => mask | word.mask, 0) >>> 0);
  }

  /** The index must be within the table. */
  pickFrom(index: Node, table: Node): Node {
    return isConstant(index) ? table.args[index.value] : this.intern('pick', [index, table], 0, table.mask);
  }

  atMost(node: Node, most: number): Node {
    const bound = this.constant(most);
    return this.mux(this.binary('lt', bound, node), bound, node);
  }

  parity(node: Node): Node {
    if (node.mask === 1) return node;
    return isConstant(node) ? this.constant(parityOf(node.value)) : this.intern('parity', [node], 0, 1);
  }

  /** The opposite of a condition, which is 0 or 1. */
  not(condition: Node): Node {
    return this.binary('xor', condition, this.one);
  }

  unequal(a: Node, b: Node): Node {
    return this.not(this.binary('eq', a, b));
  }

  masked(node: Node, mask: number): Node {
    return this.binary('and', node, this.constant(mask));
  }

  /** To the left, or to the right by a negative number. */
  shifted(node: Node, by: number): Node {
    return Math.abs(by) > 31 ? this.zero : this.binary(by < 0 ? 'shr' : 'shl', node, this.constant(Math.abs(by)));
  }

  binary(op: Arithmetic, left: Node, right: Node): Node {
    if (isConstant(left) && isConstant(right)) return this.constant(OPERATE[op](left.value, right.value));
    if (op === 'lt' && isConstant(left) && left.value < ALL)
      return this.not(this.binary(op, right, this.constant(left.value + 1)));
    const swap = COMMUTATIVE.has(op) && (isConstant(left) || (!isConstant(right) && left.id > right.id));
    const a = swap ? right : left;
    const b = swap ? left : right;
    const mask = maskOf(op, a, b);
    if (mask === 0) return this.zero;
    const folded = isConstant(b) ? this.withConstant(op, a, b.value) : this.withVariable(op, a, b);
    return folded ?? this.intern(op, [a, b], 0, mask);
  }

  mux(condition: Node, whenTrue: Node, whenFalse: Node): Node {
    if (isConstant(condition)) return condition.value ? whenTrue : whenFalse;
    if (isNegation(condition)) return this.mux(condition.args[0], whenFalse, whenTrue);
    const a = decided(whenTrue, condition, 1);
    const b = decided(whenFalse, condition, 2);
    if (a === b) return a;
    if (a === this.one && b === this.zero) return condition;
    if (a === this.zero && b === this.one) return this.not(condition);
    return this.intern('mux', [condition, a, b], 0, (a.mask | b.mask) >>> 0);
  }

  /** The same operation on other arguments. */
  withArguments(node: Node, args: readonly Node[]): Node {
    const { op, value, mask } = node;
    if (op === 'constant' || op === 'slot' || areSame(node.args, args)) return node;
    if (op === 'load') return this.load(value, args[0], mask);
    if (op === 'parity') return this.parity(args[0]);
    if (op === 'table') return this.table(args);
    if (op === 'pick') return this.pickFrom(args[0], args[1]);
    return op === 'mux' ? this.mux(args[0], args[1], args[2]) : this.binary(op, args[0], args[1]);
  }

  /** What the nodes come to while a condition holds. */
  assuming(condition: Node, roots: readonly Node[]): Node[] {
    const known = new Map([[condition, this.one]]);
    const of = (node: Node): Node => known.get(node) ?? node;
    for (const node of isConstant(condition) ? [] : coneOf(roots)) {
      if (node !== condition && node.args.some((arg) => known.has(arg)))
        known.set(node, this.withArguments(node, node.args.map(of)));
    }
    return roots.map(of);
  }

  /** The same tree of muxes over other leaves. */
  mapLeaves(root: Node, map: (leaf: Node) => Node): Node {
    if (root.op !== 'mux') return map(root);
    const mapped = new Map<Node, Node>();
    const of = (node: Node): Node => mapped.get(node) as Node;
    for (const node of muxTreeOf(root)) {
      const { op, args } = node;
      mapped.set(node, op === 'mux' ? this.mux(args[0], of(args[1]), of(args[2])) : map(node));
    }
    return of(root);
  }

  least(nodes: readonly Node[]): Node {
    return nodes.reduce((a, b) => this.mux(this.binary('lt', a, b), a, b));
  }

  private withVariable(op: Arithmetic, a: Node, b: Node): Node | undefined {
    if (a === b && (op === 'and' || op === 'or')) return a;
    if (a === b && (op === 'sub' || op === 'xor' || op === 'eq' || op === 'lt'))
      return this.constant(OPERATE[op](0, 0));
    if (areOpposite(a, b) && (op === 'and' || op === 'or' || op === 'xor' || op === 'eq'))
      return this.constant(OPERATE[op](0, 1));
    if (op !== 'and') return undefined;
    // `x & {n{enable}}` is a mux, whose other side need not be worked out.
    const gate = isChoiceOfConstants(a) ? a : b;
    const other = gate === a ? b : a;
    return isChoiceOfConstants(gate) ? this.mapLeaves(gate, (leaf) => this.binary(op, other, leaf)) : undefined;
  }

  private withConstant(op: Arithmetic, node: Node, value: number): Node | undefined {
    if (isChoiceOfConstants(node)) return this.mapLeaves(node, (leaf) => this.binary(op, leaf, this.constant(value)));
    const { 0: inner, 1: innerRight } = node.args;
    const apart = hasKnownLowBits(node) ? this.withLowBits(op, inner, innerRight.value, value) : undefined;
    if (apart) return apart;
    switch (op) {
      case 'and':
        return this.withMask(node, value);
      case 'or':
        if ((node.mask & ~value) === 0) return this.constant(value);
        break;
      case 'sub':
        return this.binary('add', node, this.constant(-value));
      case 'add':
      case 'xor':
        if (node.op === op && isConstant(innerRight))
          return this.binary(op, inner, this.constant(OPERATE[op](value, innerRight.value)));
        break;
      case 'shl':
      case 'shr':
        return this.withShift(node, op === 'shl' ? value & 31 : -(value & 31));
      case 'mul':
      case 'divide':
        return value === lowestBitOf(value)
          ? this.shifted(node, (op === 'mul' ? 1 : -1) * Math.log2(value))
          : undefined;
      case 'eq':
        if ((value & ~node.mask) !== 0) return this.zero;
        return node.mask === 1 ? (value ? node : this.not(node)) : undefined;
      case 'lt':
        return value === 0 ? this.zero : node.mask < value ? this.one : undefined;
    }
    return value === 0 ? node : undefined;
  }

  /** Over a period of a divider, the clocks that differ only in a counter's low bits share all that follows from the rest. */
  private withLowBits(op: Arithmetic, high: Node, low: number, value: number): Node | undefined {
    const [unit, right] = [lowestBitOf(high.mask), this.constant(value)];
    if (op === 'and' || op === 'shr')
      return this.binary('add', this.binary(op, high, right), this.constant(OPERATE[op](low, value)));
    if (op === 'eq') return this.binary(op, high, this.constant(value - low));
    const bound = Math.ceil(Math.max(0, value - low) / unit) * unit;
    return op === 'lt' && bound <= ALL ? this.binary(op, high, this.constant(bound)) : undefined;
  }

  private withMask(node: Node, mask: number): Node | undefined {
    if ((node.mask & ~mask) === 0) return node;
    const { 0: a, 1: b } = node.args;
    if (node.op === 'and' && isConstant(b)) return this.masked(a, mask & b.value);
    // Verilog works out `last ? 0 : count + 1` in 32 bits. Cut down arm by arm, it is seen to be a counter.
    const isCutDown = node.op === 'mux' && mask >= 15 && isLowMask(mask) && Math.min(b.mask, node.args[2].mask) <= mask;
    if (isCutDown) return this.mapLeaves(node, (leaf) => this.masked(leaf, mask));
    // A slice of a concatenation depends only on the parts that it covers. Nor does a sum depend on higher bits.
    const matters = node.op === 'add' ? upTo(mask) : mask;
    if (node.op !== 'or' && node.op !== 'add') return undefined;
    if ((a.mask & matters) === 0) return this.masked(b, mask);
    if ((b.mask & matters) === 0) return this.masked(a, mask);
    const isWrapped = node.op === 'add' && a.op === 'and' && isConstant(a.args[1]) && isLowMask(a.args[1].value);
    return isWrapped && matters <= a.args[1].value ? this.masked(this.binary('add', a.args[0], b), mask) : undefined;
  }

  private withShift(node: Node, by: number): Node | undefined {
    if (by === 0) return node;
    const { 0: inner, 1: amount } = node.args;
    if ((node.op !== 'shl' && node.op !== 'shr') || !isConstant(amount)) return undefined;
    const first = node.op === 'shl' ? amount.value & 31 : -(amount.value & 31);
    const isLossless = (first < 0 ? node.mask << -first : node.mask >>> first) >>> 0 === inner.mask;
    return isLossless || first * by > 0 ? this.shifted(inner, first + by) : undefined;
  }

  private intern(op: Node['op'], args: readonly Node[], value: number, mask: number): Node {
    const { size } = this;
    const node = this.nodes.intern(op, args, value, mask);
    if (node.id === size) this.onGrow?.();
    return node;
  }
}
