// The move, or the move and its reply, that leaves the game most even. Many candidates get a glance, and the more even
// one looks, the longer it is searched.
import { after, coordinates, distinctMoves, legalPoints, PASS, type Point, type Position } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { isProved, type Line, lineAfter, type Report } from './line.ts';
import { rankOf } from './scores.ts';
import type { SearchPlan } from './search-plan.ts';

export interface BalanceGoal {
  readonly stones: 1 | 2;
  /** The score to come near, for the side to move. */
  readonly target: number;
  readonly count: number;
}

interface Candidate {
  readonly first: readonly Point[];
  /** One for each stage that it has reached. */
  readonly lines: (Line & { readonly depth: number })[];
}

/** Each stage searches this many times longer than the one before, and has so many times fewer candidates. */
const STAGE = { firstNodes: 200, growth: 4, narrowing: 2.5, last: 11 } as const;
const FINALISTS = 2;
const LEAST_GLANCES = 250;
const FIRST_MOVES_OF_PAIRS = 24;
/** A reply can only be worse than the best one, so a pair's first move should leave this much to be given back. */
const ROOM_FOR_A_REPLY = 100;

/** Of those as even as each other, a move among the stones is the more natural. */
function nearestFirst({ size, moves }: Position, points: readonly Point[]): Point[] {
  const stones = moves.filter((point) => point !== PASS).map((point) => coordinates(point, size));
  const distanceOf = (point: Point): number => {
    const { x, y } = coordinates(point, size);
    return stones.reduce((sum, stone) => sum + Math.hypot(stone.x - x, stone.y - y), 0);
  };
  const distances = new Map(points.map((point) => [point, distanceOf(point)]));
  return points.toSorted((a, b) => (distances.get(a) ?? 0) - (distances.get(b) ?? 0));
}

/** There are too many pairs to try all, so the likeliest come first. */
function* pairsOf(
  position: Position,
  points: readonly Point[],
  target: number,
  allowance: Allowance,
): SearchPlan<Point[][]> {
  const firsts: { point: Point; best: Point | undefined; miss: number }[] = [];
  const sifting = allowance.share(1 / 2);
  for (const point of points) {
    if (sifting.isSpent && firsts.length > 0) break;
    if (after(position, point).outcome) continue;
    const { score, moves } = yield* sifting.run(lineAfter(position, [point], { nodes: STAGE.firstNodes }));
    const lead = rankOf(score) - target;
    firsts.push({ point, best: moves[1], miss: Math.abs(lead + ROOM_FOR_A_REPLY) + Math.max(0, lead) });
  }
  return firsts
    .sort((a, b) => a.miss - b.miss)
    .slice(0, FIRST_MOVES_OF_PAIRS)
    .flatMap(({ point, best }, rank) => {
      if (rank > 0 && allowance.isSpent) return [];
      const next = after(position, point);
      // Against a threat, the best reply may be the only one that does not lose.
      const near = nearestFirst(next, legalPoints(next)).sort((a, b) => Number(b === best) - Number(a === best));
      const replies = distinctMoves(next.board, near);
      return replies.map((reply, replyRank) => ({ pair: [point, reply], order: (rank + 1) * (replyRank + 4) }));
    })
    .sort((a, b) => a.order - b.order)
    .map(({ pair }) => pair);
}

/** `points` are the legal first moves. Tells whether more allowance could change anything. */
export function* findBalance(
  position: Position,
  points: readonly Point[],
  { stones, target, count }: BalanceGoal,
  allowance: Allowance,
  report: Report,
): SearchPlan<boolean> {
  const near = nearestFirst(position, points);
  const starts = stones === 1 ? near.map((point) => [point]) : yield* pairsOf(position, near, target, allowance);
  const all = starts.map((first): Candidate => ({ first, lines: [] }));
  const missOf = ({ score }: Line): number => Math.abs(rankOf(score) - target);
  // One search may come out even by chance, and a score that swings will swing again. So earlier stages have a say.
  const doubtOf = ({ lines }: Candidate): number =>
    lines.reduce((doubt, line) => (doubt + missOf(line) ** 2) / 2, missOf(lines[0]) ** 2);
  const evenest = (stages: number, most: number): Candidate[] =>
    all
      .filter(({ lines }) => lines.length >= stages)
      .sort((a, b) => doubtOf(a) - doubtOf(b))
      .slice(0, most);

  function* deepen({ first, lines }: Candidate): SearchPlan<void> {
    const known = lines.at(-1);
    const nodes = STAGE.firstNodes * STAGE.growth ** lines.length;
    const line = known && isProved(known) ? known : yield* allowance.run(lineAfter(position, first, { nodes }));
    if (!known || !allowance.isSpent || isProved(line)) lines.push(line);
  }

  for (let top = 0; top <= STAGE.last; top++) {
    for (let stage = 0; stage <= top; stage++) {
      const width = Math.max(count, Math.round(FINALISTS * STAGE.narrowing ** (top - stage)));
      const field = stage === 0 ? all.slice(0, Math.max(LEAST_GLANCES, 2 * width)) : evenest(stage, width);
      for (const [index, candidate] of field.entries()) {
        if (allowance.isSpent && (top > 0 || index >= count)) break;
        if (candidate.lines.length === stage) yield* deepen(candidate);
      }
    }
    // Where the last stage was cut short, those that it did not reach still compete.
    let stages = allowance.isSpent ? Math.max(1, top) : top + 1;
    // A move that is proved to decide the game is less even than any that was searched less.
    while (stages > 1 && evenest(stages, 1).every(({ lines }) => lines.some(isProved))) stages--;
    const best = evenest(stages, count).map(({ lines }) => lines[lines.length - 1]);
    report({
      lines: best.map(({ score, moves }) => ({ score, moves })).sort((a, b) => missOf(a) - missOf(b)),
      depth: best.length > 0 ? Math.min(...best.map(({ depth }) => depth)) : 0,
    });
    if (allowance.isSpent) return true;
    // With a limit on depth, or with every candidate proved, more nodes would go unused.
    const isSettled = ({ lines }: Candidate): boolean => lines.some(isProved);
    if (all.every(isSettled) || (top > 1 && best.every(({ depth }) => depth >= allowance.deepest + stones))) break;
  }
  return false;
}
