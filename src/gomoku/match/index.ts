export {
  type Action,
  type ActionError,
  act,
  canUndo,
  colourOf,
  type Match,
  type MatchRecord,
  openMatch,
  otherSeat,
  recordOf,
  SEATS,
  type Seat,
  seatOf,
  WITHDRAWALS,
} from './match.ts';
export { type State, stateOf } from './state.ts';
