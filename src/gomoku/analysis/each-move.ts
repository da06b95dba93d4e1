import type { Point, Position } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { bestFirst, isProved, type Line, lineAfter, playedOut, type Report } from './line.ts';
import { shorterProof } from './scores.ts';
import type { SearchPlan } from './search-plan.ts';

const POLISHING_NODES = 30_000;
/** Until here a round is cheap, and goes two plies deeper than the last. */
const QUICK_DEPTH = 8;
const QUICK_NODES = 1_000_000;

/**
 * Gives each of these legal moves a search of its own, ever deeper, and tells whether more could change anything. Even
 * with no allowance, each gets a glance. A move that loses within `plainLoss` plies is not looked into further.
 */
export function* rateEachMove(
  position: Position,
  points: readonly Point[],
  allowance: Allowance,
  report: Report,
  plainLoss = 2,
): SearchPlan<boolean> {
  const isPlainLoss = ({ score }: Line): boolean => score.kind === 'loss' && score.plies <= plainLoss;
  const lines = new Map<Point, Line>();

  function* polished(line: Line): SearchPlan<Line> {
    if (isPlainLoss(line) || allowance.isSpent) return line;
    const limits = { nodes: POLISHING_NODES, winWithin: line.score.kind === 'loss' ? plainLoss - 1 : 0 };
    const shortest = shorterProof(line, yield* lineAfter(position, [line.moves[0]], limits));
    return isPlainLoss(shortest) ? shortest : yield* playedOut(position, shortest);
  }

  let open = points;
  let finished = 0;
  for (let depth = 1; open.length > 0; depth += depth < QUICK_DEPTH ? 2 : 1) {
    const replyDepth = Math.min(depth, allowance.deepest - 1);
    // A limit on nodes keeps a search to one thread, and a shallow one is over before others could start.
    const limits = { depth: replyDepth, nodes: depth < QUICK_DEPTH ? QUICK_NODES : Infinity };
    const proved: Line[] = [];
    for (const point of open) {
      if (allowance.isSpent && lines.has(point)) break;
      const { score, moves } = yield* allowance.run(lineAfter(position, [point], limits));
      if (score.kind !== 'estimate') proved.push({ score, moves });
      if (score.kind !== 'estimate' || !allowance.isSpent || !lines.has(point)) lines.set(point, { score, moves });
    }
    if (!allowance.isSpent || finished === 0) finished = replyDepth + 1;
    for (const line of bestFirst(proved)) lines.set(line.moves[0], yield* allowance.run(polished(line)));

    const known = bestFirst([...lines.values()]);
    report({ lines: known, depth: finished });
    // A line of one move that is not proved ends the game in a draw.
    open = known.filter((line) => !isProved(line) && line.moves.length > 1).map(({ moves }) => moves[0]);
    if (allowance.isSpent) return open.length > 0;
    if (finished >= allowance.deepest) break;
  }
  return false;
}
