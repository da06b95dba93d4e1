import { MAX_DEPTH } from '../engine/kernel/constants.ts';
import type { Limits } from '../engine/levels.ts';
import type { Progress, Solver, SolverTask } from '../engine/messages.ts';
import type { Game, Point } from '../rules/index.ts';
import { ANY_WIN, requestFor, type SearchPlan, search } from './search-plan.ts';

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

/** The two searches take turns, each twice as long as the last, so that a long limit does not delay a quick proof. */
const FIRST_TURN_MS = 8;
/** The search of threats gets this many times as long as the main search. */
const THREATS_WEIGHT = 3;

/** One search by one solver, which heeds the limits on nodes and time. */
export function* findForcedWin(
  game: Game,
  solver: Solver,
  limits: Limits,
  excluded?: readonly Point[],
): SearchPlan<ForcedWin> {
  const answer = yield { ...requestFor(game, limits, excluded), solver };
  if (answer.kind === 'move' && answer.score.kind === 'win') {
    return { kind: 'win', plies: answer.score.plies, line: answer.line, nodes: answer.nodes };
  }
  if (answer.kind === 'no-move' && answer.reason === 'unsolved') {
    return { kind: answer.isExhausted ? 'none' : 'unknown', nodes: answer.nodes };
  }
  return { kind: answer.kind === 'no-move' && answer.reason === 'game-over' ? 'none' : 'unknown', nodes: 0 };
}

/**
 * The first proof of a win or a loss, by the main search or that of threats. Without one, it is the main search's
 * deepest estimate. Undefined when there is no move to make.
 */
export function* findProof(game: Game, milliseconds: number): SearchPlan<Progress | undefined> {
  const deadline = performance.now() + milliseconds;
  const atMost = (turn: number): Limits => ({ milliseconds: Math.min(turn, deadline - performance.now()) });
  const exhausted = new Set<SolverTask>();
  let deepest: Progress | undefined;
  for (let turn = FIRST_TURN_MS; !deepest || performance.now() < deadline; turn *= 2) {
    const found = yield* search(game, { ...atMost(turn), winWithin: ANY_WIN });
    if (found?.score.kind !== 'estimate') return found;
    if (found.depth >= (deepest?.depth ?? 0)) deepest = found;
    // It ends by itself on an empty board, or when the board is so full that it has seen everything.
    if (found.nodes === 0 || found.depth === MAX_DEPTH) break;

    const solver = found.score.value >= 0 ? 'threats' : 'their-threats';
    if (exhausted.has(solver)) continue;
    const answer = yield { ...requestFor(game, atMost(THREATS_WEIGHT * turn)), solver };
    if (answer.kind === 'move') return answer;
    if (answer.reason === 'unsolved' && answer.isExhausted) exhausted.add(solver);
  }
  return deepest;
}
