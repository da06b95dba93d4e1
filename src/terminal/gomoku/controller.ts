import { setTimeout as delay } from 'node:timers/promises';
import { choicesOf, makeTimeControl, type State, stateOf } from '../../gomoku/match/index.ts';
import { makePoint, namedOpeningOf, PASS, type Point } from '../../gomoku/rules/index.ts';
import {
  absenceOf,
  LocalSession,
  type LocalState,
  type OnlineSession,
  type OnlineState,
} from '../../gomoku/session/index.ts';
import type { Seat } from '../../link/seats.ts';
import { briefName, describeAbsence, explainFailure } from '../../text/gomoku/describe-link.ts';
import { headlineOf, localName } from '../../text/gomoku/describe-match.ts';
import { gomokuText } from '../../text/gomoku/game.ts';
import { nameOpening } from '../../text/gomoku/opening-names.ts';
import { openingText } from '../../text/gomoku/openings.ts';
import { terminalText } from '../../text/gomoku/terminal.ts';
import { GameAutosave } from './autosave.ts';
import { type Command, type FrontendCommand, type KeyedCommand, parseCommand } from './commands.ts';
import type { GameContext } from './context.ts';
import type { FoundGame } from './game-folder.ts';
import { type Note, noteFor, outdatesNote } from './notes.ts';

/** With no connection a quit cannot be told, and the player must not be kept waiting for one. */
const QUIT_PATIENCE_MS = 2000;

interface ControllerOptions {
  /** The saved game that this one goes on from. */
  readonly from?: FoundGame;
  /** Who can reach the server, in words, when it is this process's own. */
  readonly reach?: string;
  /** Called once the session is closed. */
  release?(): Promise<void>;
}

/** Joins the terminal's commands, words and files to a session. The full screen and the plain text both show one. */
export class GameController {
  note: Note | undefined;
  onChange: () => void = () => undefined;
  readonly #autosave: GameAutosave;

  constructor(
    private readonly context: GameContext,
    readonly session: LocalSession | OnlineSession,
    readonly options: ControllerOptions = {},
  ) {
    let before = this.state;
    this.note = noteFor(undefined, before, context.language);
    this.#autosave = new GameAutosave(context, before, options.from);
    session.subscribe(() => {
      const { state } = this;
      this.note = noteFor(before, state, context.language) ?? (outdatesNote(before, state) ? undefined : this.note);
      before = state;
      this.#autosave.follow(state);
      this.onChange();
    });
  }

  get state(): LocalState | OnlineState {
    return this.session.state;
  }

  get online(): OnlineState | undefined {
    return this.state.kind === 'online' ? this.state : undefined;
  }

  /** STATE: player one's, unless this keyboard has a seat of its own. */
  get digit(): State {
    return stateOf(this.state.match, this.state.ownSeat ?? 'one');
  }

  get headline(): string {
    return headlineOf(this.state, this.context.language, this.nameOf);
  }

  /** The rule, and whatever else was agreed. */
  get terms(): string[] {
    const { state } = this;
    const { language } = this.context;
    const text = gomokuText[language];
    const { game, opening, clock } = state.match;
    const terms = [
      text.rules[game.rule],
      opening.name !== 'free' && openingText[language].names[opening.name],
      clock && makeTimeControl(clock),
      state.kind === 'local' && (state.computer ? text.levelNumber(state.computer.level) : text.opponents.friend),
    ];
    return terms.filter((term) => typeof term === 'string');
  }

  /** If it is one of the 26. */
  get openingName(): string | undefined {
    return nameOpening(namedOpeningOf(this.state.match.game), this.context.language);
  }

  /** Those that are of use now, in the order of their keys. */
  get commands(): KeyedCommand[] {
    const { kind, seat, match } = this.state;
    let own: KeyedCommand[] = ['undo', 'hint', 'state', 'new'];
    if (kind === 'online' && match.ending) own = seat ? ['hint', 'state', 'rematch'] : ['hint', 'state'];
    else if (kind === 'online') own = seat ? ['undo', 'state', 'draw', 'resign'] : ['state'];
    return ['help', ...own, 'sound', 'settings', 'quit'];
  }

  /** What is wrong with a connection, if anything. */
  get presence(): string | undefined {
    const { online } = this;
    const { language } = this.context;
    if (online?.link.failure) return explainFailure(online.link.failure, online.base, language);
    return online && describeAbsence(absenceOf(online.link), online.view, language);
  }

  readonly nameOf = (seat: Seat): string => {
    const { state } = this;
    const { language } = this.context;
    return state.kind === 'online' ? briefName(state.view, seat, language) : localName(state, seat, language);
  };

  nameOfPoint(point: Point): string {
    if (point === PASS) return gomokuText[this.context.language].pass;
    return makePoint(point, this.state.match.game.size, this.state.notation);
  }

  /** The command that a line stands for. While the opening waits for a choice, its number will do. */
  commandIn(line: string): Command | undefined {
    return choicesOf(this.state.match)[Number(line.normalize('NFKC')) - 1] ?? parseCommand(line);
  }

  run(command: Exclude<Command, FrontendCommand>): void {
    const { session } = this;
    const { settings, language } = this.context;
    const text = terminalText[language];
    switch (command) {
      case 'state':
        settings.remember({ showState: !settings.value.showState });
        this.tell(settings.value.showState ? text.stateShown : text.stateHidden);
        break;
      case 'sound':
        settings.remember({ mute: !settings.value.mute });
        this.tell(settings.value.mute ? text.soundOff : text.soundOn);
        break;
      case 'undo':
      case 'pass':
      case 'resign':
        session[command]();
        break;
      case 'hint':
        session.askHint();
        break;
      case 'new':
      case 'rematch':
        if (session instanceof LocalSession) this.#autosave.startAnother();
        session.playAgain();
        break;
      case 'draw':
      case 'yes':
      case 'no':
        if (session instanceof LocalSession) this.tell(text.notHere, true);
        else if (command === 'draw') session.offerDraw();
        else session.answer(command === 'yes' ? 'accept' : 'decline');
        break;
      default:
        session.choose(command);
    }
  }

  /** Call it after the settings may have changed. */
  applySettings(): void {
    if (this.session instanceof LocalSession) this.session.setNotation(this.context.settings.value.coords);
  }

  tell(text: string, isError = false): void {
    this.note = { text, isError };
    this.onChange();
  }

  /** Gives the game up, and tells the other side. */
  async quit(): Promise<void> {
    await Promise.race([this.session.quit(), delay(QUIT_PATIENCE_MS, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    this.session.close();
    await this.options.release?.();
  }
}
