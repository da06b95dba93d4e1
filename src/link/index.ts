export { clockNow, type Failure, LinkClient, type LinkOptions, type LinkState } from './client.ts';
export {
  LINK_PATH,
  makeInvitation,
  newSecret,
  parseCode,
  parseInvitation,
} from './invitation.ts';
export { GRACE_MS, LIMITS, OPENINGS } from './limits.ts';
export type { GameOptions, GameView } from './messages.ts';
export { cleanName, isShortEnough } from './names.ts';
