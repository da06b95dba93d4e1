import { COLUMNS, ROWS } from '../rules/constants.ts';
import { ORIENTATIONS } from '../rules/shapes.ts';

/** The bottom rows of a board as text: `.` is empty, and `A` to `G` are kinds. */
export function matrixOf(...lines) {
  const rows = [...Array(ROWS - lines.length).fill('.'.repeat(COLUMNS)), ...lines];
  return rows.map((line) => [...line].map((mark) => (mark === '.' ? null : 'ABCDEFG'.indexOf(mark))));
}

export const linesOf = (matrix) =>
  matrix
    .map((row) => row.map((kind) => 'ABCDEFG'[kind] ?? '.').join(''))
    .filter((_, row) =>
      matrix
        .slice(0, row + 1)
        .flat()
        .some((kind) => kind !== null),
    );

export const pieceOf = (name, n, m) => ({
  orientation: ORIENTATIONS.flat().find((shape) => shape.name === name),
  n,
  m,
});
