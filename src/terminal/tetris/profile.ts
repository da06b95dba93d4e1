import * as v from 'valibot';
import type { Game } from '../../tetris/play/game.ts';
import { HandlingSchema, LevelSchema, SpeedSchema } from '../../tetris/play/replay-file.ts';
import { beats, contestOf, resultOf } from '../../tetris/play/results.ts';
import { MODES, type Terms, USUAL_HANDLING } from '../../tetris/play/terms.ts';
import type { FileProblem } from '../files.ts';
import { StoredFile } from '../stored-file.ts';
import { type Bindings, CONTROLS, USUAL_BINDINGS } from './bindings.ts';

const { das, arr, softDrop } = HandlingSchema.entries;

/** Loose, so that a field which a later release adds survives a save by this one. */
const ProfileShape = v.looseObject({
  mode: v.optional(v.picklist(MODES), 'marathon'),
  level: v.optional(LevelSchema, 1),
  speed: v.optional(SpeedSchema, 0),
  das: v.optional(das, USUAL_HANDLING.das),
  arr: v.optional(arr, USUAL_HANDLING.arr),
  softDrop: v.optional(softDrop, USUAL_HANDLING.softDrop),
  patterns: v.optional(v.boolean(), false),
  mute: v.optional(v.boolean(), false),
  keys: v.optional(v.record(v.picklist(CONTROLS), v.pipe(v.array(v.string()), v.readonly())), {}),
  bests: v.optional(v.record(v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))), {}),
});
type Stored = Readonly<v.InferOutput<v.ObjectSchema<typeof ProfileShape.entries, undefined>>>;
export type Choices = Omit<Stored, 'bests'>;

/** The player's settings and personal bests. They last for the run even if the file cannot be written. */
export class Profile {
  readonly #file: StoredFile<Stored>;
  #value: Stored;

  constructor(path: string, forThisRun: Partial<Choices>, onProblem: (problem: FileProblem) => void) {
    this.#file = new StoredFile<Stored>(path, { version: 1, schema: ProfileShape }, onProblem);
    this.#value = { ...this.#file.read(), ...forThisRun };
  }

  get choices(): Choices {
    return this.#value;
  }

  get bindings(): Bindings {
    return { ...USUAL_BINDINGS, ...this.#value.keys };
  }

  remember(change: Partial<Choices>): void {
    this.#value = { ...this.#value, ...change };
    this.#file.update((stored) => ({ ...stored, ...change }));
  }

  bestAt(terms: Terms): number | undefined {
    return this.#value.bests[contestOf(terms)];
  }

  /** Returns whether the game is a new best. Another window may have set one since this one started. */
  record(game: Game): boolean {
    const { terms } = game;
    const [contest, result] = [contestOf(terms), resultOf(game)];
    if (result === undefined) return false;
    const rivals = [this.bestAt(terms), this.#file.read().bests[contest]].filter((best) => best !== undefined);
    const best = [...rivals, result].reduce((leader, other) => (beats(terms, other, leader) ? other : leader));
    const withBest = (stored: Stored): Stored => ({ ...stored, bests: { ...stored.bests, [contest]: best } });
    this.#value = withBest(this.#value);
    if (rivals.includes(best)) return false;
    this.#file.update(withBest);
    return true;
  }
}
