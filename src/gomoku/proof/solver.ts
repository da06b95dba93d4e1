import { ANY_WIN, inquire } from '../analysis/inquiry.ts';
import { playOut } from '../analysis/play-out.ts';
import type { Limits } from '../engine/levels.ts';
import type { Progress } from '../engine/messages.ts';
import type { Searcher } from '../engine/searcher.ts';
import type { Point, Position } from '../rules/index.ts';

export interface Solution {
  /** For the side to move. */
  readonly result: 'win' | 'loss' | 'unknown';
  /** Up to and including the stone that makes five. A shorter way may exist. */
  readonly plies: number | undefined;
  /** The best play found. After a proof it runs to the five, if the time allows. */
  readonly line: readonly Point[];
}

/** After a proof, this share of the time goes to finding a shorter one. */
const POLISHING_SHARE = 0.1;

export function solve(searcher: Searcher, position: Position, milliseconds: number, threads = 1): Solution {
  const { outcome, turn } = position;
  if (outcome?.kind === 'win') return { result: outcome.winner === turn ? 'win' : 'loss', plies: 0, line: [] };
  const deadline = performance.now() + milliseconds;
  const question = { game: position, level: 8, seed: 0, threads, isSetUp: true } as const;
  const first = searcher.answer({ ...question, limits: { milliseconds, winWithin: ANY_WIN } });
  if (first.kind !== 'move') return { result: 'unknown', plies: undefined, line: [] };
  if (first.score.kind === 'estimate') return { result: 'unknown', plies: undefined, line: first.line };

  let best: Progress = first;
  let { plies } = first.score;
  if (first.score.kind === 'win') {
    const left = Math.min(POLISHING_SHARE * milliseconds, deadline - performance.now());
    const second = searcher.answer({ ...question, limits: { milliseconds: left } });
    if (second.kind === 'move' && second.score.kind === 'win' && second.score.plies < plies) {
      best = second;
      plies = second.score.plies;
    }
  }
  const budget = (): Limits => ({ milliseconds: deadline - performance.now() });
  const { kind } = first.score;
  return { result: kind, plies, line: inquire(searcher, playOut(position, best.point, { kind, plies }, budget)) };
}
