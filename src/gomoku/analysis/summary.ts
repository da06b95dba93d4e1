// What an analysis comes to, in the terms that people read. It claims no more than the searches have shown.
import { type Colour, makePoint, opposite, type Position } from '../rules/index.ts';
import { type Findings, type Goal, stonesOf } from './analyse.ts';
import { movesIn, type ShownScore, shownScore } from './scores.ts';

export type Summary = { readonly colour: Colour } & (
  | { readonly kind: 'wins'; readonly moves: number }
  | { readonly kind: 'chances' | 'chancesWithThese'; readonly score: ShownScore }
  | { readonly kind: 'mostEven'; readonly points: readonly string[]; readonly score: ShownScore }
  | { readonly kind: 'noFours' | 'noFoursWithThese' | 'noWin' }
  | { readonly kind: 'theseLose' | 'noneEven' | 'noMove' | 'noMoveLeft' }
);

/** Chances within this many points of 50%. */
const NEAR_EVEN = 15;

/** `isSettled` says that more time would change nothing. */
export function summaryOf(
  { turn: colour, size }: Position,
  goal: Goal,
  { lines, futile, isNarrowed }: Findings,
  isSettled: boolean,
): Summary {
  const best = lines.at(0) ?? futile.at(0);
  if (!best) {
    if (goal === 'fours' && isSettled) return { kind: isNarrowed ? 'noFoursWithThese' : 'noFours', colour };
    if (goal === 'fours' || goal === 'threats') return { kind: 'noWin', colour };
    // The moves that are left may end the game, and so have no reply.
    if (goal === 'even-pair' && isNarrowed) return { kind: 'noneEven', colour };
    return { kind: isNarrowed ? 'noMoveLeft' : 'noMove', colour };
  }
  const score = shownScore(best.score);
  if (goal === 'even' || goal === 'even-pair') {
    const points = best.moves.slice(0, stonesOf(goal)).map((point) => makePoint(point, size));
    const isNear = score.kind === 'estimate' && Math.abs(score.percent - 50) <= NEAR_EVEN;
    return isNear ? { kind: 'mostEven', points, score, colour } : { kind: 'noneEven', colour };
  }
  if (best.score.kind === 'estimate') return { kind: isNarrowed ? 'chancesWithThese' : 'chances', score, colour };
  if (best.score.kind === 'loss' && isNarrowed) return { kind: 'theseLose', colour };
  return { kind: 'wins', moves: movesIn(best.score.plies), colour: score.kind === 'win' ? colour : opposite(colour) };
}
