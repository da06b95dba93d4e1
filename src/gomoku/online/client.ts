// The link's client, outbox and invitations, for Gomoku.
import { type ClientOptions, RoomClient } from '../../link/client.ts';
import { invitationTo } from '../../link/invitation.ts';
import { ActionOutbox, outboxSchema, type StoredOutbox } from '../../link/outbox.ts';
import type { GameProtocol } from '../../link/protocol.ts';
import type { ClientFailure, ClientState, DroppedActions } from '../../link/state.ts';
import { isStep, type RemoteAction } from '../match/index.ts';
import { ActionSchema, type GomokuTypes, isGivingUp, KIND, REVISION, RefusalSchema, ViewSchema } from './messages.ts';

const GOMOKU_PROTOCOL: GameProtocol<GomokuTypes> = {
  kind: KIND,
  revision: REVISION,
  viewSchema: ViewSchema,
  refusalSchema: RefusalSchema,
  advancesTurn: isStep,
  fitsAnyTurn: isGivingUp,
  // Our offer of a rematch lapses with the connection, and the opponent's cannot be known to stand.
  offlineView: (game) =>
    game.match.offer?.kind === 'rematch' ? { ...game, match: { ...game.match, offer: undefined } } : game,
};

export type GomokuClientOptions = ClientOptions<GomokuTypes>;
export type GomokuClientState = ClientState<GomokuTypes>;
export type Failure = ClientFailure<GomokuTypes>;
export type Dropped = DroppedActions<GomokuTypes>;

export class GomokuClient extends RoomClient<GomokuTypes> {
  constructor(options: GomokuClientOptions) {
    super(GOMOKU_PROTOCOL, options);
  }
}

export const OutboxSchema = outboxSchema(ActionSchema);
export type OutboxData = StoredOutbox<RemoteAction>;
export class Outbox extends ActionOutbox<RemoteAction> {}

export function makeInvitation(base: string, code: string): string {
  return invitationTo(KIND, base, code);
}
