// Sets the scores of searches beside the results that followed.
import { PROVED } from '../../src/gomoku/engine/kernel/constants.ts';
import type { PlayedGame } from './training-data.ts';

/** An estimate, and the result for the side that made it: 1, 0.5 or 0. */
export interface Outcome {
  readonly score: number;
  readonly result: number;
}

export const logistic = (x: number): number => 1 / (1 + Math.exp(-x));

/** A result says nothing of the positions up to a random move. */
export function outcomesOf({ samples, moves, result }: PlayedGame): Outcome[] {
  const lastRandom = samples.findLastIndex(([ply, best]) => (moves[ply] ?? best) !== best);
  const estimated = samples.slice(lastRandom + 1).filter(([, , score]) => Math.abs(score) < PROVED);
  return estimated.map(([ply, , score]) => ({ score, result: ply % 2 === 0 ? result : 1 - result }));
}

/** The score that multiplied the odds of winning by e. It is the likeliest, by Newton's method. */
export function scoreUnitOf(outcomes: readonly Outcome[]): number {
  let scale = 0;
  for (let step = 0; step < 12; step++) {
    let [slope, curve] = [0, 0];
    for (const { score, result } of outcomes) {
      const chance = logistic(scale * score);
      slope += (result - chance) * score;
      curve += chance * (1 - chance) * score * score;
    }
    scale += slope / curve;
  }
  return 1 / scale;
}

/** Over ten bands of the chance that is shown: how far the mean result lay from it, on average and at most. */
export function errorsOf(outcomes: readonly Outcome[], unit: number): { readonly mean: number; readonly most: number } {
  const bands = Array.from({ length: 10 }, () => ({ count: 0, excess: 0 }));
  for (const { score, result } of outcomes) {
    const chance = logistic(score / unit);
    const band = bands[Math.min(9, Math.floor(10 * chance))];
    band.count++;
    band.excess += result - chance;
  }
  return {
    mean: bands.reduce((sum, { excess }) => sum + Math.abs(excess), 0) / outcomes.length,
    most: Math.max(...bands.map(({ count, excess }) => Math.abs(excess) / Math.max(1, count))),
  };
}
