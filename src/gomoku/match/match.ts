import {
  type Colour,
  fail,
  type Game,
  type GameError,
  legalPoints,
  type MoveError,
  ok,
  type Point,
  type Position,
  play,
  type Result,
  replay,
} from '../rules/index.ts';

/** A player keeps a seat for good; which colour it plays is a fact of the match. */
export const SEATS = ['one', 'two'] as const;
export type Seat = (typeof SEATS)[number];

export const WITHDRAWALS = ['resign', 'quit'] as const;

/** An end that the board does not show. */
export interface Withdrawal {
  readonly kind: (typeof WITHDRAWALS)[number];
  readonly seat: Seat;
}

/** A match as plain data, fit to store or send. */
export interface MatchRecord {
  readonly game: Game;
  readonly black: Seat;
  readonly withdrawal?: Withdrawal;
}

export type Ending =
  | { readonly reason: 'five' | Withdrawal['kind']; readonly winner: Seat }
  | { readonly reason: 'no-point-left'; readonly winner?: undefined };

/** A match known to be legal, with all that follows from its record. */
export interface Match extends MatchRecord {
  readonly game: Position;
  readonly ending: Ending | undefined;
  /** Nobody, once it has ended. */
  readonly toMove: Seat | undefined;
}

export type Action = { readonly kind: 'move'; readonly point: Point } | { readonly kind: 'undo' | Withdrawal['kind'] };

export type ActionError = MoveError | { readonly code: 'not-your-turn' | 'nothing-to-undo' };

export function otherSeat(seat: Seat): Seat {
  return seat === 'one' ? 'two' : 'one';
}

export function colourOf({ black }: MatchRecord, seat: Seat): Colour {
  return seat === black ? 'black' : 'white';
}

export function seatOf({ black }: Pick<MatchRecord, 'black'>, colour: Colour): Seat {
  return colour === 'black' ? black : otherSeat(black);
}

/** Checks a record and takes the match up where it stands. With no moves, this starts a new one. */
export function openMatch(record: MatchRecord): Result<Match, GameError | { readonly code: 'game-over' }> {
  const game = replay(record.game);
  if (!game.ok) return game;
  const match = settle(game.value, record.black);
  return record.withdrawal ? withdraw(match, record.withdrawal) : ok(match);
}

export function recordOf({ game: { size, rule, moves }, black, withdrawal }: Match): MatchRecord {
  return { game: { size, rule, moves }, black, withdrawal };
}

/** The one way that a match changes, whether the seat holds a person, the computer or another machine. */
export function act(match: Match, seat: Seat, action: Action): Result<Match, ActionError> {
  switch (action.kind) {
    case 'move':
      return move(match, seat, action.point);
    case 'undo':
      return undo(match, seat);
    default:
      return withdraw(match, { kind: action.kind, seat });
  }
}

/** A winning stone can be taken back, but a withdrawal is final. */
export function canUndo(match: Match, seat: Seat): boolean {
  return !match.withdrawal && lastMoveIndex(match, seat) >= 0;
}

function move(match: Match, seat: Seat, point: Point): Result<Match, ActionError> {
  if (match.ending) return fail({ code: 'game-over' });
  if (match.toMove !== seat) return fail({ code: 'not-your-turn' });
  const game = play(match.game, point);
  return game.ok ? ok(settle(game.value, match.black)) : game;
}

/** Takes back the seat's last stone, and any reply to it. */
function undo(match: Match, seat: Seat): Result<Match, ActionError> {
  if (!canUndo(match, seat)) return fail({ code: match.withdrawal ? 'game-over' : 'nothing-to-undo' });
  const game = replay({ ...match.game, moves: match.game.moves.slice(0, lastMoveIndex(match, seat)) });
  if (!game.ok) throw new Error(`The start of a legal game was refused as ${game.error.code}`);
  return ok(settle(game.value, match.black));
}

function withdraw(match: Match, withdrawal: Withdrawal): Result<Match, { readonly code: 'game-over' }> {
  if (match.ending) return fail({ code: 'game-over' });
  const ending = { reason: withdrawal.kind, winner: otherSeat(withdrawal.seat) };
  return ok({ ...match, withdrawal, ending, toMove: undefined });
}

function lastMoveIndex(match: Match, seat: Seat): number {
  const { board, moves } = match.game;
  return moves.findLastIndex((point) => board.stones[point] === colourOf(match, seat));
}

function settle(game: Position, black: Seat): Match {
  let ending: Ending | undefined;
  if (game.outcome?.kind === 'win') ending = { reason: 'five', winner: seatOf({ black }, game.outcome.winner) };
  // Besides a full board, this is renju with only forbidden points left for black.
  else if (legalPoints(game).length === 0) ending = { reason: 'no-point-left' };
  return { game, black, ending, toMove: ending ? undefined : seatOf({ black }, game.turn) };
}
