import { batch, signal } from '@preact/signals';
import type { Game } from '../../tetris/play/game.ts';
import { makeReplay, parseReplay } from '../../tetris/play/replay-file.ts';
import { beats, contestOf, resultOf } from '../../tetris/play/results.ts';
import { type Phase, Session } from '../../tetris/play/session.ts';
import { type Mode, newSeed } from '../../tetris/play/terms.ts';
import { storageProblem } from '../storage.ts';
import type { Command } from './bindings.ts';
import { bests, changeSettings, games, settings } from './memory.ts';
import type { Screen, Source } from './screen.ts';

/** A game of fewer pieces was only a false start, and does not take the last one's place. */
const WORTH_KEEPING = 10;

/** Runs the game that is being played, and keeps it and its result. */
export class Player implements Source {
  readonly phase = signal<Phase>('ready');
  readonly mode = signal(settings.value.mode);
  readonly isNewBest = signal(false);
  /** Finesse counts key presses, which a finger does not make. */
  readonly isByTouch = signal(false);
  /** From a link. Every new game is dealt from it, until the mode changes. */
  readonly seed = signal<number | undefined>(undefined);
  /** What the player is holding down. */
  held: () => readonly Command[] = () => [];
  session: Session;
  /** What this tab last read from storage or wrote there. Another tab's game is not ours to remove. */
  private kept: string | undefined;

  constructor(private readonly screen: Screen) {
    this.session = this.open(settings.value.mode);
    this.phase.value = this.session.phase;
  }

  gameAt(time: number): Game {
    this.session.advance(time);
    this.follow();
    return this.session.game;
  }

  nextChange(time: number): number | undefined {
    const { dueAt, game } = this.session;
    const digitMs = game.terms.mode === 'sprint' ? 100 : 1000;
    return dueAt === undefined ? undefined : Math.min(dueAt, time + digitMs - (game.now % digitMs));
  }

  command(command: Command, isDown: boolean, time: number): void {
    if (command !== 'pause' && command !== 'restart') {
      if (isDown && this.session.phase === 'ready') this.play(time);
      this.session.input(time, command, isDown);
    } else if (!isDown) return;
    else if (command === 'restart') this.restart();
    else if (this.session.phase === 'playing') this.pause(time);
    else this.proceed(time);
    this.follow();
    if (this.session.phase !== 'paused') this.screen.wake();
  }

  /** Starts, goes on, or after the end sets up a new game. */
  proceed(time = performance.now()): void {
    if (this.session.phase === 'over') this.restart();
    else if (!this.catchUp()) this.play(time);
    this.follow();
    this.screen.wake();
  }

  pause(time = performance.now()): void {
    if (this.session.phase !== 'playing') return;
    this.session.pause(time);
    this.follow();
    if (!this.session.game.ending) this.keep(makeReplay(this.session.replay));
    this.screen.wake();
  }

  restart(): void {
    const { game, replay } = this.session;
    if (!game.ending) this.keep(undefined, game.pieces >= WORTH_KEEPING ? makeReplay(replay) : undefined);
    this.begin(this.fresh(game.terms.mode));
  }

  /** A game that is under way in that mode is kept, and a seed waits for the next. */
  choose(mode: Mode, seed?: number): void {
    this.pause();
    this.seed.value = seed;
    changeSettings({ mode });
    this.begin(this.open(mode));
  }

  /** A game that has begun keeps its terms, since its replay depends on them. */
  takeSettings(): void {
    const { mode, seed } = this.session.game.terms;
    if (this.session.phase === 'ready') this.begin(this.fresh(mode, seed));
  }

  /** A direction that is held through a restart or a pause takes hold as play begins. */
  private play(time: number): void {
    this.session.play(time);
    for (const command of this.held()) {
      if (command === 'left' || command === 'right' || command === 'softDrop') this.session.input(time, command, true);
    }
  }

  /** Takes up a paused game as another tab has left it since. Tells whether there was one. */
  private catchUp(): boolean {
    const { mode } = this.session.game.terms;
    const stored = games.value.unfinished[mode];
    const isNewer = this.session.phase === 'paused' && stored !== undefined && stored !== this.kept;
    if (isNewer) this.begin(this.open(mode));
    return isNewer;
  }

  private begin(session: Session): void {
    this.session = session;
    batch(() => {
      this.mode.value = session.game.terms.mode;
      this.isNewBest.value = false;
      this.phase.value = session.phase;
    });
    this.screen.show(this);
  }

  private fresh(mode: Mode, seed = this.seed.value ?? newSeed()): Session {
    const { level, speed, handling } = settings.value;
    return new Session({ mode, seed, level, speed, handling });
  }

  private open(mode: Mode): Session {
    this.kept = games.value.unfinished[mode];
    const replay = this.kept === undefined ? undefined : parseReplay(this.kept);
    if (replay?.ok) return Session.resume(replay.value);
    if (replay) storageProblem.value = replay.error.code === 'newer' ? 'newer' : 'damaged';
    return this.fresh(mode);
  }

  private keep(unfinished: string | undefined, last?: string): void {
    const { mode } = this.session.game.terms;
    games.update((present) => {
      const stays = unfinished === undefined && present.unfinished[mode] !== this.kept;
      return {
        unfinished: stays ? present.unfinished : { ...present.unfinished, [mode]: unfinished },
        last: last ?? present.last,
      };
    });
    this.kept = unfinished;
  }

  private follow(): void {
    const { phase, game } = this.session;
    if (phase === this.phase.peek()) return;
    this.phase.value = phase;
    if (phase !== 'over') return;
    const replay = makeReplay(this.session.replay);
    const [result, contest] = [resultOf(game), contestOf(game.terms)];
    this.keep(undefined, replay);
    bests.update((present) => {
      if (result === undefined || !beats(game.terms, result, present[contest]?.result)) return present;
      this.isNewBest.value = true;
      return { ...present, [contest]: { result, date: Date.now(), replay } };
    });
  }
}
