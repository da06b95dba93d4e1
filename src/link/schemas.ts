// The shapes that messages and the server's database have in common.
import * as v from 'valibot';
import { MAX_CLOCK, OFFERS, openMatch, SEATS, WITHDRAWALS } from '../gomoku/match/index.ts';
import { MAX_SIZE, RULES } from '../gomoku/rules/index.ts';
import { CODE_FORM } from './invitation.ts';

export const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const Count = between(0, Number.MAX_SAFE_INTEGER);
export const Code = v.pipe(v.string(), v.regex(CODE_FORM));
export const SeatName = v.picklist(SEATS);

export const TimeControlShape = v.object({
  initialMs: between(1000, 60_000 * MAX_CLOCK.minutes),
  incrementMs: between(0, 1000 * MAX_CLOCK.incrementSeconds),
});

/** An offer that has gone, where nothing else in the match shows why. It has `lapsed` if its maker left. */
export const EndedOfferShape = v.object({
  kind: v.picklist(OFFERS),
  seat: SeatName,
  how: v.picklist(['declined', 'withdrawn', 'lapsed']),
});

/** Reads a record, and checks it against the rules. */
export const MatchShape = v.pipe(
  v.object({
    game: v.object({
      size: Count,
      rule: v.picklist(RULES),
      moves: v.pipe(v.array(Count), v.maxLength(MAX_SIZE * MAX_SIZE)),
    }),
    black: SeatName,
    isVacant: v.optional(v.boolean()),
    swap2: v.optional(v.object({ opener: SeatName, stones: v.picklist([3, 5]), isSettled: v.boolean() })),
    clock: v.optional(v.object({ ...TimeControlShape.entries, leftMs: v.object({ one: Count, two: Count }) })),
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
