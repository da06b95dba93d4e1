// A match as plain data, fit to store or send.
import type { Colour, Game } from '../rules/index.ts';

/** A player keeps a seat for good; which colour it plays is a fact of the match. */
export const SEATS = ['one', 'two'] as const;
export type Seat = (typeof SEATS)[number];

export const WITHDRAWALS = ['resign', 'quit', 'time'] as const;
export const OFFERS = ['draw', 'takeback', 'rematch'] as const;
export type OfferKind = (typeof OFFERS)[number];

/** A seat has lost in a way that the board does not show. */
export interface Withdrawal {
  readonly kind: (typeof WITHDRAWALS)[number];
  readonly seat: Seat;
}

/** It waits for the other seat's answer. */
export interface Offer {
  readonly kind: OfferKind;
  readonly seat: Seat;
}

/** In the swap2 opening, one seat lays out stones of both colours, and then the other picks a colour. */
export interface Swap2 {
  /** Lays out the first three. */
  readonly opener: Seat;
  /** Five, once the other seat has chosen to add two and hand the choice back. */
  readonly stones: 3 | 5;
  readonly isSettled: boolean;
}

export interface TimeControl {
  readonly initialMs: number;
  /** Gained at the end of each turn. */
  readonly incrementMs: number;
}

export interface Clock extends TimeControl {
  readonly leftMs: Readonly<Record<Seat, number>>;
}

export interface MatchRecord {
  readonly game: Game;
  /** Until swap2 is settled, this is its opener. */
  readonly black: Seat;
  /** Nobody has taken seat two yet. */
  readonly isVacant?: boolean;
  readonly swap2?: Swap2;
  readonly clock?: Clock;
  readonly offer?: Offer;
  readonly withdrawal?: Withdrawal;
  readonly isDrawAgreed?: boolean;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 'one' ? 'two' : 'one';
}

export function colourOf({ black }: Pick<MatchRecord, 'black'>, seat: Seat): Colour {
  return seat === black ? 'black' : 'white';
}

export function seatOf({ black }: Pick<MatchRecord, 'black'>, colour: Colour): Seat {
  return colour === 'black' ? black : otherSeat(black);
}
