// A tool folds constants before it works out what `always @*` waits for. A block left waiting for nothing never runs.
import { type Block, type Expr, isSignal, type Statement, wordsOf } from '../netlist.ts';
import { expressionsIn } from '../walk.ts';

const FOLLOWS_EITHER_SIDE = new Set(['add', 'sub', 'xor', 'eq', 'ne']);

/** The words that open a combinational block, chosen so that it runs at power-on. */
export function writeTrigger(body: Block): string {
  if (body.some(surelyReads)) return 'always @*';
  const signals = new Set(expressionsIn(body).flatMap(signalsOf));
  return signals.size > 0 ? `always @(${[...signals].join(', ')})` : 'initial';
}

function signalsOf(expr: Expr): string[] {
  if (expr.op === 'read') return wordsOf(expr.memory);
  return 'net' in expr && isSignal(expr.net) ? [expr.net.name] : [];
}

function surelyReads(statement: Statement): boolean {
  if (statement.kind === 'if') return survivesFolding(statement.condition);
  if (statement.kind === 'switch') return survivesFolding(statement.subject);
  return statement.kind === 'set' && survivesFolding(statement.value);
}

function survivesFolding(expr: Expr): boolean {
  if ('operand' in expr) return survivesFolding(expr.operand);
  if ('left' in expr) {
    const sides = [expr.left, expr.right];
    return FOLLOWS_EITHER_SIDE.has(expr.op) ? sides.some(survivesFolding) : sides.every(survivesFolding);
  }
  if (expr.op === 'mux') return survivesFolding(expr.condition);
  if (expr.op === 'concat') return expr.parts.some(survivesFolding);
  return expr.op === 'read' ? survivesFolding(expr.address) : signalsOf(expr).length > 0;
}
