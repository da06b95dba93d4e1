// A forced win as an analysis shows it: from one of the allowed first moves, and as short as is soon found.
import type { Solver } from '../engine/messages.ts';
import { after, fivePoints, type Point, type Position, play } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { type ForcedWin, findForcedWin } from './forced-win.ts';
import { playedOut, type Report, type WinningLine } from './line.ts';
import type { SearchPlan } from './search-plan.ts';

const SHORTENING_NODES = 1_000_000;
const FIRST_NODES = 1000;

/** `points` are the allowed moves. Tells whether more allowance could change anything. */
export function* findWinningLine(
  position: Position,
  solver: Solver,
  points: readonly Point[],
  leftOut: readonly Point[],
  allowance: Allowance,
  report: Report,
): SearchPlan<boolean> {
  const fives = fivePoints(position.board, position.turn, position.rule);
  const found =
    fives.length > 0 && fives.every((five) => leftOut.includes(five))
      ? yield* findPastFive(position, solver, points, allowance)
      : yield* allowance.run(findForcedWin(position, solver, {}, leftOut));
  if (found.kind !== 'win') {
    report({ lines: [], depth: 0 });
    return found.kind === 'unknown';
  }
  const first: WinningLine = { score: { kind: 'win', plies: found.plies }, moves: found.line };
  report({ lines: [first], depth: 0 });
  if (solver === 'fours' || allowance.isSpent) return false;

  // The search of threats takes the win that is easiest to prove, which may be far from the shortest.
  const other = yield* allowance.search(position, { nodes: SHORTENING_NODES, winWithin: 1 }, leftOut);
  if (other?.score.kind !== 'win' || other.score.plies >= found.plies) return false;
  const line = yield* allowance.run(playedOut(position, { score: other.score, moves: other.line }));
  if (line.moves.length < found.plies && after(position, ...line.moves).outcome) report({ lines: [line], depth: 0 });
  return false;
}

/** The solvers never pass up a five. With that left out, any move keeps the threat, and the reply must be its block. */
function* findPastFive(
  position: Position,
  solver: Solver,
  points: readonly Point[],
  allowance: Allowance,
): SearchPlan<ForcedWin> {
  const { turn, rule } = position;
  let open = points;
  for (let nodes = FIRST_NODES; open.length > 0 && !allowance.isSpent; nodes *= 4) {
    const unknown: Point[] = [];
    for (const point of open) {
      const next = after(position, point);
      const [five] = fivePoints(next.board, turn, rule);
      if (five === undefined || fivePoints(next.board, next.turn, rule).length > 0) continue;
      const blocked = play(next, five);
      if (!blocked.ok) return { kind: 'win', plies: 3, line: [point], nodes: 0 };
      const rest = allowance.isSpent
        ? undefined
        : yield* allowance.run(findForcedWin(blocked.value, solver, { nodes }));
      if (rest?.kind === 'win') return { ...rest, plies: rest.plies + 2, line: [point, five, ...rest.line] };
      if (rest?.kind !== 'none') unknown.push(point);
    }
    open = unknown;
  }
  return { kind: open.length > 0 ? 'unknown' : 'none', nodes: 0 };
}
