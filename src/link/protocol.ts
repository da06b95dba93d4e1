import type * as v from 'valibot';
import type { RoomView } from './messages.ts';

/** What one kind of game puts in the envelope. */
export interface GameTypes {
  readonly options: unknown;
  readonly action: unknown;
  readonly view: RoomView;
  readonly refusal: { readonly code: string };
}

/** What a client must know of one kind of game. */
export interface GameProtocol<Game extends GameTypes> {
  readonly kind: string;
  /** 1 unless it says otherwise. */
  readonly revision?: number;
  readonly viewSchema: v.GenericSchema<unknown, Game['view']>;
  /** Its own refusals, beside those that any game may get. */
  readonly refusalSchema: v.GenericSchema<unknown, Game['refusal']>;
  /** Whether an action sent straight after this one is meant for the next turn. */
  advancesTurn(action: Game['action']): boolean;
  /** Whether it holds whatever the position, unless it is sent late. */
  fitsAnyTurn(action: Game['action']): boolean;
  /** The view without what cannot be relied on once the connection is lost. */
  offlineView(view: Game['view']): Game['view'];
}
