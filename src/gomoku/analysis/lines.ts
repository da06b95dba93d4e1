import type { Progress } from '../engine/messages.ts';
import type { Point, Position } from '../rules/index.ts';
import { mirrorsOn } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { bestFirst, isProved, type Line, playedOut, type Report } from './line.ts';
import { shorterProof } from './scores.ts';
import { ANY_WIN, type SearchPlan, search } from './search-plan.ts';

const FIRST_DEPTH = 6;
const POLISHING_NODES = 200_000;

/** Shortens a proved line if that is quickly done, and plays it out. */
function* spellOut(position: Position, found: Progress, excluded: readonly Point[]): SearchPlan<Line> {
  const isWin = found.score.kind === 'win';
  const other = yield* search(position, { nodes: POLISHING_NODES, winWithin: isWin ? 1 : 0 }, excluded);
  const { score, line } = shorterProof(found, other);
  return yield* playedOut(position, { score, moves: line });
}

/**
 * Searches the best few moves, each to the same depth, ever deeper. It ends when all are proved or the allowance is
 * spent, and tells whether more could change anything.
 */
export function* findLines(
  position: Position,
  count: number,
  excluded: readonly Point[],
  allowance: Allowance,
  report: Report,
): SearchPlan<boolean> {
  const mirrorsOf = mirrorsOn(position.board);
  const pointsOf = (lines: readonly Line[]): Point[] =>
    lines.flatMap(({ moves }) => [moves[0], ...mirrorsOf(moves[0])]);
  const wins: Line[] = [];
  const losses = new Map<Point, Line>();
  let shown: readonly Line[] = [];
  const show = (lines: readonly Line[], depth: number): void => {
    shown = bestFirst(lines);
    report({ lines: shown, depth });
  };

  const firstDepth = Math.min(FIRST_DEPTH, allowance.deepest);
  for (let depth = firstDepth; depth <= allowance.deepest; depth++) {
    const lines = [...wins];
    let reached = 0;
    while (lines.length < count) {
      const passedOver = [...excluded, ...pointsOf(lines)];
      const found = yield* allowance.search(position, { depth, winWithin: ANY_WIN }, passedOver);
      if (!found) break;
      const { point, score, line: moves } = found;
      // A search that was cut short counts only if it has a win, or if there is nothing else to show.
      if (allowance.isSpent && depth > firstDepth && score.kind !== 'win') return true;
      reached = Math.max(reached, found.depth);

      const known = score.kind === 'loss' ? losses.get(point) : undefined;
      const isPlain = score.kind === 'estimate' || allowance.isSpent;
      const line = known ?? (isPlain ? { score, moves } : yield* allowance.run(spellOut(position, found, passedOver)));
      lines.push(line);
      if (score.kind === 'loss' && line.moves[0] === point) losses.set(point, line);
      if (score.kind !== 'win') continue;
      wins.push(line);
      // A win should not wait for the rest of the round.
      const others = shown.filter((old) => !pointsOf(wins).includes(old.moves[0]));
      show([...wins, ...others].slice(0, count), reached);
    }
    show(lines, reached);
    if (lines.every(isProved)) break;
    if (allowance.isSpent) return true;
    if (reached === 0) break;
  }
  return false;
}
