import type { RemoteAction } from '../gomoku/match/index.ts';
import { Connection, type Socket } from './connection.ts';
import { Errands, type Keeper } from './errands.ts';
import { socketAddress } from './invitation.ts';
import { type CheckedReply, type GameOptions, type GameView, PROTOCOL, type Refusal } from './messages.ts';
import { type Failure, isGone, type LinkState } from './state.ts';

export interface LinkOptions {
  /** The app's address, ending in `/`. */
  readonly base: string;
  /** From `newSecret`. Store it before starting: it is the only way back to a seat. */
  readonly token: string;
  /** A game to open, as its player if the token has a seat and else as a watcher, or a game to create. */
  readonly target: { readonly code: string } | { readonly options: GameOptions; readonly name: string };
  /** Keep trying even if the first attempt fails, as for a game that this player is known to be in. */
  readonly isResuming?: boolean;
  /** Keeps each action until it is answered. Those that it has for this token are sent first. */
  readonly outbox?: Keeper;
  readonly openSocket: (address: string) => Socket;
  readonly onChange: (state: LinkState) => void;
}

const RETRY_MS = { first: 250, longest: 2000 };
/** An action with no answer after this long is shown as unsent. */
const LATE_MS = 1000;
const OPENING_ID = 'opening';
/** Refusals that say nothing against the game itself. */
const PASSING = new Set([
  'too-many-connections',
  'too-many-tries',
  'too-fast',
  'server-full',
  'game-crowded',
  'game-elsewhere',
  'disk-full',
  'storage-failed',
]);

/** One game on a server, through any number of connections. What it sends is sent again until it is answered. */
export class LinkClient {
  #state: LinkState;
  readonly #options: LinkOptions;
  readonly #errands: Errands;
  #connection: Connection | undefined;
  /** The request that this connection has yet to answer. */
  #awaited: string | undefined;
  #lateness: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = RETRY_MS.first;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#errands = new Errands(options.token, options.outbox);
    const { actions, isLate } = this.#errands;
    this.#state = { status: 'connecting', receivedAt: 0, pending: actions, isLate };
    this.#connect();
  }

  get state(): LinkState {
    return this.#state;
  }

  /** Takes seat two. Resolves with the reason if that is refused. */
  sit(name: string): Promise<Failure | undefined> {
    return this.#ask(() => this.#errands.sit(name));
  }

  /** Resolves once the action is on the server's disk and in `state`, or else with the reason why not. */
  act(action: RemoteAction): Promise<Failure | undefined> {
    return this.#ask(() => this.#errands.act(action, this.#state.game?.turn ?? 0));
  }

  /** Checks the connection now, as when the page or the network has just come back. */
  nudge(): void {
    if (this.#connection) this.#connection.probe();
    else if (this.#state.status === 'reconnecting') this.#connect();
  }

  /** Leaves without quitting: the seat waits, and what is unanswered stays in the outbox. */
  close(): void {
    this.#stop({ code: 'closed' });
  }

  #ask(enqueue: () => Promise<Failure | undefined>): Promise<Failure | undefined> {
    if (this.#state.status === 'stopped') return Promise.resolve(this.#state.failure);
    const outcome = enqueue();
    if (this.#state.status === 'online') this.#sendNext();
    else this.#errands.markLate();
    this.#update({});
    return outcome;
  }

  #sendNext(): void {
    const request = this.#errands.next;
    if (!request || this.#awaited) return;
    this.#awaited = request.id;
    this.#connection?.send(request);
    this.#lateness = setTimeout(() => {
      this.#errands.markLate();
      this.#update({});
    }, LATE_MS);
  }

  #stopAwaiting(): void {
    this.#awaited = undefined;
    clearTimeout(this.#lateness);
  }

  #connect(): void {
    clearTimeout(this.#retry);
    this.#connection = new Connection(this.#options.openSocket(socketAddress(this.#options.base)), {
      onReply: (reply) => this.#receive(reply),
      onLoss: (cause, error) => {
        if (cause === 'garbled') this.#stop({ code: 'garbled' });
        else this.#retryOrStop({ code: 'unreachable', error });
      },
    });
  }

  #receive(reply: CheckedReply): void {
    if (reply.type === 'hello') {
      if (reply.protocol === PROTOCOL) this.#openGame(reply.base);
      else this.#stop({ code: 'other-version' });
    } else if (reply.type === 'game') {
      this.#update({ game: reply.game, receivedAt: Date.now() });
    } else if (reply.id !== undefined && reply.id !== OPENING_ID) {
      if (reply.id !== this.#awaited) return;
      this.#stopAwaiting();
      const dropped = this.#errands.answer(reply.type === 'refused' ? refusalIn(reply) : undefined);
      this.#sendNext();
      this.#update(dropped ? { dropped } : {});
    } else if (reply.type === 'done') {
      this.#retryMs = RETRY_MS.first;
      this.#sendNext();
      this.#update({ status: 'online', lostAt: undefined });
    } else if (PASSING.has(reply.code)) {
      this.#retryOrStop(refusalIn(reply));
    } else {
      this.#stop(refusalIn(reply));
    }
  }

  #openGame(invitationBase: string | undefined): void {
    const { token, target } = this.#options;
    const wanted = this.#state.game ?? target;
    this.#connection?.send(
      'code' in wanted
        ? { type: 'open', id: OPENING_ID, token, code: wanted.code }
        : { type: 'create', id: OPENING_ID, token, ...wanted },
    );
    this.#update({ invitationBase });
  }

  #retryOrStop(failure: Failure): void {
    if (!this.#state.game && !this.#options.isResuming) {
      this.#stop(failure);
      return;
    }
    this.#hangUp();
    // The scatter keeps a classroom from coming back all at once.
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(RETRY_MS.longest, 2 * this.#retryMs);
    this.#errands.markLate();
    const { game, lostAt = Date.now() } = this.#state;
    this.#update({ status: 'reconnecting', lostAt, game: game && withoutRematchOffer(game) });
  }

  #stop(failure: Failure): void {
    if (this.#state.status === 'stopped') return;
    this.#hangUp();
    const { game } = this.#state;
    const dropped = isGone(failure) ? this.#errands.drop(failure) : undefined;
    this.#errands.suspend(failure);
    this.#update({ status: 'stopped', failure, game: game && withoutRematchOffer(game), ...(dropped && { dropped }) });
  }

  #hangUp(): void {
    this.#stopAwaiting();
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = undefined;
  }

  #update(change: Partial<LinkState>): void {
    this.#state = { ...this.#state, ...change, pending: this.#errands.actions, isLate: this.#errands.isLate };
    this.#options.onChange(this.#state);
  }
}

function refusalIn({ code, foul, field }: Refusal): Refusal {
  return { code, foul, field };
}

/** Ours lapses with the connection, and the opponent's cannot be known to stand. */
function withoutRematchOffer(game: GameView): GameView {
  return game.match.offer?.kind === 'rematch' ? { ...game, match: { ...game.match, offer: undefined } } : game;
}
