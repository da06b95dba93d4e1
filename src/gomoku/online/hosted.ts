// Gomoku on a server: a match, with the time that it has yet to be charged, its turn numbers and the wins so far.
import * as v from 'valibot';
import { fail, ok, type Result } from '../../base/result.ts';
import type { HostedGame, RoomContext } from '../../link/hosted-game.ts';
import { Count } from '../../link/schemas.ts';
import { otherSeat, type Seat } from '../../link/seats.ts';
import {
  type ActionError,
  act,
  afterTime,
  type Match,
  MatchSchema,
  type RemoteAction,
  recordOf,
  runningClock,
  settle,
  startMatch,
} from '../match/index.ts';
import { NOTATIONS, PASS } from '../rules/index.ts';
import { forfeitingSeat, graceLeftMs } from './forfeit.ts';
import {
  ActionSchema,
  EndedOfferSchema,
  type GomokuTypes,
  isGivingUp,
  KIND,
  OptionsSchema,
  REVISION,
} from './messages.ts';

const Tally = v.object({ wins: Count });

const StateSchema = v.object({
  match: MatchSchema,
  notation: v.picklist(NOTATIONS),
  turn: Count,
  /** The uptime at which the match's clocks read as they do. */
  clockedAt: Count,
  /** While this is set, the clocks stand. */
  stoppedAt: v.optional(v.number()),
  endedOffer: v.optional(EndedOfferSchema),
  players: v.object({ one: Tally, two: v.optional(Tally, { wins: 0 }) }),
});
type HostedMatch = Readonly<v.InferOutput<typeof StateSchema>>;
type CheckedOptions = v.InferOutput<typeof OptionsSchema>;

export const hostedGomoku: HostedGame<HostedMatch, CheckedOptions, RemoteAction, GomokuTypes['refusal']> = {
  kind: KIND,
  optionsSchema: OptionsSchema,
  actionSchema: ActionSchema,

  create: ({ notation, ...terms }, now) => ({
    match: settle({ ...startMatch({ ...terms, first: 'one' }), isVacant: true }),
    notation,
    turn: 0,
    clockedAt: now,
    players: { one: { wins: 0 }, two: { wins: 0 } },
  }),
  start: (state) => ({ ...state, match: settle({ ...state.match, isVacant: undefined }) }),
  act(state, seat, action, { now, knowsRevision }) {
    const next = withAction(clocked(state, now), seat, action);
    // A pass would shut an older client out of a game that it has begun.
    const isRaised = next.ok && revisionOf(next.value) > revisionOf(state);
    return isRaised && !knowsRevision(otherSeat(seat), REVISION) ? fail({ code: 'pass-unknown' }) : next;
  },
  revisionOf,
  fitsAnyTurn: isGivingUp,
  lapse,

  status: ({ match, turn, stoppedAt }) => ({
    stage: match.ending ? 'over' : match.isVacant ? 'waiting' : 'playing',
    turn,
    isTimed: runningClock(match) !== undefined && stoppedAt === undefined,
  }),
  view(state, { now, isPaused, presence }) {
    const { match, notation, endedOffer, stoppedAt, players } = state;
    const player = (seat: Seat) => ({ wins: players[seat].wins, quitsInMs: graceLeftMs(match, presence, seat, now) });
    return {
      notation,
      // Running out of time ends a game only once that is saved.
      match: { ...recordOf(match), clock: afterTime(match, unchargedMs(state, now)).clock },
      isClockStopped: (runningClock(match) && (isPaused || stoppedAt !== undefined)) || undefined,
      endedOffer,
      players: { one: player('one'), two: player('two') },
    };
  },
  serialize: (state) => ({ ...state, match: recordOf(state.match) }),
  parse(stored) {
    const { success, output } = v.safeParse(StateSchema, stored);
    return success ? output : undefined;
  },
};

function revisionOf({ match: { opening, game } }: HostedMatch): number {
  return (opening.name === 'free' || opening.name === 'swap2') && !game.moves.includes(PASS) ? 1 : REVISION;
}

function lapse(state: HostedMatch, { now, presence }: RoomContext): HostedMatch | undefined {
  const { match, stoppedAt } = state;
  const { offer, clock } = match;
  // Any other offer belongs to a position, and waits with the seat of its maker.
  if (offer?.kind === 'rematch' && !presence.seats.includes(offer.seat)) {
    return { ...state, match: { ...match, offer: undefined }, endedOffer: { ...offer, how: 'lapsed' } };
  }
  const thinker = runningClock(match);
  // A clock that stopped with its last server goes on when a player is back, and not for a watcher.
  const isResuming = stoppedAt !== undefined && presence.seats.length > 0;
  if (thinker && clock && (isResuming || clock.leftMs[thinker] <= unchargedMs(state, now))) return clocked(state, now);
  const absentee = forfeitingSeat(match, presence, now);
  const quit = absentee && withAction(clocked(state, now), absentee, { kind: 'quit' });
  return quit?.ok ? quit.value : undefined;
}

/** The time that the player to move has yet to be charged. */
function unchargedMs({ clockedAt, stoppedAt }: HostedMatch, now: number): number {
  return Math.max(0, (stoppedAt ?? now) - clockedAt);
}

/** With the clocks brought up to date, which may end the match, and running. */
function clocked(state: HostedMatch, now: number): HostedMatch {
  return { ...withMatch(state, afterTime(state.match, unchargedMs(state, now))), clockedAt: now, stoppedAt: undefined };
}

function withAction(state: HostedMatch, seat: Seat, action: RemoteAction): Result<HostedMatch, ActionError> {
  const match = act(state.match, seat, action);
  if (!match.ok) return match;
  const offer = action.kind === 'decline' ? state.match.offer : undefined;
  return ok({
    ...withMatch(state, match.value),
    endedOffer: offer && { ...offer, how: offer.seat === seat ? 'withdrawn' : 'declined' },
  });
}

function withMatch(state: HostedMatch, match: Match): HostedMatch {
  const { match: before, turn, players } = state;
  const hasMoved = match.game !== before.game || match.opening !== before.opening;
  const winner = before.ending || match.isVacant ? undefined : match.ending?.winner;
  return {
    ...state,
    match,
    turn: turn + Number(hasMoved),
    players: winner ? { ...players, [winner]: { wins: players[winner].wins + 1 } } : players,
  };
}
