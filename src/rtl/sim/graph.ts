// Logic as a graph of 32-bit machine operations. Equal nodes are one node, and constants fold as it is built.

type Arithmetic = 'add' | 'sub' | 'mul' | 'and' | 'or' | 'xor' | 'shl' | 'shr' | 'eq' | 'lt';

export interface Node {
  /** Higher than those of its arguments. */
  readonly id: number;
  readonly op: Arithmetic | 'constant' | 'slot' | 'load' | 'parity' | 'mux';
  readonly args: readonly Node[];
  /** A constant's value, the slot of an input or register, or the first slot of a loaded memory. */
  readonly value: number;
  /** The bits that can ever be set. */
  readonly mask: number;
}

const ALL = 0xffff_ffff;
const upTo = (max: number): number => (max > ALL ? ALL : 2 ** (32 - Math.clz32(max)) - 1);
const COMMUTATIVE = new Set<Arithmetic>(['add', 'mul', 'and', 'or', 'xor', 'eq']);

const FOLD: Record<Arithmetic, (a: number, b: number) => number> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: Math.imul,
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
  shl: (a, b) => a << b,
  shr: (a, b) => a >>> b,
  eq: (a, b) => Number(a === b),
  lt: (a, b) => Number(a < b),
};

export const isConstant = (node: Node): boolean => node.op === 'constant';

function maskOf(op: Arithmetic, a: Node, b: Node): number {
  switch (op) {
    case 'add':
    case 'mul':
      return upTo(op === 'add' ? a.mask + b.mask : a.mask * b.mask);
    case 'sub':
      return ALL;
    case 'and':
      return (a.mask & b.mask) >>> 0;
    case 'or':
    case 'xor':
      return (a.mask | b.mask) >>> 0;
    case 'shl':
      return isConstant(b) ? (a.mask << b.value) >>> 0 : ALL;
    case 'shr':
      return isConstant(b) ? a.mask >>> b.value : upTo(a.mask);
    default:
      return 1;
  }
}

export class Graph {
  private readonly nodes = new Map<string, Node>();
  readonly zero = this.constant(0);
  readonly one = this.constant(1);

  constant(value: number): Node {
    return this.intern('constant', [], value >>> 0, value >>> 0);
  }

  slot(slot: number, mask: number): Node {
    return this.intern('slot', [], slot, mask);
  }

  load(firstSlot: number, address: Node, mask: number): Node {
    return this.intern('load', [address], firstSlot, mask);
  }

  parity(node: Node): Node {
    if (!isConstant(node)) return this.intern('parity', [node], 0, 1);
    return this.constant(node.value.toString(2).replaceAll('0', '').length % 2);
  }

  /** The opposite of a condition, which is 0 or 1. */
  not(condition: Node): Node {
    return this.binary('xor', condition, this.one);
  }

  unequal(a: Node, b: Node): Node {
    return this.not(this.binary('eq', a, b));
  }

  /** As on the machine, a shift looks only at the low five bits of its amount. */
  binary(op: Arithmetic, left: Node, right: Node): Node {
    if (isConstant(left) && isConstant(right)) return this.constant(FOLD[op](left.value, right.value));
    const swap = COMMUTATIVE.has(op) && (isConstant(left) || (!isConstant(right) && left.id > right.id));
    const [a, b] = swap ? [right, left] : [left, right];
    const mask = maskOf(op, a, b);
    if (mask === 0) return this.zero;
    if (a === b && op !== 'add' && op !== 'mul' && op !== 'shl' && op !== 'shr') {
      return op === 'and' || op === 'or' ? a : this.constant(FOLD[op](0, 0));
    }
    return (isConstant(b) && this.withConstant(op, a, b.value)) || this.intern(op, [a, b], 0, mask);
  }

  mux(condition: Node, whenTrue: Node, whenFalse: Node): Node {
    if (isConstant(condition)) return condition.value ? whenTrue : whenFalse;
    if (condition.op === 'xor' && condition.args[1] === this.one)
      return this.mux(condition.args[0], whenFalse, whenTrue);
    const decided = (arm: Node, side: number): Node =>
      arm.op === 'mux' && arm.args[0] === condition ? arm.args[side] : arm;
    const [a, b] = [decided(whenTrue, 1), decided(whenFalse, 2)];
    if (a === b) return a;
    if (a === this.one && b === this.zero) return condition;
    if (a === this.zero && b === this.one) return this.not(condition);
    return this.intern('mux', [condition, a, b], 0, (a.mask | b.mask) >>> 0);
  }

  /** The roots rebuilt with some nodes replaced, and so folded again. */
  substitute(roots: readonly Node[], replacements: ReadonlyMap<Node, Node>): Node[] {
    const rebuilt = new Map(replacements);
    const current = (node: Node): Node => rebuilt.get(node) as Node;
    for (const node of coneOf(roots)) {
      if (!rebuilt.has(node)) rebuilt.set(node, this.withArguments(node, node.args.map(current)));
    }
    return roots.map(current);
  }

  private withArguments(node: Node, [a, b, c]: Node[]): Node {
    if (node.op === 'constant' || node.op === 'slot') return node;
    if (node.op === 'load') return this.load(node.value, a, node.mask);
    if (node.op === 'parity') return this.parity(a);
    return node.op === 'mux' ? this.mux(a, b, c) : this.binary(node.op, a, b);
  }

  private withConstant(op: Arithmetic, node: Node, value: number): Node | undefined {
    const [inner, innerRight] = node.args;
    switch (op) {
      case 'and':
        if ((node.mask & ~value) === 0) return node;
        // A slice of a concatenation depends only on the parts that it covers.
        if (node.op === 'or' && (inner.mask & value) === 0) return this.binary(op, innerRight, this.constant(value));
        if (node.op === 'or' && (innerRight.mask & value) === 0) return this.binary(op, inner, this.constant(value));
        return undefined;
      case 'or':
        if ((node.mask & ~value) === 0) return this.constant(value);
        break;
      case 'xor':
        if (node.op === 'xor' && isConstant(innerRight))
          return this.binary(op, inner, this.constant(value ^ innerRight.value));
        break;
      case 'shr':
        if (node.op === 'shl' && innerRight === this.constant(value) && node.mask >>> value === inner.mask)
          return inner;
        break;
      case 'mul':
        return value === 1 ? node : undefined;
      case 'eq':
        if ((value & ~node.mask) !== 0) return this.zero;
        return node.mask === 1 ? (value ? node : this.not(node)) : undefined;
      case 'lt':
        return value === 0 ? this.zero : node.mask < value ? this.one : undefined;
    }
    return value === 0 ? node : undefined;
  }

  private intern(op: Node['op'], args: Node[], value: number, mask: number): Node {
    const key = `${op} ${value} ${args.map(({ id }) => id)}`;
    let node = this.nodes.get(key);
    if (!node) {
      node = { id: this.nodes.size, op, args, value, mask };
      this.nodes.set(key, node);
    }
    return node;
  }
}

/** The roots and all that they depend on, arguments first. */
export function coneOf(roots: Iterable<Node>): Node[] {
  const cone = new Set(roots);
  for (const node of cone) for (const arg of node.args) cone.add(arg);
  return [...cone].sort((a, b) => a.id - b.id);
}

/** The same tree of muxes over other leaves. */
export function mapLeaves(graph: Graph, root: Node, map: (leaf: Node) => Node): Node {
  const known = new Map<Node, Node>();
  const visit = (node: Node): Node => {
    const [condition, whenTrue, whenFalse] = node.args;
    const result =
      known.get(node) ?? (node.op === 'mux' ? graph.mux(condition, visit(whenTrue), visit(whenFalse)) : map(node));
    known.set(node, result);
    return result;
  };
  return visit(root);
}

export function least(graph: Graph, nodes: readonly Node[]): Node {
  return nodes.reduce((a, b) => graph.mux(graph.binary('lt', a, b), a, b));
}

/** Those of these nodes that depend on one for which `isSource` holds. `cone` has arguments first. */
export function downstream(cone: readonly Node[], isSource: (node: Node) => boolean): Set<Node> {
  const found = new Set<Node>();
  for (const node of cone) if (isSource(node) || node.args.some((arg) => found.has(arg))) found.add(node);
  return found;
}
