// Renju's limits on black, written to be read against the rule book. The engine has its own fast version,
// which is tested against this one.
import { type Board, DIRECTIONS, type Direction, emptyPoints, type Point, reach, step, withStone } from './board.ts';
import { winningLine } from './wins.ts';

export type Foul = 'overline' | 'double-four' | 'double-three';

/** Why black may not play on an empty point under renju, if that is so. */
export function foulAt(board: Board, point: Point): Foul | undefined {
  if (makesFive(board, point)) return undefined;
  if (DIRECTIONS.some((direction) => reach(board, point, direction, 'black').length > 5)) return 'overline';

  const after = withStone(board, point, 'black');
  const fours = DIRECTIONS.reduce((sum, direction) => sum + countFours(after, point, direction), 0);
  if (fours >= 2) return 'double-four';

  // The recursion is costly, so it waits until two lines look like threes.
  const threes = DIRECTIONS.map((direction) => straightFourPoints(after, point, direction)).filter(
    (points) => points.length > 0,
  );
  if (threes.length < 2) return undefined;
  const isPlayable = (next: Point): boolean => !makesFive(after, next) && foulAt(after, next) === undefined;
  return threes.filter((points) => points.some(isPlayable)).length >= 2 ? 'double-three' : undefined;
}

/** Every point forbidden to black under renju, with the reason. */
export function fouls(board: Board): Map<Point, Foul> {
  const found = new Map<Point, Foul>();
  for (const point of emptyPoints(board)) {
    const foul = foulAt(board, point);
    if (foul) found.set(point, foul);
  }
  return found;
}

function makesFive(board: Board, point: Point): boolean {
  return winningLine(board, point, 'black', 'renju') !== undefined;
}

/** The empty points at the two ends of black's row through a point. No other stone can lengthen that row. */
function openEnds(board: Board, point: Point, direction: Direction): Point[] {
  const { behind, ahead } = reach(board, point, direction, 'black');
  return [-behind - 1, ahead + 1]
    .map((distance) => step(point, direction, distance, board.size))
    .filter((end): end is Point => end !== undefined && board.stones[end] === undefined);
}

function countFivePoints(board: Board, point: Point, direction: Direction): number {
  return openEnds(board, point, direction).filter((end) => reach(board, end, direction, 'black').length === 5).length;
}

function isStraightFour(board: Board, point: Point, direction: Direction): boolean {
  return reach(board, point, direction, 'black').length === 4 && countFivePoints(board, point, direction) === 2;
}

/** A straight four has two ways to five, but is one four. */
function countFours(board: Board, point: Point, direction: Direction): number {
  return isStraightFour(board, point, direction) ? 1 : countFivePoints(board, point, direction);
}

function straightFourPoints(board: Board, point: Point, direction: Direction): Point[] {
  return openEnds(board, point, direction).filter(
    (end) =>
      reach(board, end, direction, 'black').length === 4 &&
      isStraightFour(withStone(board, end, 'black'), point, direction),
  );
}
