import { SCORE_UNIT, WIN } from '../engine/kernel/constants.ts';
import type { Score } from '../engine/messages.ts';

/** From 0 to 1, a draw counting as a half. Only a proof reaches an end. The engine has scaled it for the rule. */
export function chanceOf(score: Score): number {
  if (score.kind !== 'estimate') return Number(score.kind === 'win');
  return Math.min(0.999, Math.max(0.001, 1 / (1 + Math.exp(-score.value / SCORE_UNIT))));
}

/** Only a proof gets 0 or 100. */
export function percentOf(score: Score): number {
  const percent = Math.round(100 * chanceOf(score));
  return score.kind === 'estimate' ? Math.min(99, Math.max(1, percent)) : percent;
}

/** Higher is better: a quick win most of all, and a slow loss more than a quick one. */
export function rankOf(score: Score): number {
  if (score.kind === 'estimate') return score.value;
  return score.kind === 'win' ? WIN - score.plies : score.plies - WIN;
}

/** The first proof that a search finds may be far from the shortest, so a second search is given a try. */
export function shorterProof<Found extends { readonly score: Score }>(proved: Found, other: Found | undefined): Found {
  const isSameResult = other?.score.kind === proved.score.kind;
  return isSameResult && Math.abs(rankOf(other.score)) > Math.abs(rankOf(proved.score)) ? other : proved;
}

/** The same score as the other side sees it, `plies` earlier. */
export function reversed(score: Score, plies = 0): Score {
  if (score.kind === 'estimate') return { kind: 'estimate', value: -score.value };
  return { kind: score.kind === 'win' ? 'loss' : 'win', plies: score.plies + plies };
}

/** The winner's own stones, up to and including the fifth. */
export const movesIn = (plies: number): number => Math.ceil(plies / 2);

/** A score in the units that people read. */
export type ShownScore =
  { readonly kind: 'estimate'; readonly percent: number } | { readonly kind: 'win' | 'loss'; readonly moves: number };

export function shownScore(score: Score): ShownScore {
  return score.kind === 'estimate'
    ? { kind: 'estimate', percent: percentOf(score) }
    : { kind: score.kind, moves: movesIn(score.plies) };
}
