// The one reader of a match's record, whether it comes in a message, from the server's store or from a page's storage.
import * as v from 'valibot';
import { indivisible } from '../../base/salvage.ts';
import { Count, SeatName } from '../../link/schemas.ts';
import { MAX_SIZE, PASS, RULES } from '../rules/index.ts';
import { MAX_CLOCK } from './clock.ts';
import { OFFERS, WITHDRAWALS } from './facts.ts';
import { openMatch } from './match.ts';
import { STORED_OPENING_ENTRIES } from './openings/stored.ts';

/** One side may pass after every stone. */
const MOST_MOVES = 2 * MAX_SIZE * MAX_SIZE;

export const TimeControlSchema = v.object({
  initialMs: v.pipe(Count, v.minValue(1000), v.maxValue(60_000 * MAX_CLOCK.minutes)),
  incrementMs: v.pipe(Count, v.maxValue(1000 * MAX_CLOCK.incrementSeconds)),
});

/** Reads a record, and checks it against the rules. */
export const MatchSchema = v.pipe(
  v.object({
    game: v.object({
      size: Count,
      rule: v.picklist(RULES),
      moves: indivisible(v.pipe(v.array(v.union([Count, v.literal(PASS)])), v.maxLength(MOST_MOVES))),
    }),
    black: SeatName,
    ...STORED_OPENING_ENTRIES,
    isVacant: v.optional(v.boolean()),
    clock: v.optional(v.object({ ...TimeControlSchema.entries, leftMs: v.object({ one: Count, two: Count }) })),
    offer: v.optional(v.object({ kind: v.picklist(OFFERS), seat: SeatName })),
    withdrawal: v.optional(v.object({ kind: v.picklist(WITHDRAWALS), seat: SeatName })),
    isDrawAgreed: v.optional(v.boolean()),
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const match = openMatch(dataset.value);
    if (match.ok) return match.value;
    addIssue({ message: match.error.code });
    return NEVER;
  }),
);
