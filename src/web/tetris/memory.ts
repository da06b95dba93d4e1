// What the browser keeps of Tetris. Games are kept as the text of their replays.
import * as v from 'valibot';
import { HandlingSchema, LevelSchema, SpeedSchema } from '../../tetris/play/replay-file.ts';
import { MODES, USUAL_HANDLING } from '../../tetris/play/terms.ts';
import { stored, storedSettings } from '../storage.ts';
import { type Bindings, COMMANDS, USUAL_BINDINGS } from './bindings.ts';

const Settings = v.object({
  mode: v.optional(v.picklist(MODES), 'marathon'),
  level: v.optional(LevelSchema, 1),
  speed: v.optional(SpeedSchema, 0),
  handling: v.optional(HandlingSchema, USUAL_HANDLING),
  bindings: v.optional(v.record(v.picklist(COMMANDS), v.array(v.string())), {}),
  hasPatterns: v.optional(v.boolean(), false),
  showsGhost: v.optional(v.boolean(), true),
});

export const { settings, changeSettings } = storedSettings({ name: 'tetris.settings', version: 1, schema: Settings });

export const bindings = (): Bindings => ({ ...USUAL_BINDINGS, ...settings.value.bindings });

const Games = v.object({
  /** By mode, so that a look at another one loses nothing. */
  unfinished: v.record(v.string(), v.optional(v.string())),
  /** By mode: unfinished games that another tab's has come after. */
  earlier: v.optional(v.record(v.string(), v.optional(v.array(v.string())))),
  /** Unfinished games that could not be read, in case they can be mended. */
  damaged: v.optional(v.array(v.string())),
  last: v.optional(v.string()),
});

export const games = stored({ name: 'tetris.games', version: 1, schema: Games, initial: { unfinished: {} } });

/** By contest. */
export const bests = stored({
  name: 'tetris.bests',
  version: 1,
  schema: v.record(v.string(), v.optional(v.object({ result: v.number(), date: v.number(), replay: v.string() }))),
  initial: {},
});
