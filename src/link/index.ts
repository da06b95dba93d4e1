export { clockNow, type Failure, LinkClient, type LinkOptions, type LinkState } from './client.ts';
export type { Socket } from './connection.ts';
export {
  DEFAULT_PORT,
  type Invitation,
  LINK_PATH,
  makeInvitation,
  newSecret,
  parseBase,
  parseCode,
  parseInvitation,
} from './invitation.ts';
export { GRACE_MS, LIMITS, OPENINGS } from './limits.ts';
export type { GameOptions, GameView, Player, Refusal } from './messages.ts';
export { cleanName, isShortEnough } from './names.ts';
