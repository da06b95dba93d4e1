// An opening in a match's record. A free one has no field, and swap2 has the one that the first protocol gave it.
import * as v from 'valibot';
import { Count, SeatName } from '../../../link/schemas.ts';
import { otherSeat, type Seat } from '../../../link/seats.ts';
import { colourOf } from '../facts.ts';
import { OPENINGS, type OpeningState } from './index.ts';
import { type Answer, CHOICES } from './opening.ts';

export const STORED_OPENING_ENTRIES = {
  swap2: v.optional(v.object({ opener: SeatName, stones: v.picklist([3, 5]), isSettled: v.boolean() })),
  opening: v.optional(
    v.object({
      name: v.picklist(OPENINGS),
      opener: SeatName,
      decisions: v.pipe(v.array(v.union([v.picklist(CHOICES), Count])), v.readonly()),
    }),
  ),
};
export type StoredOpening = Readonly<v.InferOutput<v.ObjectSchema<typeof STORED_OPENING_ENTRIES, undefined>>>;

export function makeStoredOpening(opening: OpeningState): StoredOpening {
  const { name, opener, decisions } = opening;
  if (name !== 'swap2') return name === 'free' ? {} : { opening };
  const isSettled = decisions.some((choice) => choice !== 'two-more');
  return { swap2: { opener, stones: decisions.includes('two-more') ? 5 : 3, isSettled } };
}

export function parseStoredOpening({ swap2, opening }: StoredOpening, black: Seat): OpeningState {
  if (!swap2) return opening ?? { name: 'free', opener: black, decisions: [] };
  const { opener, stones, isSettled } = swap2;
  const decisions: Answer[] = stones === 5 ? ['two-more'] : [];
  if (isSettled) decisions.push(colourOf({ black }, stones === 5 ? opener : otherSeat(opener)));
  return { name: 'swap2', opener, decisions };
}
