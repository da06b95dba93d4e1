import * as v from 'valibot';
import type { ScoredMove } from '../analysis/rating.ts';
import { type RatedTurn, reviewTurns, turnsOf } from '../analysis/review.ts';
import { type Colour, checkType, type Game, soundPosition } from './game.ts';
import { checkTime, runInTurn, SEARCH_FIELDS } from './searches.ts';
import { type Thought, thoughtOf } from './think.ts';

export interface ReviewOptions {
  /** For each move. 500 by default. A move that looks bad gets more. */
  readonly milliseconds?: number;
  /** How many of the first stones were placed to be even, as in swap2, and are not to be judged. None by default. */
  readonly opening?: number;
  /** Ends the review. The promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears each verdict as it is reached, from the last move to the first. */
  readonly onProgress?: (move: ReviewedMove) => void;
}

/** `chance` and `plies` are for the side that plays the move. */
export interface ReviewedMove extends Omit<Thought, 'line'> {
  /** From 1. */
  readonly number: number;
  readonly colour: Colour;
  readonly verdict: 'best' | 'good' | 'opening' | 'inaccuracy' | 'mistake' | 'blunder' | 'missed-win' | 'foul';
  /** The engine's choice. */
  readonly best: Omit<Thought, 'line'>;
}

const USUAL_MS = 500;
const OptionsSchema = v.object({
  ...SEARCH_FIELDS,
  opening: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  onProgress: v.optional(v.function()),
});

/** A verdict on each move of the game, in playing order. */
export async function review(game: Game, options: ReviewOptions = {}): Promise<ReviewedMove[]> {
  const position = soundPosition(game);
  checkType('options', OptionsSchema, options);
  const { milliseconds = USUAL_MS, opening = 0, signal, onProgress } = options;
  checkTime(milliseconds);
  const moveOf = ({ point, score }: ScoredMove): Omit<Thought, 'line'> => {
    const { move, chance, plies } = thoughtOf({ score, moves: [point] }, position.size);
    return { move, chance, plies };
  };
  const reviewedOf = ({ number, colour, verdict, played, best }: RatedTurn): ReviewedMove => ({
    number,
    colour,
    ...moveOf(played),
    verdict,
    best: moveOf(best),
  });
  const turns = turnsOf(position).map((turn) => ({ ...turn, isOpening: turn.number <= opening }));
  const report = (rated: RatedTurn): void => onProgress?.(reviewedOf(rated));
  return (await runInTurn(() => reviewTurns(turns, { milliseconds }, report), signal)).map(reviewedOf);
}
