import { type Board, type Colour, DIRECTIONS, emptyPoints, type Point, type Rule, reach } from './board.ts';

/** The row that a stone of `colour` on `point` wins with, from end to end. The stone need not be there yet. */
export function winningLine(board: Board, point: Point, colour: Colour, rule: Rule): Point[] | undefined {
  const overlineWins = rule === 'freestyle' || (rule === 'renju' && colour === 'white');
  for (const direction of DIRECTIONS) {
    const { behind, length } = reach(board, point, direction, colour);
    if (length === 5 || (length > 5 && overlineWins)) {
      const stride = direction[1] * board.size + direction[0];
      return Array.from({ length }, (_, index) => point + (index - behind) * stride);
    }
  }
  return undefined;
}

/** The empty points where a stone of `colour` would win. */
export function fivePoints(board: Board, colour: Colour, rule: Rule): Point[] {
  return emptyPoints(board).filter((point) => winningLine(board, point, colour, rule));
}
