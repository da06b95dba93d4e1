import type { Limits } from '../engine/levels.ts';
import type { Solver } from '../engine/messages.ts';
import type { Game, Point } from '../rules/index.ts';
import type { SearchPlan } from './search-plan.ts';

/** For the side to move. `none` means that more time would not help: by fours, that there is no such win. */
export type ForcedWin =
  | {
      readonly kind: 'win';
      /** Up to and including the stone that makes five, against any defence. A shorter win may exist. */
      readonly plies: number;
      readonly line: readonly Point[];
      readonly nodes: number;
    }
  | { readonly kind: 'none' | 'unknown'; readonly nodes: number };

/** One search by one solver, which heeds the limits on nodes and time. */
export function* findForcedWin(
  { size, rule, moves }: Game,
  solver: Solver,
  limits: Limits,
  excluded?: readonly Point[],
): SearchPlan<ForcedWin> {
  const answer = yield { game: { size, rule, moves }, level: 8, seed: 0, isSetUp: true, limits, excluded, solver };
  if (answer.kind === 'move' && answer.score.kind === 'win') {
    return { kind: 'win', plies: answer.score.plies, line: answer.line, nodes: answer.nodes };
  }
  if (answer.kind === 'no-move' && answer.reason === 'unsolved') {
    return { kind: answer.isExhausted ? 'none' : 'unknown', nodes: answer.nodes };
  }
  return { kind: answer.kind === 'no-move' && answer.reason === 'game-over' ? 'none' : 'unknown', nodes: 0 };
}
