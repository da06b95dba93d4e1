// The tests that choose a next state, as their author wrote them, and conditions made of their answers.
import type { Cell, NetBit } from '../../rtl/yosys/netlist.ts';
import { placeOf, writePlace } from '../../rtl/yosys/problem.ts';
import type { Cube, Literal } from './bdd.ts';
import { BINDING, type Expression, type ExpressionWriter, within } from './expression.ts';
import { isConstant, type NetIndex, valueOfBits } from './net-index.ts';

export interface Question {
  /** The same for two nets that are sure to have the same answer. */
  readonly key: string;
  readonly yes: Expression;
  readonly no: Expression;
  /** What it compares with a constant, for equality. Two such questions of one subject never both hold. */
  readonly subject?: string;
  /** It is too long to write out, and is known by its place. */
  readonly isOpaque?: boolean;
}

/** A net is high when the question holds, or else when it does not. */
export interface Asked {
  readonly question: Question;
  readonly holds: boolean;
}

/** Each comparison as itself or as the opposite of another, and how to write that one and its opposite. */
const COMPARISONS: Readonly<Record<string, readonly [boolean, string, string, number] | undefined>> = {
  $eq: [true, '==', '!=', 7],
  $ne: [false, '==', '!=', 7],
  $lt: [true, '<', '>=', 8],
  $ge: [false, '<', '>=', 8],
  $gt: [true, '>', '<=', 8],
  $le: [false, '>', '<=', 8],
};

const negation = (expression: Expression): Expression => ({
  text: `!${within(expression, BINDING.name)}`,
  binding: BINDING.unary,
});

/** Such as `(game.v:57)`. */
export function placeTextOf(cell: Cell | undefined): string {
  return `(${writePlace(placeOf(cell?.attributes ?? {})).replace(/.*\//, '') || '…'})`;
}

export const hasPlaceText = (line: string): boolean => /\([^()[\]]+\.\w+:\d+\)|…/.test(line);

export function questionOf(net: NetBit, index: NetIndex, writer: ExpressionWriter): Asked {
  const driver = index.driverOf(net);
  const isOwn = writer.isInScope(net);
  const compared = driver?.at === 0 && !isOwn ? comparisonOf(driver.cell, index, writer) : undefined;
  if (compared) return compared;
  const yes = writer.write([net]);
  const question = yes ? { key: yes.text, yes, no: negation(yes) } : { ...opaqueAt(driver?.cell), key: `${net}` };
  return { question, holds: true };
}

export function opaqueAt(cell: Cell | undefined): Omit<Question, 'key'> {
  const yes = { text: placeTextOf(cell), binding: BINDING.name };
  return { yes, no: negation(yes), isOpaque: true };
}

function comparisonOf(cell: Cell, index: NetIndex, writer: ExpressionWriter): Asked | undefined {
  const { type, connections } = cell;
  const { A, B } = connections;
  const of = (net: NetBit, isSame: boolean): Asked => {
    const { question, holds } = questionOf(net, index, writer);
    return { question, holds: holds === isSame };
  };
  if (type === '$not' && typeof A[0] === 'number') return of(A[0], false);
  if (/^\$(logic_not|reduce_bool|reduce_or)$/.test(type)) {
    if (isBit(A)) return of(A[0], type !== '$logic_not');
    const operand = writer.write(A);
    if (!operand || operand.isNarrow) return undefined;
    const [yes, no] = ['==', '!='].map((symbol) => ({ text: `${within(operand, 7)} ${symbol} 0`, binding: 7 }));
    return { question: { key: yes.text, yes, no, subject: operand.text }, holds: type === '$logic_not' };
  }
  const comparison = COMPARISONS[type];
  if (!comparison) return undefined;
  const [holds, symbol, opposite, binding] = comparison;
  const isToConstant = symbol === '==' && isConstant(B);
  if (isToConstant && isBit(A) && valueOfBits(B) < 2n) return of(A[0], holds === (valueOfBits(B) === 1n));
  const [yes, no] = [symbol, opposite].map((each) => writer.binary(cell, each, binding));
  if (!yes || !no) return undefined;
  // Constants of two sizes or signs may be one value written in two ways.
  const subject = isToConstant && /^\d+$/.test(yes.text.split(' == ').at(-1) ?? '') ? writer.write(A)?.text : undefined;
  return { question: { key: yes.text, yes, no, subject }, holds };
}

const isBit = ([low, ...rest]: readonly NetBit[]): boolean =>
  typeof low === 'number' && rest.every((net) => net === '0');

const MOST_DECIDING = { lines: 3, characters: 30 } as const;

/** A line for each literal, with those that all the cubes share first. Joined by spaces, they are one expression. */
export function writeCubes(
  cubes: readonly Cube[],
  questions: readonly Question[],
): { condition: string[]; decision: string[] } {
  const answerOf = ({ variable, holds }: Literal): Expression => questions[variable][holds ? 'yes' : 'no'];
  const has = (cube: Cube, { variable, holds }: Literal): boolean =>
    cube.some((other) => other.variable === variable && other.holds === holds);
  const shared = cubes[0].filter((literal) => cubes.every((cube) => has(cube, literal)));
  const ways = cubes.map((cube) => cube.filter((literal) => !has(shared, literal))).filter((way) => way.length > 0);
  const linesOf = (cube: Cube, isAlone: boolean): string[] =>
    cube.map(
      (literal, at) =>
        (at > 0 ? '&& ' : '') + within(answerOf(literal), isAlone && cube.length === 1 ? BINDING.or : BINDING.and),
    );
  const either = (list: readonly Cube[]): string[] =>
    list.flatMap((cube, way) => linesOf(cube, true).map((line, at) => (way > 0 && at === 0 ? `|| ${line}` : line)));
  const rest = either(ways);
  if (shared.length > 0 && rest.length > 0) {
    rest[0] = `&& (${rest[0]}`;
    rest[rest.length - 1] += ')';
  }
  const condition = [...linesOf(shared, rest.length === 0), ...rest];
  const lasts = (ways.length > 0 ? ways : [shared]).flatMap((cube) => (cube.length > 0 ? [cube.slice(-1)] : []));
  const deciding = either(lasts.filter((last, at) => lasts.findIndex((other) => has(other, last[0])) === at));
  const lines = condition.length <= 2 ? condition : deciding;
  const shown = lines.length > MOST_DECIDING.lines ? [...lines.slice(0, MOST_DECIDING.lines - 1), '|| …'] : lines;
  return { condition, decision: shown.map(shortened) };
}

function shortened(line: string): string {
  const { characters } = MOST_DECIDING;
  if (line.length <= characters) return line;
  const space = line.lastIndexOf(' ', characters - 1);
  return `${line.slice(0, space > characters / 2 ? space + 1 : characters - 1)}…`;
}
