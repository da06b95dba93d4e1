// What Gomoku puts in the link's envelope, as `docs/contributors/online-protocol.md` describes it.
import * as v from 'valibot';
import { PLAYER_ENTRIES, VIEW_ENTRIES } from '../../link/messages.ts';
import { Count, integerIn, SeatName } from '../../link/schemas.ts';
import {
  CHOICES,
  fitsSize,
  MatchSchema,
  OFFERS,
  OPENING_FAULTS,
  OPENINGS,
  type RemoteAction,
  TimeControlSchema,
  TURN_ERRORS,
} from '../match/index.ts';
import { DEFAULT_SIZE, largestSize, MAX_SIZE, MIN_SIZE, NOTATIONS, RULES } from '../rules/index.ts';

export const KIND = 'gomoku';
/** The second has passes, and the openings other than swap2. */
export const REVISION = 2;

export const OptionsSchema = v.pipe(
  v.object({
    rule: v.optional(v.picklist(RULES), 'freestyle'),
    size: v.optional(integerIn(MIN_SIZE, MAX_SIZE), DEFAULT_SIZE),
    opening: v.optional(v.picklist(OPENINGS), 'free'),
    clock: v.optional(TimeControlSchema),
    notation: v.optional(v.picklist(NOTATIONS), 'standard'),
  }),
  v.forward(
    v.check(({ size, notation, opening }) => size <= largestSize(notation) && fitsSize(opening, size)),
    ['size'],
  ),
);
export type OnlineOptions = v.InferInput<typeof OptionsSchema>;

export const ActionSchema: v.GenericSchema<unknown, RemoteAction> = v.variant('kind', [
  v.object({ kind: v.literal('move'), point: v.pipe(v.number(), v.integer()) }),
  v.object({ kind: v.literal('choose'), choice: v.picklist(CHOICES) }),
  v.object({ kind: v.picklist(['offer', 'accept', 'decline']), offer: v.picklist(OFFERS) }),
  v.object({ kind: v.picklist(['pass', 'resign', 'quit']) }),
]);

/** Giving up needs no knowledge of the position, and must not fail for crossing with a move. */
export function isGivingUp({ kind }: RemoteAction): boolean {
  return kind === 'resign' || kind === 'quit';
}

export const RefusalSchema = v.object({
  code: v.picklist([...TURN_ERRORS, ...OPENING_FAULTS, 'pass-unknown', 'off-board', 'taken', 'forbidden']),
  foul: v.optional(v.picklist(['overline', 'double-four', 'double-three'])),
});

/** An offer that has gone, where nothing else in the match shows why. It has `lapsed` if its maker left. */
export const EndedOfferSchema = v.object({
  kind: v.picklist(OFFERS),
  seat: SeatName,
  how: v.picklist(['declined', 'withdrawn', 'lapsed']),
});

const PlayerSchema = v.object({
  ...PLAYER_ENTRIES,
  /** Present while a game is under way, and only the other seat has a connection. */
  quitsInMs: v.optional(Count),
  /** The games that it has won, rematches included. */
  wins: Count,
});

export const ViewSchema = v.pipe(
  v.object({
    ...VIEW_ENTRIES,
    notation: v.picklist(NOTATIONS),
    match: MatchSchema,
    /** The server is charging nobody: no player has come back to the game, or nothing can be saved. */
    isClockStopped: v.optional(v.boolean()),
    /** Until the next action. */
    endedOffer: v.fallback(v.optional(EndedOfferSchema), undefined),
    players: v.object({ one: PlayerSchema, two: v.optional(PlayerSchema) }),
  }),
  v.check(({ match, notation }) => match.game.size <= largestSize(notation)),
);
export type GameView = v.InferOutput<typeof ViewSchema>;

export interface GomokuTypes {
  readonly options: OnlineOptions;
  readonly action: RemoteAction;
  readonly view: GameView;
  readonly refusal: v.InferOutput<typeof RefusalSchema>;
}
