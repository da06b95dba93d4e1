import type { Progress } from '../engine/messages.ts';
import { type Game, type Point, pointAt } from '../rules/index.ts';
import { worthOf } from './report.ts';

/** Searches with this share of the move's time. */
export type Consult = (game: Game, share: number) => Promise<Progress>;

const OPENINGS_TRIED = 12;

/** Near an edge, where black's first move is worth less. */
function threeStones(size: number, random: () => number): Point[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const [x, y] = [below(size), [below(4), size - 1 - below(4)][below(2)]];
  const stones = new Set<Point>();
  while (stones.size < 3) {
    const point = pointAt(x + below(7) - 3, y + below(7) - 3, size);
    if (point !== undefined) stones.add(point);
  }
  return [...stones];
}

/** Three stones that leave the opponent no good choice: the most even of a few tries. */
export async function proposeOpening(empty: Game, consult: Consult, random: () => number): Promise<Point[]> {
  let best = { moves: threeStones(empty.size, random), lead: Infinity };
  for (let tries = 0; tries < OPENINGS_TRIED; tries++) {
    const moves = threeStones(empty.size, random);
    const lead = Math.abs(worthOf(await consult({ ...empty, moves }, 1 / (OPENINGS_TRIED - tries))));
    if (lead < best.lead) best = { moves, lead };
  }
  return best.moves;
}

/** After three stones or five, white is to move. Returns white's move, or undefined to take black. */
export async function answerOpening(game: Game, consult: Consult): Promise<Point | undefined> {
  const white = await consult(game, 1);
  return worthOf(white) >= 0 ? white.point : undefined;
}
