import { batch, effect, signal } from '@preact/signals';
import type { TuneName } from '../../../devices/tunes.ts';
import {
  type ActionError,
  act,
  type Match,
  type OfferKind,
  otherSeat,
  type RemoteAction,
  type Seat,
} from '../../../gomoku/match/index.ts';
import { makePoint, type Point, type PointError, type Position, parsePoint } from '../../../gomoku/rules/index.ts';
import type { Failure, GameView, LinkClient, LinkOptions, LinkState } from '../../../link/index.ts';
import type { Seats, Ticket } from './seats.ts';

/** Why the last request came to nothing: the rules, the server, or the opponent. `asked` is the point, as text. */
export type Setback =
  | { readonly by: 'rules'; readonly error: ActionError | PointError; readonly asked: string }
  | { readonly by: 'server'; readonly failure: Failure }
  | { readonly by: 'opponent'; readonly offer: OfferKind };

type Link = Pick<LinkClient, 'state' | 'sit' | 'act' | 'nudge' | 'close'>;

interface Surroundings {
  readonly seats: Seats;
  connect(options: Omit<LinkOptions, 'base' | 'openSocket'>): Link;
  playSound(name: TuneName): void;
}

/** Joins the person at this screen to a game on the server. */
export class OnlineSession {
  readonly link = signal<LinkState>({ status: 'connecting', receivedAt: 0, pending: [] });
  /** The server's game, with this player's unanswered stones already on the board. */
  readonly game = signal<GameView | undefined>(undefined);
  readonly setback = signal<Setback | undefined>(undefined);
  readonly #around: Surroundings;
  readonly #code: string;
  readonly #token: string;
  readonly #client: Link;
  readonly #stopFollowingTabs: () => void;
  /** The first is pending at the link. Each action names its position, so the rest wait for its answer. */
  #queue: RemoteAction[] = [];
  #lastNoted = '';

  constructor(code: string, surroundings: Surroundings) {
    const { seats, connect } = surroundings;
    this.#around = surroundings;
    this.#code = code;
    this.#token = seats.tokenFor(code);
    this.#client = connect({
      token: this.#token,
      target: { code },
      isResuming: seats.hasSeat(code),
      onChange: (state) => this.#receive(state),
    });

    // When another tab takes the seat with the token that we share, this one has only to claim it.
    let hasClaimed = false;
    this.#stopFollowingTabs = effect(() => {
      const game = this.game.value;
      if (hasClaimed || !game || game.seat || game.match.isVacant || !seats.hasSeat(code)) return;
      hasClaimed = true;
      queueMicrotask(() => void this.#client.sit(''));
    });
  }

  get mayMove(): boolean {
    const game = this.game.value;
    return game?.seat !== undefined && game.match.toMove === game.seat && game.match.choices.length === 0;
  }

  async sit(name: string): Promise<void> {
    this.forgetRefusal();
    const failure = await this.#client.sit(name);
    if (failure) this.setback.value = { by: 'server', failure };
  }

  place(point: Point): void {
    const game = this.game.value;
    if (game) this.request({ kind: 'move', point }, makePoint(point, game.match.game.size, game.notation));
  }

  placeTyped(text: string): void {
    const game = this.game.value;
    const point = game && parsePoint(text, game.match.game.size, game.notation);
    if (point?.ok) this.place(point.value);
    else if (point) this.#refuse({ by: 'rules', error: point.error, asked: text.trim() });
  }

  request(action: RemoteAction, asked = ''): void {
    const game = this.game.value;
    if (!game?.seat) return;
    const outcome = act(game.match, game.seat, action);
    if (!outcome.ok) {
      this.#refuse({ by: 'rules', error: outcome.error, asked });
      return;
    }
    // A second press of a button, before the first is answered, is no new request.
    if (this.#queue.some((queued) => JSON.stringify(queued) === JSON.stringify(action))) return;
    this.forgetRefusal();
    this.#queue.push(action);
    if (this.#queue.length === 1) void this.#sendQueue();
    else this.#show();
  }

  forgetRefusal(): void {
    this.setback.value = undefined;
  }

  nudge(): void {
    this.#client.nudge();
  }

  close(): void {
    this.#stopFollowingTabs();
    this.#client.close();
  }

  async #sendQueue(): Promise<void> {
    while (this.#queue.length > 0) {
      const failure = await this.#client.act(this.#queue[0]);
      if (failure?.code === 'closed') return;
      // What follows a refused action was meant for a position that never came, unless it is to give up.
      this.#queue = this.#queue.slice(1).filter(({ kind }) => !failure || kind === 'resign' || kind === 'quit');
      this.#show();
      if (failure) this.#refuse({ by: 'server', failure });
    }
  }

  #receive(state: LinkState): void {
    if (state.failure?.code === 'closed') return;
    const before = this.link.peek().game;
    const isOurDoing = this.#queue.length > 0;
    batch(() => {
      this.link.value = state;
      this.#show();
      if (before && state.game && before.turn !== state.game.turn) this.forgetRefusal();
      const declined = before && state.game && !isOurDoing && declinedOffer(before, state.game);
      if (declined) this.setback.value = { by: 'opponent', offer: declined };
      this.#noteSeat(state);
    });
  }

  #show(): void {
    const { game } = this.link.peek();
    if (!game) return;
    const before = this.game.peek();
    const match = withStones(game, this.#queue);
    // The same position stays the same object, so that a watcher's arrival does not undo a first tap or a hint.
    const position = before && isSamePosition(before.match.game, match.game) ? before.match.game : match.game;
    this.game.value = { ...game, match: { ...match, game: position } };
    const tune = before && tuneFor(before.match, match, game.seat);
    if (tune) this.#around.playSound(tune);
  }

  #noteSeat({ game, failure }: LinkState): void {
    const { seats } = this.#around;
    const isGone = failure?.code === 'no-such-game' && seats.hasSeat(this.#code);
    if (!game?.seat && !isGone) return;
    const ticket = {
      code: this.#code,
      token: this.#token,
      stage: game && !isGone ? stageOf(game.match) : 'over',
      opponent: game?.seat && game.players[otherSeat(game.seat)]?.name,
    };
    const news = JSON.stringify(ticket);
    if (news !== this.#lastNoted) seats.note(ticket);
    this.#lastNoted = news;
  }

  #refuse(setback: Setback): void {
    this.setback.value = setback;
    // A click that comes early or late is no mistake worth a beep.
    if (this.mayMove) this.#around.playSound('error');
  }
}

function stageOf({ ending, isVacant }: Match): Ticket['stage'] {
  if (ending) return 'over';
  return isVacant ? 'inviting' : 'playing';
}

/** A stone that the server has already placed, or will refuse, is left out. */
function withStones({ match, seat }: GameView, actions: readonly RemoteAction[]): Match {
  return actions.reduce((shown, action) => {
    const next = seat && action.kind === 'move' ? act(shown, seat, action) : undefined;
    return next?.ok ? next.value : shown;
  }, match);
}

function isSamePosition(a: Position, b: Position): boolean {
  return a.moves.length === b.moves.length && a.moves.every((point, index) => point === b.moves[index]);
}

/** Our offer has gone, and nothing else has changed. */
function declinedOffer(before: GameView, after: GameView): OfferKind | undefined {
  const { offer, ending } = before.match;
  const isUnchanged = before.turn === after.turn && ending?.reason === after.match.ending?.reason;
  return offer && offer.seat === after.seat && !after.match.offer && isUnchanged ? offer.kind : undefined;
}

function tuneFor(before: Match, after: Match, seat: Seat | undefined): TuneName | undefined {
  const winner = after.ending?.winner;
  if (winner && !before.ending && !after.isVacant) return seat && seat !== winner ? 'loss' : 'win';
  const hasNewStone = after.game.moves.length > before.game.moves.length;
  const hasBegun = after.toMove !== undefined && before.toMove === undefined;
  const hasNewOffer =
    seat !== undefined && after.offer?.seat === otherSeat(seat) && after.offer.kind !== before.offer?.kind;
  return hasNewStone || hasBegun || hasNewOffer ? 'stone' : undefined;
}
