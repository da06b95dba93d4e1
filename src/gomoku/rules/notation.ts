import { fail, ok, type Result } from '../../base/result.ts';
import { coordinates, MAX_SIZE, PASS, type Point, pointAt } from './board.ts';

/** `standard` is `h8`, rows from the bottom. `classic` is `88`: X then Y in 1-9 and A-F, rows from the top. */
export const NOTATIONS = ['standard', 'classic'] as const;
export type Notation = (typeof NOTATIONS)[number];

export interface PointError {
  readonly code: 'malformed' | 'off-board';
}

export interface MovesError extends PointError {
  /** Where in the text the bad move starts, from 0. */
  readonly offset: number;
}

const LETTER_A = 'a'.charCodeAt(0);
const FULL_WIDTH_SHIFT = 0xfee0;

const POINT_FORMS: Record<Notation, RegExp> = {
  standard: /^([a-z])[\s,]*(\d+)$/,
  classic: /^([\da-z])[\s,]*([\da-z])$/,
};

/** The largest board that a notation can name. */
export function largestSize(notation: Notation): number {
  return notation === 'classic' ? 15 : MAX_SIZE;
}

export function columnLabel(x: number, notation: Notation): string {
  return notation === 'classic' ? classicDigit(x) : String.fromCharCode(LETTER_A + x);
}

export function rowLabel(y: number, size: number, notation: Notation): string {
  return notation === 'classic' ? classicDigit(y) : String(size - y);
}

export function makePoint(point: Point, size: number, notation: Notation = 'standard'): string {
  if (point === PASS) return 'pass';
  const { x, y } = coordinates(point, size);
  return columnLabel(x, notation) + rowLabel(y, size, notation);
}

/** Takes either letter case, spaces, a comma between the parts, and full-width characters. */
export function parsePoint(text: string, size: number, notation: Notation = 'standard'): Result<Point, PointError> {
  const parts = POINT_FORMS[notation].exec(fold(text).trim());
  if (!parts) return fail({ code: 'malformed' });
  const [, column, row] = parts;
  const point =
    notation === 'classic'
      ? pointAt(Number.parseInt(column, 36) - 1, Number.parseInt(row, 36) - 1, size)
      : pointAt(column.charCodeAt(0) - LETTER_A, size - Number(row), size);
  return point === undefined ? fail({ code: 'off-board' }) : ok(point);
}

/** A move string such as `h8i9j10` or `h8i9j10pass`, always in standard notation. */
export function makeMoves(moves: readonly Point[], size: number): string {
  return moves.map((point) => makePoint(point, size)).join('');
}

/** Reads the points only: `replay` says whether they make a legal game. */
export function parseMoves(text: string, size: number): Result<Point[], MovesError> {
  const moves: Point[] = [];
  for (const token of fold(text).matchAll(/[a-z]\d+|[^\s,]/g)) {
    const point = parsePoint(token[0], size);
    if (!point.ok) return fail({ code: point.error.code, offset: token.index });
    moves.push(point.value);
  }
  return ok(moves);
}

function classicDigit(index: number): string {
  return (index + 1).toString(36).toUpperCase();
}

/** To lower-case ASCII, a character for a character so that offsets hold, which NFKC would not promise. */
function fold(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_SHIFT))
    .replaceAll('、', ',')
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase());
}
