import type { TuneName } from '../../devices/tunes.ts';
import type { Game } from '../../tetris/play/game.ts';
import { tuneBetween } from '../../tetris/play/results.ts';
import { type GameStore, SavedGame } from '../../tetris/play/saved-game.ts';
import { Session } from '../../tetris/play/session.ts';
import { type Action, newSeed, type Terms } from '../../tetris/play/terms.ts';
import type { Profile } from './profile.ts';

/** A running game is looked at every second, so a longer gap means that the process or the machine was asleep. */
const ASLEEP_MS = 2500;

interface Surroundings {
  readonly profile: Profile;
  readonly store: GameStore;
  /** With one, every new game has the same pieces. */
  readonly seed?: number;
  playSound(name: TuneName): void;
  onEnd(session: Session): void;
}

/** One game after another, on the player's settings. Every `time` is a reading of `performance.now`. */
export class Table {
  session: Session;
  isNewBest = false;
  /** Whether the paused game has just been taken up as another window left it. */
  hasCaughtUp = false;
  /** Whether the terminal reports that a key was let go. */
  hasReleases = false;
  /** The game as it was when its sounds were last played. */
  #heard: Game;
  #saved: SavedGame;
  #isResultKept = false;
  #seenAt = 0;
  #wanted: string | undefined;
  /** By the key's place, so that a key is let go as what it was pressed as. */
  readonly #held = new Map<string, Action>();

  constructor(private readonly around: Surroundings) {
    this.#saved = new SavedGame(around.store, around.profile.choices.mode);
    this.session = this.#saved.take() ?? this.#fresh();
    this.#heard = this.session.game.clone();
  }

  /** Whether the settings are no longer those of this game. */
  get isOutdated(): boolean {
    const { terms } = this.session.game;
    return JSON.stringify(terms) !== JSON.stringify(this.#terms(this.around.seed ?? terms.seed));
  }

  get canUndoRestart(): boolean {
    return this.#saved.canUndoRestart;
  }

  restart(): void {
    this.pause(this.#seenAt);
    this.#saved.restart();
    this.#begin(this.#fresh());
  }

  undoRestart(): void {
    const session = this.#saved.undoRestart();
    if (session) this.#begin(session);
  }

  /** Each mode has a game of its own. One that is under way keeps the settings that it began with. */
  applySettings(): void {
    const { phase, game } = this.session;
    const [before, wanted] = [this.#wanted, JSON.stringify(this.#terms(0))];
    this.#wanted = wanted;
    const { store, profile } = this.around;
    if (profile.choices.mode !== game.terms.mode) {
      this.#saved = new SavedGame(store, profile.choices.mode);
      this.#begin(this.#saved.take() ?? this.#fresh());
    } else if (this.isOutdated && phase === 'ready') this.#begin(this.#fresh(game.terms.seed));
    // A change that was made during the game must not wipe its result.
    else if (this.isOutdated && phase === 'over' && wanted !== before) this.restart();
  }

  /** Pauses a game whose time went by unseen. Call it before anything else that happens at this time. */
  wake(time: number): void {
    if (this.session.phase === 'playing' && time - this.#seenAt > ASLEEP_MS) {
      this.pause(this.#seenAt);
      this.forgetKeys();
    }
    this.#seenAt = time;
  }

  advance(time: number): void {
    this.session.advance(time);
    this.#notice();
  }

  /** Starts, or goes on. If another window has gone on with the game, that is shown first. */
  play(time: number): void {
    const sequel = this.#saved.takeSequel();
    if (sequel) this.#begin(sequel);
    else this.session.play(time, [...this.#held.values()]);
    this.hasCaughtUp = sequel !== undefined;
    this.#notice();
  }

  press(place: string, action: Action, time: number): void {
    if (this.session.phase === 'ready') this.play(time);
    // A second key for an action that is held acts afresh.
    this.session.input(time, action, false);
    this.session.input(time, action, true);
    this.#held.set(place, action);
    this.#notice();
  }

  release(place: string, time: number): void {
    const action = this.#held.get(place);
    this.#held.delete(place);
    if (action && ![...this.#held.values()].includes(action)) this.session.input(time, action, false);
    this.#notice();
  }

  pause(time: number): void {
    this.session.pause(time);
    this.#notice();
  }

  /** For when a release may go unheard. */
  forgetKeys(): void {
    this.#held.clear();
  }

  #begin(session: Session): void {
    this.session = session;
    this.#heard = session.game.clone();
    [this.isNewBest, this.hasCaughtUp, this.#isResultKept] = [false, false, false];
  }

  #fresh(seed = this.around.seed ?? newSeed()): Session {
    return new Session(this.#terms(seed));
  }

  #terms(seed: number): Terms {
    const { mode, level, speed, das, arr, softDrop } = this.around.profile.choices;
    return { mode, seed, level, speed, handling: { das, arr, softDrop } };
  }

  #notice(): void {
    const [before, { game }] = [this.#heard, this.session];
    this.#heard = game.clone();
    const tune = tuneBetween(before, game);
    if (tune) this.around.playSound(tune);
    if (this.session.phase === 'over' && !this.#isResultKept) {
      this.#isResultKept = true;
      this.isNewBest = this.around.profile.record(game);
      this.around.onEnd(this.session);
    }
    this.#saved.follow(this.session);
  }
}
