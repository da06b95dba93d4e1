export { type Action, type ActionError, act, canOffer, canUndo, type RemoteAction, TURN_ERRORS } from './actions.ts';
export { afterTime, MAX_CLOCK, makeTimeControl, makeTimeLeft, parseTimeControl, runningClock } from './clock.ts';
export { CHOICES, type Match, openMatch, recordOf, settle, startMatch } from './match.ts';
export {
  colourOf,
  type MatchRecord,
  OFFERS,
  type OfferKind,
  otherSeat,
  SEATS,
  type Seat,
  seatOf,
  type TimeControl,
  WITHDRAWALS,
} from './record.ts';
export { type State, stateOf } from './state.ts';
