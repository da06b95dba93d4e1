import { fail, ok, type Result } from '../../base/result.ts';
import { otherSeat, type Seat } from '../../link/seats.ts';
import { type MoveError, mayPass, type Point, type Position, pass, play } from '../rules/index.ts';
import { withIncrement, withoutIncrements } from './clock.ts';
import type { OfferKind } from './facts.ts';
import { choicesOf, type Match, matchAfter, settle, startMatch, stepsTaken } from './match.ts';
import { type OpeningFault, openingFaultOf } from './openings/faults.ts';
import type { Answer, Choice } from './openings/opening.ts';

/** What takes a step of the match. A `move` also offers a fifth move, or picks one. */
export type StepAction =
  | { readonly kind: 'move'; readonly point: Point }
  | { readonly kind: 'choose'; readonly choice: Choice }
  | { readonly kind: 'pass' };

/** What a seat may ask for when the other is on another machine. `decline` also withdraws one's own offer. */
export type RemoteAction =
  | StepAction
  | { readonly kind: 'offer' | 'accept' | 'decline'; readonly offer: OfferKind }
  | { readonly kind: 'resign' | 'quit' };

/** `undo` is a takeback that needs no consent. */
export type Action = RemoteAction | { readonly kind: 'undo' };

export const TURN_ERRORS = [
  'not-your-turn',
  'nothing-to-undo',
  'no-opponent',
  'must-choose',
  'no-such-choice',
  'no-such-offer',
  'game-not-over',
  'no-pass',
] as const;
export type ActionError = MoveError | OpeningFault | { readonly code: (typeof TURN_ERRORS)[number] };

type Outcome = Result<Match, ActionError>;

export const isStep = (action: Action): action is StepAction => ['move', 'choose', 'pass'].includes(action.kind);

export const actionFor = (answer: Answer): Exclude<StepAction, { kind: 'pass' }> =>
  typeof answer === 'number' ? { kind: 'move', point: answer } : { kind: 'choose', choice: answer };

/** The one way that a seat changes a match, whether it holds a person, the computer or another machine. */
export function act(match: Match, seat: Seat, action: Action): Outcome {
  if (match.isVacant && action.kind !== 'quit') return fail({ code: match.ending ? 'game-over' : 'no-opponent' });
  switch (action.kind) {
    case 'move':
    case 'choose':
    case 'pass':
      return step(match, seat, action);
    case 'undo':
      return undo(match, seat);
    case 'offer':
      return offer(match, seat, action.offer);
    case 'accept':
      return accept(match, seat, action.offer);
    case 'decline':
      return match.offer?.kind === action.offer ? ok({ ...match, offer: undefined }) : fail({ code: 'no-such-offer' });
    default:
      if (match.ending) return fail({ code: 'game-over' });
      return ok(settle({ ...match, offer: undefined, withdrawal: { kind: action.kind, seat } }));
  }
}

/** A winning stone can be taken back, but a withdrawal is final. */
export function canUndo(match: Match, seat: Seat): boolean {
  return !match.withdrawal && !match.isDrawAgreed && stepsTaken(match).some((taken) => taken.seat === seat);
}

export function canOffer(match: Match, seat: Seat, kind: OfferKind): boolean {
  return act(match, seat, { kind: 'offer', offer: kind }).ok;
}

function step(match: Match, seat: Seat, action: StepAction): Outcome {
  const { step: due, game } = match;
  if (match.ending) return fail({ code: 'game-over' });
  if (due?.seat !== seat) return fail({ code: 'not-your-turn' });
  if (action.kind === 'choose') {
    return choicesOf(match).includes(action.choice)
      ? ok(decide(match, action.choice))
      : fail({ code: 'no-such-choice' });
  }
  if (due.kind === 'choose') return fail({ code: 'must-choose' });
  if (action.kind === 'pass') {
    return due.kind === 'move' && mayPass(game) ? ok(move(match, seat, pass(game))) : fail({ code: 'no-pass' });
  }
  const played = play(game, action.point);
  if (!played.ok) return played;
  const fault = due.kind === 'move' ? undefined : openingFaultOf(due, game, action.point);
  if (fault) return fail(fault);
  return ok(due.kind === 'offer' ? decide(match, action.point) : move(match, seat, played.value));
}

function move(match: Match, seat: Seat, game: Position): Match {
  const next = settle({ ...match, game, offer: standingOffer(match, seat) });
  return withIncrement(match, next.ending ? { ...next, offer: undefined } : next);
}

function decide(match: Match, decision: Answer): Match {
  const opening = { ...match.opening, decisions: [...match.opening.decisions, decision] };
  return withIncrement(match, settle({ ...match, opening, offer: standingOffer(match, match.toMove) }));
}

/** As at a real board, a draw is offered with one's own step, and declined by the reply. */
function standingOffer({ offer: standing }: Match, seat: Seat | undefined): Match['offer'] {
  return standing?.kind === 'draw' && standing.seat === seat ? standing : undefined;
}

/** Takes back the seat's last stone or decision, and all that came after it. */
function undo(match: Match, seat: Seat): Outcome {
  if (!canUndo(match, seat)) return fail({ code: match.withdrawal ? 'game-over' : 'nothing-to-undo' });
  const last = stepsTaken(match).findLastIndex((taken) => taken.seat === seat);
  return ok(withoutIncrements(match, matchAfter(match, last)));
}

function offer(match: Match, seat: Seat, kind: OfferKind): Outcome {
  if (kind === 'rematch' && !match.ending) return fail({ code: 'game-not-over' });
  if (kind !== 'rematch' && match.ending) return fail({ code: 'game-over' });
  if (kind === 'takeback' && !canUndo(match, seat)) return fail({ code: 'nothing-to-undo' });
  // Two takebacks that cross ask for different things, but two draws or rematches agree.
  const agrees = kind !== 'takeback' && match.offer?.kind === kind && match.offer.seat !== seat;
  return agrees ? accept(match, seat, kind) : ok({ ...match, offer: { kind, seat } });
}

function accept(match: Match, seat: Seat, kind: OfferKind): Outcome {
  if (match.offer?.kind !== kind || match.offer.seat === seat) return fail({ code: 'no-such-offer' });
  if (kind === 'takeback') return undo(match, match.offer.seat);
  if (kind === 'draw') return ok(settle({ ...match, offer: undefined, isDrawAgreed: true }));
  const { game, opening, clock } = match;
  return ok(startMatch({ ...game, first: otherSeat(opening.opener), opening: opening.name, clock }));
}
