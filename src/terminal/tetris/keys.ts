import { isSlide } from '../../tetris/play/terms.ts';
import type { Input } from '../input.ts';
import type { Stroke } from '../strokes.ts';
import { type Control, controlOf, isAction } from './bindings.ts';
import { type Command, Menu, stepSetting } from './menu.ts';
import type { Profile } from './profile.ts';
import { type Holding, RepeatFilter } from './repeat-filter.ts';
import type { Table } from './table.ts';

const ARROWS = ['left', 'right', 'up', 'down'];
const NOT_LATIN = /(?!\p{sc=Latin})\p{L}/u;

/** Takes each input to the game or to the menu. */
export class Keys {
  menu: Menu | undefined;
  /** Whether the last key was text that a Latin keyboard does not make. */
  suspectsInputMethod = false;
  /** While the game cannot be seen, the only key is the one that quits. */
  isHidden = false;
  readonly #repeats = new RepeatFilter();
  #isQuitting = false;

  constructor(
    private readonly table: Table,
    private readonly profile: Profile,
    private readonly shell: { onChange(): void; quit(): void },
  ) {}

  receive(input: Input): void {
    const { table } = this;
    const time = performance.now();
    if (this.#isQuitting) {
      if (input.kind !== 'stroke' || input.phase !== 'repeat') this.shell.quit();
      return;
    }
    this.advance(time);
    if (input.kind === 'stroke') this.#strike(input, time);
    else if (input.kind === 'focus-lost') this.interrupt(time);
    else if (input.kind === 'keyboard-report') table.hasReleases = input.hasReleases;
    this.#settle();
  }

  advance(time: number): void {
    this.table.wake(time);
    this.table.advance(time);
    if (this.table.session.phase === 'paused') this.menu ??= new Menu(this.profile, this.table);
  }

  /** Pauses a game that is running, and lets every key go. */
  interrupt(time: number): void {
    this.#repeats.cancel();
    this.table.forgetKeys();
    if (this.table.session.phase === 'playing') this.#openMenu(time);
  }

  #settle(): void {
    this.table.applySettings();
    this.shell.onChange();
  }

  #strike(stroke: Stroke, time: number): void {
    const { table } = this;
    // Ctrl may have gone down since the key did, and it must still be let go.
    if (stroke.phase === 'release') table.release(stroke.place, time);
    else if (stroke.chord) return;
    else if (stroke.phase === 'repeat') {
      if (this.menu && this.#holdingOf(stroke) === 'repeat') this.#press(stroke, time);
    } else if (stroke.phase === 'press' && table.hasReleases) this.#press(stroke, time);
    else this.#repeats.hear(stroke.name, time, this.#holdingOf(stroke), () => this.#tap(stroke, time));
  }

  #holdingOf(stroke: Stroke): Holding {
    if (this.menu) return ARROWS.includes(stroke.name) && !this.menu.asking ? 'repeat' : 'once';
    const control = controlOf(stroke, this.profile.bindings);
    if (control === 'hardDrop') return 'strictly-once';
    return isSlide(control) && this.table.session.game.terms.mode !== 'classic' ? 'repeat' : 'once';
  }

  /** In play, a key that has waited to be told from a repeat still acts at the time that it was heard. */
  #tap(stroke: Stroke, heardAt: number): void {
    const time = this.table.session.phase === 'playing' ? heardAt : performance.now();
    this.#press({ ...stroke, phase: 'typed' }, time);
    this.table.release(stroke.place, time);
    this.#settle();
  }

  #press(stroke: Stroke, time: number): void {
    const control = controlOf(stroke, this.profile.bindings);
    this.suspectsInputMethod = !control && NOT_LATIN.test(stroke.name);
    if (this.isHidden) this.#obey(stroke.name === 'q' ? 'quit' : undefined, stroke, time);
    else if (this.menu) this.#obey(commandIn(this.menu, stroke, control), stroke, time);
    else this.#pressInGame(stroke, control, time);
  }

  #pressInGame(stroke: Stroke, control: Control | undefined, time: number): void {
    const { table } = this;
    const { name } = stroke;
    const { phase } = table.session;
    if (control === 'pause' || name === 'escape') this.#openMenu(time);
    else if (control === 'restart' || (name === 'enter' && phase === 'over')) table.restart();
    else if (isAction(control) && phase !== 'over') table.press(stroke.place, control, time);
    else if (phase === 'playing') return;
    else if (control === 'undoRestart') table.undoRestart();
    else if (name === 'enter') table.play(time);
    else if (name === 'tab') stepSetting(this.profile, 'mode', 1);
    else if (name === 'q') this.#obey('quit', stroke, time);
    // It does nothing to a game that is over, but may still be held when the next one starts.
    else if (isAction(control)) table.press(stroke.place, control, time);
  }

  #openMenu(time: number): void {
    this.table.pause(time);
    this.menu = new Menu(this.profile, this.table);
  }

  #obey(command: Command | undefined, stroke: Stroke, time: number): void {
    const { table } = this;
    if (command === 'quit') {
      // Over a slow link, the report of this key's release would otherwise land in the shell.
      this.#isQuitting = true;
      if (stroke.phase === 'typed') this.shell.quit();
    } else if (command === 'undoRestart') {
      table.undoRestart();
      if (this.menu) this.menu.selected = 'resume';
    } else if (command) {
      this.menu = undefined;
      if (command === 'restart') table.restart();
      else if (table.session.phase === 'paused') table.play(time);
    }
  }
}

/** The keys for pause, restart and its undoing work in the menu too, unless it needs them itself. */
function commandIn(menu: Menu, stroke: Stroke, control: Control | undefined): Command | undefined {
  const isFree = !menu.asking && !ARROWS.includes(stroke.name);
  if (isFree && control === 'pause') return 'resume';
  return isFree && (control === 'restart' || control === 'undoRestart') ? control : menu.press(stroke);
}
