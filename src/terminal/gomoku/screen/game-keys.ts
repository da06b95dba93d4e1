import { centreOf, coordinates, PASS, type Point, parsePoint, pointAt } from '../../../gomoku/rules/index.ts';
import { gomokuText } from '../../../text/gomoku/game.ts';
import { terminalText } from '../../../text/gomoku/terminal.ts';
import type { Input } from '../../input.ts';
import { COMMAND_KEYS, type Command } from '../commands.ts';
import type { GameController } from '../controller.ts';
import { POINT_KEY } from './board.ts';
import { COMMAND_KEY, drawGame, layOutGame } from './game-page.ts';
import { drawHelp } from './help.ts';
import { drawInvitation } from './invitation.ts';
import type { Painter } from './painter.ts';
import { edited, nameOf, type Page, type Stage } from './stage.ts';

const ARROWS: Readonly<Record<string, readonly [dx: number, dy: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

/** One game on the full screen: what the keys and the mouse do to it. */
export class GameKeys {
  #typed = '';
  /** Hidden until an arrow key is pressed. */
  #cursor: Point | undefined;
  #hasLeft = false;

  constructor(
    private readonly stage: Stage,
    private readonly game: GameController,
    private readonly openSettings: () => Promise<void>,
  ) {}

  async run(): Promise<void> {
    this.game.onChange = () => this.stage.screen.redraw();
    while (!this.#hasLeft) await this.#handle(await this.stage.next(this.#page));
  }

  readonly #page: Page = {
    size: (display) => layOutGame(this.game.state.match.game.size, display),
    draw: (painter) => this.#draw(painter),
  };

  get #isInviting(): boolean {
    return this.game.online?.stage === 'inviting';
  }

  #draw(painter: Painter): void {
    const { game } = this;
    const { state } = game;
    const { settings, language } = this.stage;
    if (state.kind === 'online' && this.#isInviting) {
      drawInvitation(painter, game, state, language);
      return;
    }
    const { size } = state.match.game;
    const aimedAt = parsePoint(this.#typed, size, state.notation);
    const cursor = aimedAt.ok ? aimedAt.value : state.isPlaying && !this.#typed ? this.#cursor : undefined;
    const { pitch } = layOutGame(size, painter.canvas.display);
    drawGame(painter, pitch, { game, typed: this.#typed, cursor, showState: settings.value.showState, language });
  }

  async #handle(input: Input): Promise<void> {
    const name = nameOf(input);
    const typed = edited(this.#typed, input);
    const command = this.game.commands.find((known) => COMMAND_KEYS[known] === name);
    if (this.#isInviting && name !== 'escape') return;
    if (name === 'escape' && this.#typed) this.#typed = '';
    else if (name === 'enter') await this.#submit();
    else if (typed !== undefined) this.#typed = typed.trimStart();
    else if (name in ARROWS) this.#moveCursor(...ARROWS[name]);
    else if (name.startsWith(POINT_KEY)) this.#click(Number(name.slice(POINT_KEY.length)));
    else if (name.startsWith(COMMAND_KEY)) await this.#run(name.slice(COMMAND_KEY.length) as Command);
    else if (command) await this.#run(command);
    // Online it is not on the key bar until the game ends, and the player is told so.
    else if (name === COMMAND_KEYS.hint) await this.#run('hint');
  }

  async #submit(): Promise<void> {
    const { session, state } = this.game;
    const line = this.#typed;
    const command = this.game.commandIn(line);
    const point = state.hint?.kind === 'move' ? state.hint.point : this.#cursor;
    this.#typed = '';
    if (command) await this.#run(command);
    else if (line) {
      this.#cursor = undefined;
      session.placeTyped(line);
    } else if (state.hint?.kind === 'choose') session.choose(state.hint.choice);
    else if (point !== undefined && state.isPlaying) {
      if (this.#cursor !== undefined) this.#cursor = point;
      session.place(point);
    } else if (state.mayMove) this.#moveCursor(0, 0);
  }

  #click(point: Point): void {
    this.#typed = '';
    this.#cursor = undefined;
    this.game.session.place(point);
  }

  /** The first press only shows the cursor, at the last stone. */
  #moveCursor(dx: number, dy: number): void {
    const { hint, match } = this.game.state;
    const { size, moves } = match.game;
    const from = hint?.kind === 'move' ? hint.point : this.#cursor;
    const { x, y } = coordinates(from ?? 0, size);
    this.#cursor =
      from === undefined
        ? (moves.findLast((point) => point !== PASS) ?? centreOf(size))
        : (pointAt(x + dx, y + dy, size) ?? from);
    this.#typed = '';
    if (hint?.kind === 'move') this.game.session.forgetHint();
  }

  async #run(command: Command): Promise<void> {
    const { game, stage } = this;
    const question = this.#questionBefore(command);
    if (command === 'quit') await this.#quit();
    else if (command === 'help') await this.#showHelp();
    else if (command === 'settings') await this.openSettings();
    else if (command === 'board') stage.screen.redraw();
    else if (!question || (await stage.confirm(this.#page, question))) game.run(command);
  }

  /** For a command that would throw a game away. */
  #questionBefore(command: Command): string | undefined {
    const { state } = this.game;
    const text = terminalText[this.stage.language];
    if (command === 'resign' && state.isPlaying) return text.confirmResign;
    const isRestart = command === 'new' || command === 'rematch';
    return isRestart && state.kind === 'local' && state.isUnfinished ? text.confirmNew : undefined;
  }

  #questionBeforeQuit(): string {
    const { kind, match } = this.game.state;
    const { language } = this.stage;
    const text = terminalText[language];
    if (kind === 'online') return this.#isInviting ? text.confirmWithdraw : text.confirmForfeit;
    return match.game.moves.length > 0 ? text.confirmPutAside : gomokuText[language].quitTitle;
  }

  /** After a quit the board stays, with STATE 3, until Esc is pressed again. */
  async #quit(): Promise<void> {
    const { game, stage } = this;
    const wasInviting = this.#isInviting;
    if (game.state.isPlaying) {
      if (!(await stage.confirm(this.#page, this.#questionBeforeQuit()))) return;
      stage.show(this.#page);
      await game.quit();
      if (game.state.match.ending && !wasInviting) return;
    }
    this.#hasLeft = true;
  }

  async #showHelp(): Promise<void> {
    const { game, stage } = this;
    const draw = (painter: Painter): void => {
      this.#draw(painter);
      drawHelp(painter, game, stage.language);
    };
    await stage.next({ ...this.#page, draw });
  }
}
