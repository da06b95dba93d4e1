import { KIND_NAMES, ORIENTATIONS } from '../rules/shapes.ts';

/** The opposite of `matrixOf`: the rows from the top of the pile down, as text. */
export function linesOf(matrix) {
  const top = matrix.findIndex((row) => row.some((kind) => kind !== null));
  return top < 0 ? [] : matrix.slice(top).map((row) => row.map((kind) => KIND_NAMES[kind] ?? '.').join(''));
}

export const pieceOf = (name, n, m) => ({
  orientation: ORIENTATIONS.flat().find((shape) => shape.name === name),
  n,
  m,
});
