import type { ActionError, Area, OPENING_FAULTS } from '../match/index.ts';
import { centreOf, type Foul, makePoint, type Notation, type PointError } from '../rules/index.ts';

/** Why a request was turned down, with every point that a sentence about it needs already named. */
export type PlayRefusal =
  | { readonly code: 'malformed'; readonly asked: string; readonly example: string }
  | { readonly code: 'off-board'; readonly asked: string; readonly first: string; readonly last: string }
  | { readonly code: 'taken' | 'already-offered' | 'not-offered'; readonly asked: string }
  | { readonly code: 'outside-area'; readonly asked: string; readonly area: Area }
  | { readonly code: 'mirrors-offer'; readonly asked: string; readonly offer: string }
  | { readonly code: 'forbidden'; readonly asked: string; readonly foul: Foul }
  | {
      readonly code: Exclude<
        ActionError['code'],
        'off-board' | 'taken' | 'forbidden' | (typeof OPENING_FAULTS)[number]
      >;
    }
  | { readonly code: 'still-sending' | 'no-hint-yet' | 'no-server' | 'nothing-to-answer' | 'not-seated' };

/** `asked` is the point as it was typed, or else its name. */
export function refusalOf(
  error: ActionError | PointError,
  asked: string,
  size: number,
  notation: Notation,
): PlayRefusal {
  const name = (point: number): string => makePoint(point, size, notation);
  switch (error.code) {
    case 'malformed':
      return { code: error.code, asked, example: name(centreOf(size)) };
    case 'off-board': {
      const [first, last] = notation === 'classic' ? [0, size * size - 1] : [size * (size - 1), size - 1];
      return { code: error.code, asked, first: name(first), last: name(last) };
    }
    case 'taken':
    case 'already-offered':
    case 'not-offered':
      return { code: error.code, asked };
    case 'outside-area':
      return { ...error, asked };
    case 'mirrors-offer':
      return { code: error.code, asked, offer: name(error.offer) };
    case 'forbidden':
      return { code: error.code, asked, foul: error.foul };
    default:
      return { code: error.code };
  }
}
