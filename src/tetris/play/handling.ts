// Handling as players give it.
import * as v from 'valibot';
import { type Handling, MOST_HANDLING, USUAL_HANDLING } from './terms.ts';

const upTo = (most: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

/** The times may have a fraction, since other games count in frames of 16.7 ms. */
export const HandlingSchema = v.object({
  das: upTo(MOST_HANDLING.das),
  arr: upTo(MOST_HANDLING.arr),
  softDrop: v.pipe(upTo(MOST_HANDLING.softDrop), v.integer()),
});

/** As a setting, where each has its own default. */
export const ChosenHandlingSchema = v.object({
  das: v.optional(HandlingSchema.entries.das, USUAL_HANDLING.das),
  arr: v.optional(HandlingSchema.entries.arr, USUAL_HANDLING.arr),
  softDrop: v.optional(HandlingSchema.entries.softDrop, USUAL_HANDLING.softDrop),
});

/** As a keyboard of any country types it, with its unit or without. Undefined if it is not a value that `name` takes. */
export function parseHandling(name: keyof Handling, typed: string): number | undefined {
  const digits = typed
    .normalize('NFKC')
    .trim()
    .replace(name === 'softDrop' ? /\s*[x×]$/i : /\s*ms$/i, '')
    // Before three digits, a comma may be marking thousands.
    .replace(/。|,(?=\d{0,2}$)/, '.');
  const value = Number(digits);
  return /^[\d.]+$/.test(digits) && v.is(HandlingSchema.entries[name], value) ? value : undefined;
}
