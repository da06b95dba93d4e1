import { findForcedWin, findProof } from '../analysis/forced-win.ts';
import { playOut } from '../analysis/play-out.ts';
import { shorterProof } from '../analysis/scores.ts';
import { bestMove, runPlan } from '../analysis/search-plan.ts';
import type { Limits } from '../engine/levels.ts';
import type { Searcher } from '../engine/searcher.ts';
import { after, type Point, type Position } from '../rules/index.ts';

export interface Solution {
  /** For the side to move. */
  readonly result: 'win' | 'loss' | 'unknown';
  /** Up to and including the stone that makes five. A shorter way may exist. */
  readonly plies: number | undefined;
  /** The best play found. After a proof it runs to the five, if the time allows. */
  readonly line: readonly Point[];
  /** Only by fours: the search ended by itself, so that without a win there is none. */
  readonly isComplete?: boolean;
}

/** After a proof, this share of the time goes to finding a shorter one. */
const POLISHING_SHARE = 0.1;

export function solve(searcher: Searcher, position: Position, milliseconds: number, threads = 1): Solution {
  const ended = solutionOfEnded(position);
  if (ended) return ended;
  const deadline = performance.now() + milliseconds;
  const timeLeft = (): Limits => ({ milliseconds: deadline - performance.now() });
  let found = runPlan(searcher, findProof(position, milliseconds), threads);
  if (found && found.score.kind !== 'estimate') {
    const polishing = Math.min(POLISHING_SHARE * milliseconds, deadline - performance.now());
    found = shorterProof(found, bestMove(searcher, position, { milliseconds: polishing }, threads));
  }
  if (!found || found.score.kind === 'estimate')
    return { result: 'unknown', plies: undefined, line: found?.line ?? [] };

  const { point, score, line } = found;
  const result = { result: score.kind, plies: score.plies };
  if (reachesFive(position, line)) return { ...result, line };
  return { ...result, line: runPlan(searcher, playOut(position, point, score, timeLeft)) };
}

/** Only for the side to move. */
export function solveByFours(searcher: Searcher, position: Position, milliseconds: number): Solution {
  const ended = solutionOfEnded(position);
  if (ended) return { ...ended, isComplete: true };
  const found = runPlan(searcher, findForcedWin(position, 'fours', { milliseconds }));
  if (found.kind === 'win') return { result: 'win', plies: found.plies, line: found.line, isComplete: true };
  return { result: 'unknown', plies: undefined, line: [], isComplete: found.kind === 'none' };
}

function solutionOfEnded({ outcome, turn }: Position): Solution | undefined {
  return outcome?.kind === 'win' ? { result: outcome.winner === turn ? 'win' : 'loss', plies: 0, line: [] } : undefined;
}

function reachesFive(position: Position, line: readonly Point[]): boolean {
  return after(position, ...line).outcome !== undefined;
}
