import { between, randomAt, seededRandom } from '../../src/base/random.ts';
import { centreOf, coordinates, type Point, pointAt } from '../../src/gomoku/rules/index.ts';

const SIZE = 15;
const MOVES = 45;

/** From the centre, with each stone near one of the last. So games share their openings and shapes, as real ones do. */
export function likelyMoves(id: number): Point[] {
  const random = seededRandom(2 ** 32 * randomAt(1, id));
  const moves = [centreOf(SIZE)];
  while (moves.length < MOVES) {
    const isOpening = moves.length < 6;
    const { x, y } = coordinates(
      moves[between(random, isOpening ? Math.max(0, moves.length - 2) : 0, moves.length - 1)],
      SIZE,
    );
    const reach = isOpening || random() < 0.7 ? 1 : 2;
    const point = pointAt(x + between(random, -reach, reach), y + between(random, -reach, reach), SIZE);
    if (point !== undefined && !moves.includes(point)) moves.push(point);
  }
  return moves;
}
