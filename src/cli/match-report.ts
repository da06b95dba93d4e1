import type { Standing } from '../gomoku/arena/standing.ts';
import {
  type Estimate,
  estimate,
  type Hypotheses,
  LLR_BOUND,
  logLikelihoodRatio,
  makeElo,
} from '../gomoku/arena/statistics.ts';
import { engineText } from '../text/engine.ts';
import type { Language } from '../text/language.ts';

/** From the first engine's side. It is also what `--json` prints, where an infinite number is null. */
export interface Summary {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly score: number;
  readonly elo: Omit<Estimate, 'score'> | undefined;
  readonly meanMs: readonly number[];
  readonly lateMoves: readonly number[];
  readonly forfeits: readonly number[];
  readonly sprt: { readonly llr: number; readonly verdict: 'better' | 'not-better' | 'undecided' } | undefined;
}

export function summarise(standing: Standing, test: Hypotheses | undefined): Summary {
  const { games, counts, score, pairs, faults } = standing;
  const { elo, low, high } = estimate(pairs);
  const llr = test && pairs.length > 0 ? logLikelihoodRatio(pairs, test) : 0;
  return {
    games,
    ...counts,
    score,
    elo: pairs.length > 0 ? { elo, low, high } : undefined,
    meanMs: [standing.meanMs(0), standing.meanMs(1)],
    lateMoves: standing.lateMoves,
    forfeits: faults,
    sprt: test && { llr, verdict: llr >= LLR_BOUND ? 'better' : llr <= -LLR_BOUND ? 'not-better' : 'undecided' },
  };
}

export function describeStanding(summary: Summary, language: Language): string[] {
  const text = engineText[language].match;
  const { games, wins, losses, draws, score, elo, meanMs, lateMoves, forfeits, sprt } = summary;
  return [
    text.counts(games, wins, losses, draws, (100 * score).toFixed(1)),
    elo && text.elo(makeElo(elo.elo), makeElo(elo.low), makeElo(elo.high)),
    text.times(meanMs[0].toFixed(1), meanMs[1].toFixed(1)),
    lateMoves.some(Boolean) && text.late(lateMoves[0], lateMoves[1]),
    forfeits.some(Boolean) && text.forfeits(forfeits[0], forfeits[1]),
    sprt && text.test(text.verdicts[sprt.verdict], sprt.llr.toFixed(2), LLR_BOUND.toFixed(2)),
  ].filter((line) => typeof line === 'string');
}
