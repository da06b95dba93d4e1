// A game as the server keeps it. Each change makes a new one, so that a change which cannot be saved is just dropped.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import {
  act,
  afterTime,
  type Match,
  type RemoteAction,
  recordOf,
  SEATS,
  type Seat,
  settle,
  startMatch,
} from '../gomoku/match/index.ts';
import { fail, NOTATIONS, ok, type Result } from '../gomoku/rules/index.ts';
import type { CheckedRequest, Refusal } from '../link/messages.ts';
import { Count, MatchShape } from '../link/schemas.ts';

/** Enough for a few tabs on one seat, each with an action unanswered. */
const ACTIONS_REMEMBERED = 8;

const SitterShape = v.object({
  name: v.string(),
  tokenHash: v.string(),
  wins: Count,
  /** The ids of its latest actions, so that one sent twice is played once. */
  done: v.array(v.string()),
});

const GameShape = v.object({
  match: MatchShape,
  notation: v.picklist(NOTATIONS),
  turn: Count,
  /** The server's uptime when the match's clocks read as they do. */
  clockedAt: Count,
  sitters: v.object({ one: SitterShape, two: v.optional(SitterShape) }),
});
export type Game = Readonly<v.InferOutput<typeof GameShape>>;
type Sitter = v.InferOutput<typeof SitterShape>;

export function parseGame(data: string): Game | undefined {
  try {
    return v.parse(GameShape, JSON.parse(data));
  } catch {
    return undefined;
  }
}

export function makeGameData(game: Game): string {
  return JSON.stringify({ ...game, match: recordOf(game.match) });
}

/** Only this is kept, so the database gives away no seat. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

function newSitter({ name, token }: { name: string; token: string }): Sitter {
  return { name, tokenHash: hashOf(token), wins: 0, done: [] };
}

export function newGame(request: Extract<CheckedRequest, { type: 'create' }>, now: number): Game {
  const { size, rule, opening, clock, notation } = request.options;
  const match = settle({
    ...startMatch({ size, rule, clock, first: 'one', swap2: opening === 'swap2' }),
    isVacant: true,
  });
  return { match, notation, turn: 0, clockedAt: now, sitters: { one: newSitter(request) } };
}

export function seatWith({ sitters }: Game, token: string | undefined): Seat | undefined {
  const hash = token && hashOf(token);
  return hash ? SEATS.find((seat) => sitters[seat]?.tokenHash === hash) : undefined;
}

export function withGuest(game: Game, guest: { name: string; token: string }): Result<Game, Refusal> {
  if (!game.match.isVacant) return fail({ code: 'seat-taken' });
  if (game.match.ending) return fail({ code: 'game-over' });
  const match = settle({ ...game.match, isVacant: undefined });
  return ok({ ...game, match, sitters: { ...game.sitters, two: newSitter(guest) } });
}

/** With the clocks brought up to date, which may end it. */
export function gameAt(game: Game, now: number): Game {
  return { ...withMatch(game, afterTime(game.match, now - game.clockedAt)), clockedAt: now };
}

export function withAction(game: Game, seat: Seat, action: RemoteAction, id?: string): Result<Game, Refusal> {
  const match = act(game.match, seat, action);
  if (!match.ok) return match;
  const next = withMatch(game, match.value);
  if (id === undefined) return ok(next);
  return ok(withSitter(next, seat, ({ done }) => ({ done: [...done, id].slice(-ACTIONS_REMEMBERED) })));
}

function withMatch(game: Game, match: Match): Game {
  const hasMoved = match.game !== game.match.game || match.swap2 !== game.match.swap2;
  const next = { ...game, match, turn: game.turn + Number(hasMoved) };
  const winner = game.match.ending || match.isVacant ? undefined : match.ending?.winner;
  return winner ? withSitter(next, winner, ({ wins }) => ({ wins: wins + 1 })) : next;
}

function withSitter(game: Game, seat: Seat, change: (sitter: Sitter) => Partial<Sitter>): Game {
  const sitter = game.sitters[seat];
  return sitter ? { ...game, sitters: { ...game.sitters, [seat]: { ...sitter, ...change(sitter) } } } : game;
}
