import { afterTime, type Match, type RemoteAction } from '../gomoku/match/index.ts';
import { Connection, type Socket } from './connection.ts';
import { newSecret, socketAddress } from './invitation.ts';
import {
  type CheckedReply,
  type GameOptions,
  type GameView,
  PROTOCOL,
  type Refusal,
  type Request,
} from './messages.ts';

/** Why a client has stopped for good. With `unreachable`, `error` is the socket's own, if it gave one. */
export type Failure =
  Refusal | { readonly code: 'unreachable' | 'garbled' | 'other-version' | 'closed'; readonly error?: unknown };

export interface LinkState {
  /** `connecting` is the first attempt only. After that it keeps `reconnecting`, and still has the game to show. */
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'stopped';
  readonly failure?: Failure;
  readonly game?: GameView;
  /** When the game was received, by `Date.now`. Its times count down from then. */
  readonly receivedAt: number;
  /** When the connection was lost, while it is. */
  readonly lostAt?: number;
  /** The address to put in an invitation. Undefined when the server listens only on its own machine. */
  readonly invitationBase?: string;
  /** Sent or waiting to be, and not yet on the server's disk. */
  readonly pending: readonly RemoteAction[];
}

export interface LinkOptions {
  /** The app's address, ending in `/`. */
  readonly base: string;
  /** From `newSecret`. Store it before starting: it is the only way back to a seat. */
  readonly token: string;
  /** A game to open, as its player if the token has a seat and else as a watcher, or a game to create. */
  readonly target: { readonly code: string } | { readonly options: GameOptions; readonly name: string };
  /** Keep trying even if the first attempt fails, as for a game that this player is known to be in. */
  readonly isResuming?: boolean;
  readonly openSocket: (address: string) => Socket;
  readonly onChange: (state: LinkState) => void;
}

interface Errand {
  readonly request: Request;
  readonly finish: (failure: Failure | undefined) => void;
}

const RETRY_MS = { first: 250, longest: 2000 };
const OPENING_ID = 'opening';
/** Refusals that say nothing against the game itself. */
const PASSING = new Set(['too-many-connections', 'too-many-tries', 'too-fast', 'server-full', 'game-crowded']);

/** One game on a server, through any number of connections. What it sends is sent again until it is answered. */
export class LinkClient {
  #state: LinkState = { status: 'connecting', receivedAt: 0, pending: [] };
  readonly #options: LinkOptions;
  readonly #errands = new Map<string, Errand>();
  #connection: Connection | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = RETRY_MS.first;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#connect();
  }

  get state(): LinkState {
    return this.#state;
  }

  /** Takes seat two. Resolves with the reason if that is refused. */
  sit(name: string): Promise<Failure | undefined> {
    return this.#ask({ type: 'sit', id: newSecret(), token: this.#options.token, name });
  }

  /** Resolves once the action is on the server's disk and in `state`, or else with the reason why not. */
  act(action: RemoteAction): Promise<Failure | undefined> {
    // One that follows our own unanswered move is meant for the position after it.
    const turns = Array.from(this.#errands.values(), ({ request }) =>
      request.type === 'act' && ['move', 'choose'].includes(request.action.kind) ? request.turn + 1 : 0,
    );
    return this.#ask({ type: 'act', id: newSecret(), turn: Math.max(this.#state.game?.turn ?? 0, ...turns), action });
  }

  /** Checks the connection now, as when the page or the network has just come back. */
  nudge(): void {
    if (this.#connection) this.#connection.probe();
    else if (this.#state.status === 'reconnecting') this.#connect();
  }

  /** Leaves without quitting: the seat waits through its grace period. */
  close(): void {
    this.#stop({ code: 'closed' });
  }

  #ask(request: Request): Promise<Failure | undefined> {
    if (this.#state.status === 'stopped') return Promise.resolve(this.#state.failure);
    return new Promise((finish) => {
      this.#errands.set(request.id, { request, finish });
      if (this.#state.status === 'online') this.#connection?.send(request);
      this.#update({});
    });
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
      const errand = this.#errands.get(reply.id);
      this.#errands.delete(reply.id);
      if (errand) this.#update({});
      errand?.finish(reply.type === 'refused' ? refusalIn(reply) : undefined);
    } else if (reply.type === 'done') {
      this.#retryMs = RETRY_MS.first;
      for (const { request } of this.#errands.values()) this.#connection?.send(request);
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
    this.#update({ status: 'reconnecting', lostAt: this.#state.lostAt ?? Date.now() });
  }

  #stop(failure: Failure): void {
    if (this.#state.status === 'stopped') return;
    this.#hangUp();
    for (const { finish } of this.#errands.values()) finish(failure);
    this.#errands.clear();
    this.#update({ status: 'stopped', failure });
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#connection?.close();
    this.#connection = undefined;
  }

  #update(change: Partial<LinkState>): void {
    const pending = [...this.#errands.values()].flatMap(({ request }) =>
      request.type === 'act' ? request.action : [],
    );
    this.#state = { ...this.#state, ...change, pending };
    this.#options.onChange(this.#state);
  }
}

function refusalIn({ code, foul, field }: Refusal): Refusal {
  return { code, foul, field };
}

/** The clocks as they should read now. Only the server ends a game, so this shows 0 and waits. */
export function clockNow({ game, receivedAt, lostAt }: LinkState, now = Date.now()): Match['clock'] {
  // With no connection there is no telling whether the server is charging the time.
  return game && afterTime(game.match, Math.max(0, (lostAt ?? now) - receivedAt)).clock;
}
