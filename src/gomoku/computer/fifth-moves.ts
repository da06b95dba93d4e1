// The Soosyrv opening of renju: White names a number with the fourth move, Black offers so many fifth moves, and White
// keeps one of them.
import { pick, type Random } from '../../base/random.ts';
import { Allowance } from '../analysis/allowance.ts';
import { analyse, type FoundLine, type Question } from '../analysis/analyse.ts';
import { lineAfter } from '../analysis/line.ts';
import { distinctMoves } from '../analysis/mirrors.ts';
import { rankOf } from '../analysis/scores.ts';
import type { SearchPlan } from '../analysis/search-plan.ts';
import { type Limits, shareOf } from '../engine/levels.ts';
import { after, centreOf, coordinates, legalPoints, type Point, type Position } from '../rules/index.ts';

export const MOST_FIFTHS = 8;
const FOURTHS_TRIED = 5;
/** So that games differ, it opens with any of this many. */
const EVEN_OPENINGS = 8;

export interface OpeningEffort {
  readonly limits: Limits;
  readonly shouldStop: () => boolean;
}

const allowanceOf = ({ limits, shouldStop }: OpeningEffort, share = 1): Allowance =>
  new Allowance(shareOf(limits, share), shouldStop);

function* linesFor(position: Position, question: Question, allowance: Allowance): SearchPlan<readonly FoundLine[]> {
  return (yield* analyse(position, question, allowance)).lines;
}

/** The 26 openings: the centre, then a point next to it, then one within two of it. */
export function renjuOpenings(empty: Position): Point[][] {
  const centre = centreOf(empty.size);
  const middle = coordinates(centre, empty.size);
  const within = (position: Position, reach: number): Point[] =>
    distinctMoves(position.board, legalPoints(position)).filter((point) => {
      const { x, y } = coordinates(point, empty.size);
      return Math.max(Math.abs(x - middle.x), Math.abs(y - middle.y)) <= reach;
    });
  return within(after(empty, centre), 1).flatMap((second) =>
    within(after(empty, centre, second), 2).map((third) => [centre, second, third]),
  );
}

export function* evenRenjuOpening(
  empty: Position,
  effort: OpeningEffort,
  random: Random,
): SearchPlan<readonly Point[]> {
  const openings = renjuOpenings(empty).map((moves) => ({ moves, lead: Number.MAX_VALUE }));
  for (const opening of openings) {
    const { score } = yield* allowanceOf(effort, 1 / openings.length).run(lineAfter(empty, opening.moves, {}));
    opening.lead = Math.abs(rankOf(score));
    if (effort.shouldStop()) break;
  }
  return pick(random, openings.sort((a, b) => a.lead - b.lead).slice(0, EVEN_OPENINGS)).moves;
}

/** The best first. White will keep the last. */
export function fifthMoves(
  position: Position,
  count: number,
  effort: OpeningEffort,
  share = 1,
): SearchPlan<readonly FoundLine[]> {
  return linesFor(position, { goal: 'best', count }, allowanceOf(effort, share));
}

/** The opponent may swap, so the move and the number should leave neither colour better. */
export function* evenFourth(position: Position, effort: OpeningEffort): SearchPlan<{ point: Point; count: number }> {
  const share = 1 / (FOURTHS_TRIED + 1);
  const fourths = yield* linesFor(position, { goal: 'best', count: FOURTHS_TRIED }, allowanceOf(effort, share));
  let best = { point: fourths[0].moves[0], count: 1, lead: Infinity };
  for (const { moves } of fourths) {
    if (effort.shouldStop()) break;
    const fifths = yield* fifthMoves(after(position, moves[0]), MOST_FIFTHS, effort, share);
    for (const [index, { score }] of fifths.entries()) {
      const lead = Math.abs(rankOf(score));
      if (lead < best.lead) best = { point: moves[0], count: index + 1, lead };
    }
  }
  return best;
}

/** The offer that is worst for Black. */
export function* keptFifth(position: Position, offers: readonly Point[], effort: OpeningEffort): SearchPlan<Point> {
  const lines = yield* linesFor(position, { goal: 'best', count: offers.length, only: offers }, allowanceOf(effort));
  return lines[lines.length - 1].moves[0];
}
