import { createHash } from 'node:crypto';
import { coordinates, type Game, type Point } from '../../src/gomoku/rules/index.ts';

const ID_LENGTH = 6;

/** The same for any order of moves, rotation, mirror image or shift across the board. */
export function idOf({ size, rule, moves }: Game): string {
  const [least] = [0, 1, 2, 3, 4, 5, 6, 7].map((symmetry) => patternOf(moves, size, symmetry)).sort();
  return createHash('sha256').update(`${rule} ${least}`).digest('hex').slice(0, ID_LENGTH);
}

/** The three bits of `symmetry` flip the columns, flip the rows, and swap the two. */
function patternOf(moves: readonly Point[], size: number, symmetry: number): string {
  const places = moves.map((point) => {
    const { x, y } = coordinates(point, size);
    const flipped = [symmetry & 1 ? -x : x, symmetry & 2 ? -y : y];
    return symmetry & 4 ? flipped.reverse() : flipped;
  });
  const [left, top] = [0, 1].map((axis) => Math.min(...places.map((place) => place[axis])));
  return places
    .map(([x, y], index) => `${index % 2}:${x - left},${y - top}`)
    .sort()
    .join(' ');
}
