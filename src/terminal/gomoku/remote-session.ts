import { setTimeout as delay } from 'node:timers/promises';
import {
  type Match,
  makeTimeControl,
  type OfferKind,
  otherSeat,
  type RemoteAction,
  type Seat,
  type State,
  stateOf,
} from '../../gomoku/match/index.ts';
import { type Notation, type Point, replay } from '../../gomoku/rules/index.ts';
import { type GameView, type LinkState, makeInvitation } from '../../link/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { linkText } from '../../text/link.ts';
import { terminalText } from '../../text/terminal.ts';
import { briefName, describeOffer, describePresence, explainFailure, playerName } from '../../words/link.ts';
import type { Channel } from './channel.ts';
import type { Command, KeyedCommand } from './commands.ts';
import type { Opponent } from './saved-game.ts';
import { Session, type Surroundings } from './session.ts';

/** With no connection a quit cannot be told, and the player must not be kept waiting for one. */
const QUIT_PATIENCE_MS = 2000;

interface RemoteSetting {
  readonly channel: Channel;
  /** Who can reach the server, in words, when it is this process's own. */
  readonly reach?: string;
  /** Called once the channel is closed. */
  release(isOver: boolean): Promise<void>;
}

/** A game on a server, as a player or a watcher. */
export class RemoteSession extends Session {
  readonly reach: string | undefined;
  readonly #setting: RemoteSetting;
  #game: GameView;

  constructor(around: Surroundings, setting: RemoteSetting) {
    super(around);
    this.#setting = setting;
    this.reach = setting.reach;
    this.#game = this.link.game ?? setting.channel.game;
    setting.channel.onChange = (state) => this.#receive(state);
    this.save();
  }

  get link(): LinkState {
    return this.#setting.channel.client.state;
  }

  get game(): GameView {
    return this.#game;
  }

  get match(): Match {
    return this.#game.match;
  }

  get seat(): Seat | undefined {
    return this.#game.seat;
  }

  get notation(): Notation {
    return this.#game.notation;
  }

  override get state(): State {
    return stateOf(this.match, this.seat ?? 'one');
  }

  get isStateOwn(): boolean {
    return this.seat !== undefined;
  }

  get commands(): KeyedCommand[] {
    const whilePlaying: KeyedCommand[] = this.seat ? ['undo', 'state', 'draw', 'resign'] : ['state'];
    const afterwards: KeyedCommand[] = this.seat ? ['hint', 'state', 'rematch'] : ['hint', 'state'];
    return ['help', ...(this.match.ending ? afterwards : whilePlaying), 'sound', 'settings', 'quit'];
  }

  get terms(): string[] {
    const { language } = this.around;
    const { game, swap2, clock } = this.match;
    const terms = [
      gomokuText[language].rules[game.rule],
      swap2 && linkText[language].swap2.name,
      clock && makeTimeControl(clock),
    ];
    return terms.filter((term) => term !== undefined);
  }

  get invitation(): string {
    return makeInvitation(this.link.invitationBase ?? this.#setting.channel.base, this.#game.code);
  }

  get offer(): string | undefined {
    return describeOffer(this.#game, this.around.language);
  }

  /** A stone that has been sent, and is not on the board yet. */
  get unconfirmed(): Point | undefined {
    const sent = this.link.pending.findLast((action) => action.kind === 'move')?.point;
    return sent === undefined || this.match.game.board.stones[sent] ? undefined : sent;
  }

  get mustAnswer(): boolean {
    return this.seat !== undefined && this.match.offer !== undefined && this.match.offer.seat !== this.seat;
  }

  /** What is wrong with a connection, if anything. */
  presence(): string | undefined {
    const { language } = this.around;
    const { failure } = this.link;
    if (failure) return explainFailure(failure, this.#setting.channel.base, language);
    return describePresence(this.link, language);
  }

  nameOf(seat: Seat): string {
    return briefName(this.#game, seat, this.around.language);
  }

  async place(point: Point): Promise<void> {
    // In swap2 one seat lays several stones, so a second must not be sent for the position that the first replaces.
    if (this.unconfirmed !== undefined) this.tell(terminalText[this.around.language].stillSending);
    else await this.#request({ kind: 'move', point }, this.nameOfPoint(point));
  }

  async quit(): Promise<void> {
    if (!this.isPlaying) return;
    await Promise.race([
      this.#setting.channel.client.act({ kind: 'quit' }),
      delay(QUIT_PATIENCE_MS, 0, { ref: false }),
    ]);
  }

  override async close(): Promise<void> {
    await super.close();
    this.#setting.channel.client.close();
    await this.#setting.release(this.match.ending !== undefined);
  }

  protected get opponent(): Opponent {
    // It goes into a file's name. The code is the server's word, but has been checked to be letters and digits.
    return { kind: 'online', place: `${this.#game.code}-${this.seat}` };
  }

  protected nameInRecord(seat: Seat): string {
    return playerName(this.#game, seat, this.around.language);
  }

  protected async runOwn(command: Command): Promise<void> {
    const { offer } = this.match;
    if (command === 'hint') await this.#hint();
    else if (command === 'resign') await this.#request({ kind: 'resign' });
    else if (command === 'black' || command === 'white' || command === 'two-more') {
      await this.#request({ kind: 'choose', choice: command });
    } else if (command === 'yes' || command === 'no') {
      if (offer) await this.#request({ kind: command === 'yes' ? 'accept' : 'decline', offer: offer.kind });
      else this.refuse(terminalText[this.around.language].nothingToAnswer);
    } else {
      const kind: OfferKind = command === 'undo' ? 'takeback' : command === 'draw' ? 'draw' : 'rematch';
      await this.#request({ kind: 'offer', offer: kind });
    }
  }

  /** A won board has no move left, so there the hint is for the loser's last one. */
  async #hint(): Promise<void> {
    const text = terminalText[this.around.language];
    const { game, ending } = this.match;
    const earlier = replay({ ...game, moves: game.moves.slice(0, -2) });
    if (!ending) this.refuse(text.noHintYet);
    else if (!game.outcome) await this.suggest(game, text.hint);
    else if (earlier.ok) await this.suggest(earlier.value, (point) => text.hindsight(game.moves.length - 1, point));
  }

  async #request(action: RemoteAction, asked = ''): Promise<void> {
    const { client, base } = this.#setting.channel;
    if (this.match.ending && this.link.status !== 'online') {
      this.refuse(terminalText[this.around.language].noRematch);
      return;
    }
    this.note = undefined;
    const failure = await client.act(action);
    if (failure && failure.code !== 'closed')
      this.refuse(explainFailure(failure, base, this.around.language, this.asked(asked)));
  }

  #receive({ game = this.#game, pending }: LinkState): void {
    const before = this.match;
    this.#game = game;
    const { ending } = game.match;
    if (before.ending && !ending) this.saver = this.around.games.saver();
    const isNews = pending.length === 0;
    if (isNews && before.offer?.seat === game.seat && wasDeclined(before, game.match)) {
      this.note = { text: terminalText[this.around.language].declined, isError: false };
    }
    if (this.mustAnswer && !before.offer) this.around.playSound('stone', true);
    const isLoss = game.seat !== undefined && ending?.winner === otherSeat(game.seat);
    this.noticeChange(before, { isLoss, isNews });
  }
}

/** An offer that is accepted, or ended by a move, changes the game as well. */
function wasDeclined(before: Match, after: Match): boolean {
  const isSameGame = after.toMove === before.toMove && after.game.moves.length === before.game.moves.length;
  return before.offer !== undefined && after.offer === undefined && isSameGame;
}
