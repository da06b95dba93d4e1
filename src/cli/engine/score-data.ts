import type { ScoredMove } from '../../gomoku/analysis/rating.ts';
import { chanceOf } from '../../gomoku/analysis/scores.ts';
import { makePoint } from '../../gomoku/rules/index.ts';

/** A move and its worth, as `--json` gives them. */
export function moveData({ point, score }: ScoredMove, size: number): object {
  return {
    move: makePoint(point, size),
    chance: Number(chanceOf(score).toFixed(3)),
    result: score.kind === 'estimate' ? 'unknown' : score.kind,
    plies: score.kind === 'estimate' ? null : score.plies,
  };
}
