import { otherSeat } from '../../link/seats.ts';
import { act, canOffer, isStep, type Match, type OfferKind, type RemoteAction } from '../match/index.ts';
import { type GameView, type GomokuClient, type GomokuClientState, makeInvitation } from '../online/index.ts';
import type { Position } from '../rules/index.ts';
import { readClock } from './clocks.ts';
import { type DropReport, type NamedAction, reportDrop, unsentOf } from './connection.ts';
import { eventOf } from './events.ts';
import { type OwnState, Session, type SessionOptions } from './session.ts';
import type { Notice, SessionState } from './state.ts';

/** A client that has brought its game. */
interface OpenedGame {
  readonly client: Pick<GomokuClient, 'state' | 'sit' | 'act' | 'close'>;
  /** The server's address. */
  readonly base: string;
  readonly game: GameView;
}

/** Its `match` has this player's unanswered steps, unless they are late or would end it. */
export interface OnlineState extends SessionState {
  readonly kind: 'online';
  readonly base: string;
  /** The link to send to a friend. */
  readonly invitation: string;
  readonly link: GomokuClientState;
  /** The game as the server last sent it. */
  readonly view: GameView;
  readonly stage: 'inviting' | 'playing' | 'over';
  /** As the server has it, which may be empty. None for a watcher, or while the seat is vacant. */
  readonly opponentName: string | undefined;
  /** The board with every unanswered stone. */
  readonly expected: Position;
  /** An action is on its way, and not late yet. */
  readonly isSending: boolean;
  readonly unsent: readonly NamedAction[];
  /** Until the player has seen that, or acts again. */
  readonly dropped: DropReport | undefined;
  /** The one that stands, unless this player's answer is on its way. */
  readonly offer: Match['offer'];
  readonly mustAnswer: boolean;
  readonly mayOfferDraw: boolean;
  readonly mayOfferRematch: boolean;
}

/** A game on a server, as a player or a watcher. */
export class OnlineSession extends Session<OnlineState> {
  #link: GomokuClientState;
  #view: GameView;
  #match: Match;
  #expected: Match;
  #dropped: DropReport | undefined;
  #lowTime: ReturnType<typeof setTimeout> | undefined;

  /** From here on, every change of the client must be passed to `receive`. */
  constructor(
    private readonly opened: OpenedGame,
    options: SessionOptions,
  ) {
    super(options);
    const link = opened.client.state;
    this.#link = link;
    this.#view = link.game ?? opened.game;
    this.#expected = expectedMatch(this.#view, link);
    this.#match = shownMatch(this.#view, this.#expected, link);
    this.#dropped = link.dropped && reportDrop(link.dropped, this.#view);
    this.#watchClock();
  }

  receive(heard: GomokuClientState): void {
    if (heard.failure?.code === 'closed') return;
    const before = this.state;
    const dropped = heard.dropped === before.link.dropped ? undefined : heard.dropped;
    // A client that has stopped has nothing pending, though its outbox keeps it all.
    const link =
      heard.status === 'stopped' && !dropped ? { ...heard, pending: before.link.pending, isLate: true } : heard;
    const view = link.game ?? before.view;
    [this.#link, this.#view, this.#expected] = [link, view, expectedMatch(view, link)];
    const match = shownMatch(view, this.#expected, link);
    // The same position stays the same object, so that a watcher's arrival undoes no first tap.
    this.#match = isSame(match.game.moves, before.match.game.moves) ? { ...match, game: before.match.game } : match;
    if (!isSame(sceneOf(match), sceneOf(before.match))) this.moveOn();
    if (dropped) this.#dropped = reportDrop(dropped, view);
    this.#watchClock();
    this.publish(noticeOfOffer(before.view, view));
    this.emit(dropped ? 'dropped' : eventOf(before.match, match, view.seat, true));
  }

  /** Takes the empty seat. */
  async sit(name: string): Promise<void> {
    this.forgetRefusal();
    const failure = await this.opened.client.sit(name);
    if (failure) this.publish({ notice: { kind: 'failure', failure } });
  }

  undo(): void {
    this.request({ kind: 'offer', offer: 'takeback' });
  }

  offerDraw(): void {
    this.request({ kind: 'offer', offer: 'draw' });
  }

  playAgain(): void {
    this.request({ kind: 'offer', offer: 'rematch' });
  }

  /** To decline one's own offer is to withdraw it. */
  answer(kind: 'accept' | 'decline'): void {
    const { offer } = this.state;
    if (offer) this.request({ kind, offer: offer.kind });
    else this.refuse({ code: 'nothing-to-answer' });
  }

  override askHint(): void {
    if (this.state.mayHint) super.askHint();
    else this.refuse({ code: 'no-hint-yet' });
  }

  forgetDropped(): void {
    this.#dropped = undefined;
    this.publish();
  }

  /** Leaves without quitting: the seat waits. */
  override close(): void {
    super.close();
    clearTimeout(this.#lowTime);
    this.opened.client.close();
  }

  protected ownState(): OwnState {
    const { seat, notation } = this.#view;
    const [match, expected] = [this.#match, this.#expected];
    const mayHint = match.ending !== undefined;
    return { match, expected, notation, seat, ownSeat: seat, mayUndo: this.#mayOffer('takeback'), mayHint };
  }

  protected complete(state: SessionState): OnlineState {
    const [link, view] = [this.#link, this.#view];
    const { match, seat } = state;
    const isAnswered = link.pending.some(({ kind }) => kind === 'accept' || kind === 'decline');
    const offer = isAnswered ? undefined : match.offer;
    return {
      ...state,
      kind: 'online',
      base: this.opened.base,
      invitation: makeInvitation(link.invitationBase ?? this.opened.base, view.code),
      link,
      view,
      stage: match.ending ? 'over' : match.isVacant ? 'inviting' : 'playing',
      opponentName: seat && view.players[otherSeat(seat)]?.name,
      expected: this.#expected.game,
      isSending: link.pending.length > 0 && !link.isLate,
      unsent: unsentOf(link),
      dropped: this.#dropped,
      offer,
      mustAnswer: seat !== undefined && offer?.seat === otherSeat(seat),
      mayOfferDraw: this.#mayOffer('draw'),
      mayOfferRematch: this.#mayOffer('rematch'),
    };
  }

  protected request(action: RemoteAction, asked?: string): Promise<unknown> | undefined {
    const { seat, match, link } = this.state;
    const outcome = seat && act(this.#expected, seat, action);
    if (!outcome) this.refuse({ code: 'not-seated' });
    else if (match.ending && link.status !== 'online' && outcome.ok) this.refuse({ code: 'no-server' });
    else if (outcome.ok) {
      this.#dropped = undefined;
      this.forgetRefusal();
      return this.opened.client.act(action);
    } else if (match.toMove === seat && this.#expected.toMove !== seat) this.refuse({ code: 'still-sending' });
    else this.refuseAction(outcome.error, asked);
    return undefined;
  }

  #mayOffer(kind: OfferKind): boolean {
    const { seat } = this.#view;
    return seat !== undefined && !this.#match.offer && canOffer(this.#match, seat, kind);
  }

  /** It sounds as this player's time becomes low, and not on each turn after. */
  #watchClock(): void {
    clearTimeout(this.#lowTime);
    const clock = this.#view.seat && readClock(this.#link, this.#view.seat);
    if (clock?.isRunning && clock.spareMs > 0) this.#lowTime = setTimeout(() => this.emit('low-time'), clock.spareMs);
  }
}

/** The match once the pending steps are taken. One that the server has already taken, or will refuse, is left out. */
function expectedMatch({ match, seat }: GameView, { pending }: GomokuClientState): Match {
  return pending.reduce((expected, action) => {
    const next = seat && isStep(action) ? act(expected, seat, action) : undefined;
    return next?.ok ? next.value : expected;
  }, match);
}

/** A late step must not look played, and only the server ends a game. */
function shownMatch(view: GameView, expected: Match, { isLate }: GomokuClientState): Match {
  return isLate || expected.ending ? view.match : expected;
}

function sceneOf({ game, opening, ending, isVacant }: Match): unknown {
  return [game.moves, opening.decisions, ending?.reason, !isVacant];
}

/** A notice is out of date once an offer comes or goes. An offer's end is news, except to whoever declined it. */
function noticeOfOffer(before: GameView, { match, endedOffer, seat }: GameView): { notice?: Notice } | undefined {
  if (endedOffer && !isSame(endedOffer, before.endedOffer)) {
    const isNews = endedOffer.how !== 'declined' || endedOffer.seat === seat;
    return isNews ? { notice: { kind: 'ended-offer', offer: endedOffer } } : {};
  }
  return isSame(match.offer, before.match.offer) ? undefined : {};
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
