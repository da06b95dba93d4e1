import { BLOCKS } from '../circuit/shape.ts';
import type { ClassicGame } from '../rules/classic.ts';
import { COLUMNS } from '../rules/constants.ts';
import { type Kind, ORIENTATIONS, type Orientation } from '../rules/shapes.ts';

const DIGITS = ['units', 'tens', 'hundreds', 'thousands'];

const blockOf = ({ name }: Orientation): number => BLOCKS.labels.find((label) => label.name === name)?.value ?? 0;
const spread = (kind: Kind): number =>
  [0, 1, 2].reduce((sum, bit) => sum | (((kind >> bit) & 1) << (COLUMNS * bit)), 0);

function wordOf(row: readonly (Kind | null)[], bitsOf: (kind: Kind) => number): number {
  return row.reduce<number>((sum, kind, column) => (kind === null ? sum : sum | (bitsOf(kind) << column)), 0);
}

/** The values that put a position into a circuit that is in S_hold, by path. `at` is the path to the datapath. */
export function registersOf(game: ClassicGame, at = 'core.datapath'): Record<string, number> {
  const { matrix, piece, next, score, rowCount } = game;
  const values: Record<string, number> = { NEW_BLOCK: blockOf(ORIENTATIONS[next][0]) };
  for (const [index, row] of matrix.entries()) {
    values[`R[${index}]`] = wordOf(row, () => 1);
    values[`KIND[${index}]`] = wordOf(row, spread);
  }
  if (piece) Object.assign(values, { BLOCK: blockOf(piece.orientation), n: piece.n, m: piece.m });
  for (const [place, digit] of DIGITS.entries()) {
    values[`score_tally.${digit}`] = Math.floor(score / 100 / 10 ** place) % 10;
    values[`row_tally.${digit}`] = Math.floor(rowCount / 10 ** place) % 10;
  }
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`${at}.${name}`, value]));
}
