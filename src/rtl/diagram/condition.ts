// Conditions as a reader would write them: in Verilog's notation, but with no double negatives or reductions.
import type { Comparison, Expr } from '../netlist.ts';
import { writeExpr } from '../verilog/expression.ts';

const OPPOSITE: Partial<Record<Expr['op'], Comparison>> = {
  eq: 'ne',
  ne: 'eq',
  lt: 'ge',
  ge: 'lt',
  gt: 'le',
  le: 'gt',
};

function plain(condition: Expr): Expr {
  if (condition.op === 'not') return negated(condition.operand);
  if (condition.op === 'any') {
    const zero = { name: '0', value: 0, about: '' };
    const right: Expr = { op: 'literal', width: condition.operand.width, value: 0, label: zero };
    return { op: 'ne', width: 1, left: condition.operand, right };
  }
  if (condition.op !== 'and' && condition.op !== 'or') return condition;
  return { ...condition, left: plain(condition.left), right: plain(condition.right) };
}

function negated(condition: Expr): Expr {
  const positive = plain(condition);
  if (positive.op === 'not') return positive.operand;
  const op = OPPOSITE[positive.op];
  return op && 'left' in positive ? { ...positive, op } : { op: 'not', width: 1, operand: positive };
}

/** The text for a condition being true, or being false. */
export function writeCondition(condition: Expr, holds = true): string {
  return writeExpr(holds ? plain(condition) : negated(condition));
}

/** One question on the way to a transition, and its answer. */
export interface Answer {
  readonly condition: Expr;
  readonly holds: boolean;
}

/** A line for each answer of each way. Joined by spaces, they are one expression. */
export function writeWays(ways: readonly (readonly Answer[])[]): string[] {
  return ways.flatMap((answers, way) =>
    answers.map(({ condition, holds }, index) => {
      const term = holds ? plain(condition) : negated(condition);
      const isLoose = term.op === 'mux' || (term.op === 'or' && answers.length > 1);
      const joiner = index > 0 ? '&& ' : way > 0 ? '|| ' : '';
      return joiner + (isLoose ? `(${writeExpr(term)})` : writeExpr(term));
    }),
  );
}
