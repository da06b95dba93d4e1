// What a client knows of its game, and what follows from that.
import { act, afterTime, type Match, type RemoteAction, runningClock, type Seat } from '../gomoku/match/index.ts';
import type { GameView, Refusal } from './messages.ts';

/** Why a client has stopped for good. With `unreachable`, `error` is the socket's own, if it gave one. */
export type Failure =
  Refusal | { readonly code: 'unreachable' | 'garbled' | 'other-version' | 'closed'; readonly error?: unknown };

/** The game will not be had from this server by trying again. */
export function isGone({ code }: { readonly code: string }): boolean {
  return code === 'no-such-game' || code === 'game-damaged';
}

/** An action that will never be played, and those that were to follow it. */
export interface Dropped {
  readonly actions: readonly RemoteAction[];
  readonly failure: Failure;
  /** The player may have long stopped watching for the answer. */
  readonly wasLate: boolean;
}

export interface LinkState {
  /** `connecting` is the first attempt only. After that it keeps `reconnecting`, and still has the game to show. */
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'stopped';
  readonly failure?: Failure;
  readonly game?: GameView;
  /** When the game was received, by `Date.now`. Its times count down from then. */
  readonly receivedAt: number;
  /** When the connection was lost, while it is. */
  readonly lostAt?: number;
  /** The address to put in an invitation. Undefined when the server listens only on its own machine. */
  readonly invitationBase?: string;
  /** Sent or waiting to be, and not known to be on the server's disk. */
  readonly pending: readonly RemoteAction[];
  /** What is pending has no connection to go by, or has had no answer for a second. */
  readonly isLate?: boolean;
  /** The latest, as a new object each time. */
  readonly dropped?: Dropped;
}

/** The seat that the server is charging. A lost connection does not stop that. */
export function chargedSeat({ game }: LinkState): Seat | undefined {
  return game && !game.isClockStopped ? runningClock(game.match) : undefined;
}

/** The clocks as they should read now. Only the server ends a game, so this shows 0 and waits. */
export function clockNow(state: LinkState, now = Date.now()): Match['clock'] {
  const { game, receivedAt } = state;
  return game && afterTime(game.match, chargedSeat(state) ? Math.max(0, now - receivedAt) : 0).clock;
}

/** The match once the pending stones are placed. One that the server has already placed, or will refuse, is left out. */
export function expectedMatch({ match, seat }: GameView, pending: readonly RemoteAction[]): Match {
  return pending.reduce((expected, action) => {
    const next = seat && action.kind === 'move' ? act(expected, seat, action) : undefined;
    return next?.ok ? next.value : expected;
  }, match);
}

/** The offer on the table has our answer, which is on its way. */
export function hasAnswered({ pending }: LinkState): boolean {
  return pending.some(({ kind }) => kind === 'accept' || kind === 'decline');
}

/** An offer that was declined, withdrawn or lapsed between these two views. */
export function newlyEndedOffer(before: GameView, { endedOffer }: GameView): GameView['endedOffer'] {
  return JSON.stringify(endedOffer) === JSON.stringify(before.endedOffer) ? undefined : endedOffer;
}
