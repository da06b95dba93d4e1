import { addressWidth, type BinaryOp, type Expr, type Literal, type Memory, type UnaryOp } from '../netlist.ts';

// Operands always have the width of their result, so Verilog's rules for extending them never come into play.

const UNARY: Record<UnaryOp, string> = { not: '~', any: '|', all: '&', parity: '^' };
const BINARY: Record<BinaryOp, string> = {
  add: '+',
  sub: '-',
  mul: '*',
  and: '&',
  or: '|',
  xor: '^',
  shl: '<<',
  shr: '>>',
  eq: '==',
  ne: '!=',
  lt: '<',
  le: '<=',
  gt: '>',
  ge: '>=',
};
const COMPARISONS = new Set(['eq', 'ne', 'lt', 'le', 'gt', 'ge']);
const SUMS = new Set(['add', 'sub']);
const CHAINABLE = new Set(['and', 'or', 'xor', 'mul']);

export function writeNumber({ width, value, radix = 10 }: Omit<Literal, 'op'>): string {
  if (width === 1 || radix === 2) return `${width}'b${value.toString(2).padStart(width, '0')}`;
  return radix === 16 ? `${width}'h${value.toString(16).padStart(Math.ceil(width / 4), '0')}` : `${width}'d${value}`;
}

/** Verilog reads x past a memory's end, where the language reads 0. */
function needsGuard(expr: Expr): boolean {
  return expr.op === 'read' && expr.memory.depth < 2 ** expr.address.width;
}

function withinDepth(memory: Memory, address: Expr): string {
  const width = addressWidth(memory);
  return writeExpr({ op: 'lt', width: 1, left: address, right: { op: 'literal', width, value: memory.depth } });
}

function isPrimary(expr: Expr): boolean {
  return !('operand' in expr || 'left' in expr || expr.op === 'mux' || needsGuard(expr));
}

function bracketed(expr: Expr, bare: boolean): string {
  return bare ? writeExpr(expr) : `(${writeExpr(expr)})`;
}

const isLogical = ({ op, width }: Expr): boolean => width === 1 && (op === 'and' || op === 'or');

/** Brackets are left out only where a reader needs no table of precedence. */
function operandOf(parent: Expr, child: Expr, isLeft: boolean): string {
  const chained =
    isLeft && (SUMS.has(parent.op) ? SUMS.has(child.op) : CHAINABLE.has(child.op) && child.op === parent.op);
  const bindsTighter =
    child.op === 'not' ||
    (isLogical(parent) && (COMPARISONS.has(child.op) || 'operand' in child)) ||
    (COMPARISONS.has(parent.op) && SUMS.has(child.op));
  return bracketed(child, isPrimary(child) || chained || bindsTighter);
}

export function writeExpr(expr: Expr): string {
  if ('operand' in expr) {
    const symbol = expr.op === 'not' && expr.width === 1 ? '!' : UNARY[expr.op];
    return symbol + bracketed(expr.operand, isPrimary(expr.operand));
  }
  if ('left' in expr) {
    const symbol = BINARY[expr.op].repeat(isLogical(expr) ? 2 : 1);
    return `${operandOf(expr, expr.left, true)} ${symbol} ${operandOf(expr, expr.right, false)}`;
  }
  switch (expr.op) {
    case 'literal':
      return expr.label?.name ?? writeNumber(expr);
    case 'net':
      return expr.net.name;
    case 'slice':
      return `${expr.net.name}[${expr.width === 1 ? '' : `${expr.low + expr.width - 1}:`}${expr.low}]`;
    case 'field':
      // Braces keep the index at its own width: beside an unsized number it would no longer wrap.
      return expr.width === 1
        ? `${expr.net.name}[${selfSized(expr.index)}]`
        : `${expr.net.name}[${expr.width} * ${selfSized(expr.index)} +: ${expr.width}]`;
    case 'read': {
      const word = writeWord(expr.memory, expr.address);
      if (!needsGuard(expr)) return word;
      return `${withinDepth(expr.memory, expr.address)} ? ${word} : ${writeNumber({ width: expr.width, value: 0 })}`;
    }
    case 'mux': {
      const arm = (child: Expr): string => bracketed(child, child.op !== 'mux' && !needsGuard(child));
      return `${arm(expr.condition)} ? ${arm(expr.whenTrue)} : ${writeExpr(expr.whenFalse)}`;
    }
    case 'concat': {
      const parts = expr.parts.map(writeExpr);
      return new Set(parts).size === 1 ? `{${parts.length}{${parts[0]}}}` : `{${parts.join(', ')}}`;
    }
  }
}

/** For the right of an assignment, where a bare `a <= b == c` would read badly. */
export function writeValue(expr: Expr): string {
  return bracketed(expr, !COMPARISONS.has(expr.op));
}

function selfSized(expr: Expr): string {
  return isPrimary(expr) ? writeExpr(expr) : `{${writeExpr(expr)}}`;
}

export function writeWord(memory: Memory, address: Expr): string {
  return `${memory.name}[${selfSized(address)}]`;
}
