import { GRACE_MS } from '../../../gomoku/online/index.ts';
import { terminalText } from '../../../text/gomoku/terminal.ts';
import type { Language } from '../../../text/language.ts';
import { exitWhenOutputFails } from '../../files.ts';
import { harmless } from '../../ruler.ts';
import { fold, parseCommand } from '../commands.ts';
import type { GameController } from '../controller.ts';
import type { Frontend, Menu, MenuPick } from '../frontend.ts';
import type { Settings } from '../settings.ts';
import { InputLines } from './input-lines.ts';
import { Narrator } from './narrator.ts';

function say(...lines: string[]): void {
  for (const line of lines) process.stdout.write(`${harmless(line)}\n`);
}

/** The game in lines of plain text, for scripts and screen readers. */
export class PlainFrontend implements Frontend {
  readonly #lines = new InputLines();

  constructor(
    private readonly settings: Settings,
    private readonly language: Language,
  ) {
    exitWhenOutputFails(language);
  }

  async choose({ title, items, selected, exit }: Menu): Promise<MenuPick | undefined> {
    const text = terminalText[this.language];
    if (this.#lines.hasEnded && this.#lines.first === undefined) return undefined;
    say(
      title,
      ...items.map(({ key, label, value }) => `${key} ${value ? text.labelled(label, value) : label}`),
      `q ${exit}`,
    );
    for (;;) {
      const line = await this.#lines.take();
      if (line === undefined || parseCommand(line) === 'quit') return undefined;
      const index = line ? items.findIndex(({ key, label }) => [key, fold(label)].includes(fold(line))) : selected;
      if (index >= 0) return { index, step: 1 };
      say(text.noSuchItem(items.length));
    }
  }

  ask(_title: string, question: string): Promise<string | undefined> {
    say(question);
    return this.#lines.take();
  }

  wait(message: string): void {
    if (process.stdout.isTTY) say(message);
  }

  /** There is no Esc here, and Ctrl-C ends the program. */
  waitOrCancel<Value>(message: string, work: (cancelled: AbortSignal) => Promise<Value>): Promise<Value> {
    this.wait(message);
    return work(new AbortController().signal);
  }

  warn(message: string): void {
    console.error(message.split('\n').map(harmless).join('\n'));
  }

  async play(game: GameController, openSettings: () => Promise<void>): Promise<void> {
    const narrator = new Narrator(game, this.settings, this.language);
    game.onChange = () => {
      say(...narrator.news());
      this.#lines.wake();
    };
    game.onChange();
    for (;;) {
      const line = await this.#nextLine(game);
      const command = line === undefined ? 'quit' : game.commandIn(line);
      if (command === 'quit') return game.quit();
      if (command === 'board') say(...narrator.grid(), ...narrator.stoneLists());
      else if (command === 'help') say(...this.#help(game));
      else if (command === 'settings') await openSettings();
      else if (command) game.run(command);
      else if (line) game.session.placeTyped(line);
    }
  }

  close(): void {
    this.#lines.close();
  }

  #help(game: GameController): string[] {
    const text = terminalText[this.language];
    const commands = [
      ...game.commands,
      ...(game.state.match.game.rule === 'renju' ? (['pass'] as const) : []),
      'board',
    ] as const;
    return [
      text.notationHints[game.state.notation],
      ...commands.map((command) => text.labelled(text.commands[command].toLowerCase(), text.commandHints[command])),
    ];
  }

  /** A person is heard at once. A script was written ahead, so each of its lines waits until it is due. */
  async #nextLine(game: GameController): Promise<string | undefined> {
    const lines = this.#lines;
    const isScript = !process.stdin.isTTY;
    while (!lines.isReady || (isScript && !isDue(game, lines.first))) {
      // Each attempt to reconnect is a change, so this is looked at every few seconds.
      const lostAt = game.online?.link.lostAt;
      if (isScript && lostAt && Date.now() - lostAt > GRACE_MS) throw new Error(terminalText[this.language].gaveUp);
      await lines.change();
    }
    return lines.take();
  }
}

function isDue({ state, presence }: GameController, line: string | undefined): boolean {
  if (state.hint?.kind === 'thinking') return false;
  if (state.kind === 'local') return !state.isComputerThinking;
  const { link, offer, mustAnswer } = state;
  if (link.status === 'stopped') return true;
  if (link.pending.length > 0) return false;
  if (mustAnswer && ['yes', 'no'].includes(parseCommand(line ?? '') ?? '')) return true;
  // A draw is offered with a move, but a takeback or a rematch decides which position the next line is for.
  if (offer && !mustAnswer && offer.kind !== 'draw' && presence === undefined) return false;
  return state.stage === 'over' || (state.isOwnTurn && link.status === 'online');
}
