// Writes nets back as Verilog, in their author's names.
import { definedArmsOf } from '../../rtl/yosys/arms.ts';
import { type Cell, indexOf, type NetBit, numberIn } from '../../rtl/yosys/netlist.ts';
import { areSame, isConstant, type NetIndex, scopeOf, valueOfBits } from './net-index.ts';

export interface Expression {
  readonly text: string;
  /** Verilog's precedence of its outermost operator. */
  readonly binding: number;
  /** It wraps round at under 32 bits, which a number with no size beside it would undo. */
  readonly isNarrow?: boolean;
}

export const BINDING = { choice: 1, or: 2, and: 3, unary: 13, name: 14 } as const;

// biome-ignore format: a row to a precedence
const BINARY: Readonly<Record<string, readonly [symbol: string, binding: number] | undefined>> = {
  $logic_or: ['||', 2], $logic_and: ['&&', 3], $or: ['|', 4], $xor: ['^', 5], $xnor: ['~^', 5], $and: ['&', 6],
  $eq: ['==', 7], $ne: ['!=', 7], $eqx: ['==', 7], $nex: ['!=', 7],
  $lt: ['<', 8], $le: ['<=', 8], $gt: ['>', 8], $ge: ['>=', 8],
  $shl: ['<<', 9], $shr: ['>>', 9], $sshl: ['<<<', 9], $sshr: ['>>>', 9],
  $add: ['+', 10], $sub: ['-', 10],
  $mul: ['*', 11], $div: ['/', 11], $mod: ['%', 11],
};
// biome-ignore format: a row to a kind
const UNARY: Readonly<Record<string, string | undefined>> = {
  $not: '~', $neg: '-', $logic_not: '!',
  $reduce_and: '&', $reduce_or: '|', $reduce_bool: '|', $reduce_xor: '^', $reduce_xnor: '~^',
};
const GIVES_A_BIT = /^\$(logic_|reduce_|eq|ne$|nex|lt|le|gt|ge)/;
const MOST_CHARACTERS = 200;
const MOST_DEPTH = 40;

export const within = ({ text, binding }: Expression, least: number): string => (binding < least ? `(${text})` : text);

export class ExpressionWriter {
  private readonly written = new Map<string, Expression | undefined>();
  private depth = 0;

  /** Names within `scope`, such as `game.`, go without it. */
  constructor(
    private readonly index: NetIndex,
    private readonly scope: string,
  ) {}

  /** Nothing, if it cannot be said in a line. */
  write(nets: readonly NetBit[], isSigned = false): Expression | undefined {
    const key = `${isSigned} ${nets}`;
    if (this.written.has(key) || this.depth > MOST_DEPTH) return this.written.get(key);
    this.depth++;
    const found = this.attempt(nets, isSigned);
    this.depth--;
    this.written.set(key, found && found.text.length <= MOST_CHARACTERS ? found : undefined);
    return this.written.get(key);
  }

  /** Whether the author has a name for this bit in the module itself. */
  isInScope(net: NetBit): boolean {
    return this.index.namesOf(net).some(({ path }) => scopeOf(path) === this.scope);
  }

  /** A wire, or a range of one. */
  name(bits: readonly NetBit[], isSigned = false): Expression | undefined {
    const { scope } = this;
    const first = bits.findIndex((net) => typeof net === 'number');
    const options = this.index.namesOf(bits[first]).flatMap(({ path, wire, at }) => {
      const low = at - first;
      if (low < 0 || !areSame(wire.bits.slice(low, low + bits.length), bits)) return [];
      const isWhole = wire.bits.length === bits.length;
      const range = [...new Set([indexOf(wire, low + bits.length - 1), indexOf(wire, low)])].join(':');
      const name = (path.startsWith(scope) ? path.slice(scope.length) : path) + (isWhole ? '' : `[${range}]`);
      const isCast = isSigned && !(isWhole && wire.signed);
      const rank = (scopeOf(path) === scope ? 0 : 2000) + (isWhole ? 0 : 1000) + name.length;
      return [{ text: isCast ? `$signed(${name})` : name, rank }];
    });
    const [best] = options.sort((a, b) => a.rank - b.rank);
    return best && { text: best.text, binding: BINDING.name };
  }

  /** A cell's two operands, with this operator between them. */
  binary(cell: Cell, symbol: string, binding: number): Expression | undefined {
    const { A, B, Y } = cell.connections;
    const [left, right] = (['A', 'B'] as const).map((port) =>
      this.write(cell.connections[port], numberIn(cell, `${port}_SIGNED`) === 1),
    );
    if (!left || !right) return undefined;
    const wraps = binding >= 9 && Y.length < 32;
    const isNarrow = wraps || left.isNarrow || right.isNarrow;
    const size = Math.max(A.length, B.length, wraps ? Y.length : 0);
    const side = (bits: readonly NetBit[], expression: Expression, least: number): string =>
      isNarrow && size < 32 && isConstant(bits) && !numberIn(cell, 'A_SIGNED') && binding > BINDING.and
        ? `${size}'d${expression.text}`
        : within(expression, least);
    // Only `&&` within `||` is put in brackets that it does not need, as most people write it.
    const least = binding === BINDING.or && left.binding === BINDING.and ? binding + 2 : binding;
    const text = `${side(A, left, least)} ${symbol} ${side(B, right, binding + (binding === BINDING.or ? 2 : 1))}`;
    return { text, binding, isNarrow: isNarrow && !GIVES_A_BIT.test(cell.type) };
  }

  private attempt(nets: readonly NetBit[], isSigned: boolean): Expression | undefined {
    if (isConstant(nets)) {
      const value = isSigned ? BigInt.asIntN(nets.length, valueOfBits(nets)) : valueOfBits(nets);
      return { text: `${value}`, binding: value < 0n ? BINDING.unary : BINDING.name };
    }
    const bits = [...nets];
    while (bits.length > 1 && bits.at(-1) === (isSigned ? bits.at(-2) : '0')) bits.pop();
    if (isSigned && bits.at(-1) === '0') {
      const unsigned = this.name(nets, true) ?? this.write(bits.slice(0, -1));
      return unsigned && (unsigned.binding === BINDING.name ? unsigned : undefined);
    }
    return this.name(nets, isSigned) ?? this.name(bits, isSigned) ?? this.result(bits) ?? this.concatenation(bits);
  }

  private result(bits: readonly NetBit[]): Expression | undefined {
    const driver = this.index.driverOf(bits[0]);
    if (!driver) return undefined;
    const { cell, at } = driver;
    const { type, connections } = cell;
    if (type === '$mem_v2') return this.word(cell, at, bits);
    const { A, B, Y = [] } = connections;
    if (!areSame(GIVES_A_BIT.test(type) ? Y.slice(0, 1) : Y, bits)) return undefined;
    const [binary, unary] = [BINARY[type], UNARY[type]];
    if (binary) return this.binary(cell, ...binary);
    if (type === '$pos') return this.write(A, numberIn(cell, 'A_SIGNED') === 1);
    if (unary) {
      const operand = this.write(A, type === '$neg' && numberIn(cell, 'A_SIGNED') === 1);
      const isNarrow = !GIVES_A_BIT.test(type) && Y.length < 32;
      return operand && { text: unary + within(operand, BINDING.name), binding: BINDING.unary, isNarrow };
    }
    if (type === '$shiftx') return this.selection(A, B, Y.length);
    return type === '$mux' ? this.choice(cell) : undefined;
  }

  private choice(cell: Cell): Expression | undefined {
    const { arms, otherwise } = definedArmsOf(cell.connections);
    if (arms.length === 0) return this.write(otherwise);
    const parts = [[arms[0].select], arms[0].bits, otherwise].map((bits) => this.write(bits));
    if (!parts.every((part) => part !== undefined)) return undefined;
    const [test, yes, no] = parts.map((part) => within(part, BINDING.or));
    return { text: `${test} ? ${yes} : ${no}`, binding: BINDING.choice };
  }

  private selection(vector: readonly NetBit[], place: readonly NetBit[], width: number): Expression | undefined {
    const [path] = this.index.pathsOf(vector);
    const { offset, upto } = this.index.netlist.netnames[path] ?? { offset: 1 };
    const [name, at] = [this.name(vector), this.write(place)];
    if (offset || upto || !name || !at) return undefined;
    return { text: `${name.text}[${at.text}${width > 1 ? ` +: ${width}` : ''}]`, binding: BINDING.name };
  }

  private word(cell: Cell, at: number, bits: readonly NetBit[]): Expression | undefined {
    const { RD_ADDR, RD_DATA } = cell.connections;
    const [width, addressBits] = [numberIn(cell, 'WIDTH'), numberIn(cell, 'ABITS')];
    const [port, low] = [Math.floor(at / width), at % width];
    const address = this.write(RD_ADDR.slice(port * addressBits, (port + 1) * addressBits));
    const path = (cell.parameters.MEMID ?? '$').replace(/^\\/, '');
    // A word's own numbering is not in the netlist, so only a whole one is named.
    if (!address || path.includes('$') || low > 0 || !areSame(RD_DATA.slice(at, at + width), bits)) return undefined;
    const name = path.startsWith(this.scope) ? path.slice(this.scope.length) : path;
    return { text: `${name}[${address.text}]`, binding: BINDING.name };
  }

  private concatenation(bits: readonly NetBit[]): Expression | undefined {
    const parts: string[] = [];
    for (let low = 0; low < bits.length; ) {
      const partTo = (end: number): string | undefined => {
        const part = bits.slice(low, end);
        if (isConstant(part)) return `${part.length}'d${valueOfBits(part)}`;
        return (this.name(part) ?? (part.length === 1 && bits.length > 1 ? this.result(part) : undefined))?.text;
      };
      let end = low;
      while (end < bits.length && partTo(end + 1) !== undefined) end++;
      if (end === low || parts.length >= 8) return undefined;
      parts.unshift(partTo(end) as string);
      low = end;
    }
    return { text: `{${parts.join(', ')}}`, binding: BINDING.name };
  }
}
