import { batch, signal } from '@preact/signals';
import type { Game } from '../../tetris/play/game.ts';
import { makeReplay } from '../../tetris/play/replay-file.ts';
import { beats, contestOf, resultOf } from '../../tetris/play/results.ts';
import { SavedGame } from '../../tetris/play/saved-game.ts';
import { type Phase, Session } from '../../tetris/play/session.ts';
import { MODES, type Mode, newSeed } from '../../tetris/play/terms.ts';
import type { Command } from './bindings.ts';
import { bests, changeSettings, games, settings } from './memory.ts';
import { gameStore } from './saved-games.ts';
import type { Screen, Source } from './screen.ts';

/** Long enough to get the hands back and find the piece. */
const COUNTDOWN = { from: 3, beatMs: 400 } as const;

/** Runs the game that is being played, and keeps it and its result. */
export class Player implements Source {
  /** The game stands still while it is `resuming`, which is the countdown. */
  readonly phase = signal<Phase | 'resuming'>('ready');
  readonly count = signal<number>(COUNTDOWN.from);
  readonly mode = signal(settings.value.mode);
  readonly isNewBest = signal(false);
  /** What was last played with. */
  readonly device = signal<'keys' | 'pad' | 'touch'>('keys');
  /** What another tab has done in this mode. */
  readonly otherTab = signal<'wentOn' | 'hasItsOwn' | undefined>(undefined);
  /** From a link. Every new game is dealt from it, until the mode changes. */
  readonly seed = signal<number | undefined>(undefined);
  /** What the player is holding down. */
  held: () => readonly Command[] = () => [];
  session: Session;
  private saved = new SavedGame(gameStore, settings.value.mode);
  private resumesAt: number | undefined;

  constructor(private readonly screen: Screen) {
    this.session = this.savedOrFresh(settings.value.mode);
    this.phase.value = this.session.phase;
  }

  get isUnderWay(): boolean {
    return this.phase.value === 'playing' || this.phase.value === 'resuming';
  }

  get canUndoRestart(): boolean {
    return this.saved.canUndoRestart;
  }

  gameAt(time: number): Game {
    this.countDown(time);
    this.session.advance(time);
    this.follow();
    return this.session.game;
  }

  nextChange(time: number): number | undefined {
    if (this.resumesAt !== undefined) return this.resumesAt - (this.count.peek() - 1) * COUNTDOWN.beatMs;
    return this.session.nextChange(time);
  }

  command(command: Command, isDown: boolean, time: number): void {
    this.countDown(time);
    switch (command) {
      case 'pause':
        if (isDown && this.isUnderWay) this.pause(time);
        else if (isDown) this.proceed(time);
        break;
      case 'restart':
        if (isDown) this.restart();
        break;
      case 'undoRestart':
        if (isDown && !this.isUnderWay) this.undoRestart();
        break;
      case 'nextMode':
        if (isDown && !this.isUnderWay) this.choose(MODES[(MODES.indexOf(this.mode.value) + 1) % MODES.length]);
        break;
      default:
        if (isDown && this.session.phase === 'ready') this.play(time);
        this.session.input(time, command, isDown);
    }
    this.follow();
    if (this.session.phase !== 'paused') this.screen.wake();
  }

  /** Starts, counts down to going on, or after the end sets up a new game. */
  proceed(time = performance.now()): void {
    if (this.session.phase === 'over') this.restart();
    else if (this.session.phase === 'ready') this.play(time);
    else if (!this.isUnderWay && !this.catchUp()) this.resumesAt = time + COUNTDOWN.from * COUNTDOWN.beatMs;
    this.countDown(time);
    this.follow();
    this.screen.wake();
  }

  pause(time = performance.now()): void {
    if (!this.isUnderWay) return;
    this.resumesAt = undefined;
    this.session.pause(time);
    this.follow();
    this.otherTab.value = this.saved.hasOthers ? 'hasItsOwn' : undefined;
    this.screen.wake();
  }

  restart(): void {
    this.pause();
    this.saved.restart();
    this.begin(this.fresh(this.mode.value));
  }

  undoRestart(): void {
    const session = this.saved.undoRestart();
    if (session) this.begin(session);
  }

  /** A game that is under way in that mode is kept, and a seed waits for the next. */
  choose(mode: Mode, seed?: number): void {
    this.pause();
    this.seed.value = seed;
    changeSettings({ mode });
    this.saved = new SavedGame(gameStore, mode);
    this.begin(this.savedOrFresh(mode));
  }

  /** A game that has begun keeps its terms, since its replay depends on them. */
  takeSettings(): void {
    const { mode, seed } = this.session.game.terms;
    if (this.session.phase === 'ready') this.begin(this.fresh(mode, seed));
  }

  private countDown(time: number): void {
    if (this.resumesAt === undefined) return;
    const count = Math.ceil((this.resumesAt - time) / COUNTDOWN.beatMs);
    if (count > 0) this.count.value = Math.min(count, COUNTDOWN.from);
    else this.play(time);
  }

  private play(time: number): void {
    this.resumesAt = undefined;
    this.session.play(time, this.held());
  }

  /** Takes up a paused game as another tab has left it since. Tells whether one has. */
  private catchUp(): boolean {
    const sequel = this.saved.takeSequel();
    if (!sequel) return false;
    this.begin(sequel);
    this.otherTab.value = 'wentOn';
    return true;
  }

  private begin(session: Session): void {
    this.session = session;
    this.resumesAt = undefined;
    batch(() => {
      this.mode.value = session.game.terms.mode;
      this.isNewBest.value = false;
      this.otherTab.value = undefined;
      this.phase.value = session.phase;
    });
    this.screen.show(this);
  }

  private fresh(mode: Mode, seed = this.seed.value ?? newSeed()): Session {
    const { level, speed, handling } = settings.value;
    return new Session({ mode, seed, level, speed, handling });
  }

  private savedOrFresh(mode: Mode): Session {
    return this.saved.take() ?? this.fresh(mode);
  }

  private follow(): void {
    this.saved.follow(this.session);
    const phase = this.resumesAt === undefined ? this.session.phase : 'resuming';
    if (phase === this.phase.peek()) return;
    this.phase.value = phase;
    if (phase === 'over') this.keepResult();
  }

  private keepResult(): void {
    const { game, replay } = this.session;
    const [result, contest] = [resultOf(game), contestOf(game.terms)];
    const text = makeReplay(replay);
    bests.update((present) => {
      if (result === undefined || !beats(game.terms, result, present[contest]?.result)) return present;
      this.isNewBest.value = true;
      return { ...present, [contest]: { result, date: Date.now(), replay: text } };
    });
    // After the best, which has the first claim on a storage that is nearly full.
    games.update((present) => ({ ...present, last: text }));
  }
}
