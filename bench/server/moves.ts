import type { Point } from '../../src/gomoku/rules/index.ts';

const SIZE = 15;
const points = Array.from({ length: SIZE * SIZE }, (_, point) => point);
/** Pairs of stones, shifted by two on each row, leave no line longer than two. */
const isBlack = (point: Point): boolean => ((point % SIZE) + 2 * Math.floor(point / SIZE)) % 4 < 2;
const [black, white] = [points.filter(isBlack), points.filter((point) => !isBlack(point))];

/** A game that fills the board, and that nobody wins. */
export const LONG_GAME: readonly Point[] = points.map((ply) => (ply % 2 ? white : black)[ply >> 1]);
