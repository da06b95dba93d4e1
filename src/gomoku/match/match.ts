import { fail, ok, type Result } from '../../base/result.ts';
import { otherSeat, type Seat } from '../../link/seats.ts';
import {
  colourOfMove,
  type Game,
  type GameError,
  hasLegalPoint,
  legalPoints,
  PASS,
  type Point,
  type Position,
  play,
  replay,
} from '../rules/index.ts';
import { type MatchFacts, seatOf, type TimeControl, type Withdrawal } from './facts.ts';
import { openingFaultOf } from './openings/faults.ts';
import { fitsSize, followOpening, isDecision, type OpeningName, type OpeningState } from './openings/index.ts';
import type { Answer, Choice, OpeningStep } from './openings/opening.ts';
import { makeStoredOpening, parseStoredOpening, type StoredOpening } from './openings/stored.ts';

export type Ending =
  | { readonly reason: 'five' | Withdrawal['kind']; readonly winner: Seat }
  | { readonly reason: 'no-point-left' | 'agreement' | 'passes'; readonly winner?: undefined };

/** What a seat has to do: a step of the opening, or an ordinary move. */
export type MatchStep = OpeningStep | { readonly kind: 'move'; readonly seat: Seat };

export type TakenStep = MatchStep & { readonly answer: Answer };

/** A match as plain data, fit to store or send. */
export interface MatchRecord extends MatchFacts, StoredOpening {
  readonly game: Game;
  readonly black: Seat;
}

/** All the rest of a match follows from this. */
interface MatchBasis extends MatchFacts {
  readonly game: Position;
  readonly opening: OpeningState;
}

/** A match known to be legal, with all that follows from its record. */
export interface Match extends MatchBasis {
  /** While `isOpening`, this may yet change. */
  readonly black: Seat;
  /** The opening has steps left, though the match may have ended before them. */
  readonly isOpening: boolean;
  readonly ending: Ending | undefined;
  /** None, while a seat is vacant or once the match has ended. */
  readonly step: MatchStep | undefined;
  /** The seat of that step. */
  readonly toMove: Seat | undefined;
}

export type MatchError = GameError | { readonly code: 'game-over' | 'bad-opening' };

export interface MatchTerms extends Omit<Game, 'moves'> {
  /** Places the first stone. */
  readonly first: Seat;
  readonly opening?: OpeningName;
  readonly clock?: TimeControl;
}

/** Throws on a size or rule that does not exist, or on an opening that does not fit the size. */
export function startMatch({ size, rule, first, opening = 'free', clock }: MatchTerms): Match {
  const game = replay({ size, rule, moves: [] });
  if (!game.ok) throw new RangeError(`There is no ${rule} game of size ${size}`);
  if (!fitsSize(opening, size)) throw new RangeError(`The opening ${opening} does not fit a board of size ${size}`);
  return settle({
    game: game.value,
    opening: { name: opening, opener: first, decisions: [] },
    clock: clock && { ...clock, leftMs: { one: clock.initialMs, two: clock.initialMs } },
  });
}

/** Checks a record and takes the match up where it stands. With no moves, this starts a new one. */
export function openMatch(record: MatchRecord): Result<Match, MatchError> {
  return checkMatch(record.game, parseStoredOpening(record, record.black), record);
}

/** The match that these moves and decisions make, if the rules and the opening allow them. */
export function checkMatch(played: Game, opening: OpeningState, facts: MatchFacts = {}): Result<Match, MatchError> {
  const game = replay(played);
  if (!game.ok) return game;
  if (game.value.outcome && (facts.withdrawal || facts.isDrawAgreed)) return fail({ code: 'game-over' });
  if (!keepsTo(opening, game.value)) return fail({ code: 'bad-opening' });
  return ok(settle({ ...facts, game: game.value, opening }));
}

function keepsTo(opening: OpeningState, game: Position): boolean {
  const { taken, next, stones, decisions } = followOpening(opening, game.moves);
  const hasSkipped = decisions < opening.decisions.length || (next && stones < game.moves.length);
  if (hasSkipped || !fitsSize(opening.name, game.size)) return false;
  let position = positionAfter(game, 0);
  return taken.every((step) => {
    if (typeof step.answer !== 'number') return true;
    const played = play(position, step.answer);
    if (!played.ok || openingFaultOf(step, position, step.answer)) return false;
    if (!isDecision(step)) position = played.value;
    return true;
  });
}

function positionAfter(game: Position, moves: number): Position {
  const earlier = replay({ ...game, moves: game.moves.slice(0, moves) });
  if (!earlier.ok) throw new Error(`The start of a legal game was refused as ${earlier.error.code}`);
  return earlier.value;
}

/** As it stood after so many of its steps, with nothing offered and nobody withdrawn. The clocks are not put back. */
export function matchAfter(match: Match, steps: number): Match {
  const decided = stepsTaken(match).slice(0, steps).filter(isDecision).length;
  const opening = { ...match.opening, decisions: match.opening.decisions.slice(0, decided) };
  return settle({ game: positionAfter(match.game, steps - decided), opening, clock: match.clock });
}

export function recordOf(match: Match): MatchRecord {
  const { size, rule, moves } = match.game;
  return { game: { size, rule, moves }, black: match.black, ...makeStoredOpening(match.opening), ...factsOf(match) };
}

/** Works out what follows from a game and an opening that are known to be legal. */
export function settle(basis: MatchBasis): Match {
  const { game, opening } = basis;
  const { next, black } = followOpening(opening, game.moves);
  const ending = endingOf(basis, black);
  const step: MatchStep | undefined =
    ending || basis.isVacant ? undefined : (next ?? { kind: 'move', seat: seatOf({ black }, game.turn) });
  // The spread is last, since Node 20 is slow to add fields after one.
  return { game, opening, black, isOpening: next !== undefined, ending, step, toMove: step?.seat, ...factsOf(basis) };
}

/** What the seat to move must choose from. Empty when it has anything else to do. */
export function choicesOf({ step }: Match): readonly Choice[] {
  return step?.kind === 'choose' ? step.choices : [];
}

/** Where the seat to move may place a stone, or offer one. */
export function allowedPoints({ step, game }: Match): Point[] {
  if (!step || step.kind === 'choose') return [];
  return legalPoints(game).filter((point) => step.kind === 'move' || !openingFaultOf(step, game, point));
}

/** No swap lies ahead. */
export function hasFinalColours({ opening, game }: Match): boolean {
  const { next } = followOpening(opening, game.moves);
  return next?.kind === 'place' ? next.aim === 'strong' : next?.kind !== 'choose';
}

/** How many of the stones on the board were placed by steps of the opening. */
export function openingStonesOf({ opening, game }: Match): number {
  return followOpening(opening, game.moves).stones;
}

/** One for each stone and each decision so far, in order. */
export function stepsTaken(match: Match): TakenStep[] {
  const { taken, stones } = followOpening(match.opening, match.game.moves);
  const moves = match.game.moves.map(
    (answer, index): TakenStep => ({ kind: 'move', seat: seatOf(match, colourOfMove(index)), answer }),
  );
  return [...taken, ...moves.slice(stones)];
}

function factsOf({ isVacant, clock, offer, withdrawal, isDrawAgreed }: MatchFacts): MatchFacts {
  return { isVacant, clock, offer, withdrawal, isDrawAgreed };
}

function endingOf({ game, withdrawal, isDrawAgreed }: MatchBasis, black: Seat): Ending | undefined {
  if (withdrawal) return { reason: withdrawal.kind, winner: otherSeat(withdrawal.seat) };
  if (isDrawAgreed) return { reason: 'agreement' };
  if (game.outcome?.kind === 'win') return { reason: 'five', winner: seatOf({ black }, game.outcome.winner) };
  if (game.outcome && game.moves.at(-1) === PASS) return { reason: 'passes' };
  // Besides a full board, this is renju with only forbidden points left for black.
  return hasLegalPoint(game) ? undefined : { reason: 'no-point-left' };
}
