import { signal } from '@preact/signals';
import * as v from 'valibot';
import { damagedNames, salvage } from '../base/salvage.ts';

export type StorageProblem = 'blocked' | 'full' | 'damaged' | 'newer';

/** The latest trouble with storage, for the shell to tell. Values go on living in memory whatever it is. */
export const storageProblem = signal<StorageProblem | undefined>(undefined);

/** Whether this visit has saved something that the user made, which a setting is not. */
export const hasSavedWork = signal(false);

export const KEY_PREFIX = 'stonefall.';

export interface StoredFormat<Value> {
  /** The key is this after the prefix. */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The schema's inverse, for a value that is not plain data itself. */
  readonly toData?: (value: Value) => unknown;
  readonly initial: Value;
  readonly isSetting?: true;
}

export interface Stored<Value> {
  /** Reading it subscribes, as with a signal. */
  readonly value: Value;
  set(value: Value): void;
  /** Changes what is in storage now, which a tab that has been asleep may not have heard of. */
  update(change: (value: Value) => Value): void;
}

/** What a backup needs of an item besides. */
export interface StoredItem<Value> extends Stored<Value> {
  readonly key: string;
  /** The text that storage refused, for as long as memory is ahead of it. */
  readonly refused: string | undefined;
  parse(text: string): Parsed<Value>;
  make(value: Value): string;
}

/** Of a damaged item, `value` is what could be salvaged. */
export type Parsed<Value> =
  | { readonly kind: 'good'; readonly text: string; readonly value: Value }
  | { readonly kind: 'damaged'; readonly text: string; readonly value: Value | undefined }
  | { readonly kind: 'newer' };

type Reading<Value> = Parsed<Value> | { readonly kind: 'absent' | 'blocked' };

const Envelope = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.optional(v.unknown()), data: v.optional(v.unknown()) }),
);

function parse<Value>(text: string, format: StoredFormat<Value>): Parsed<Value> {
  const envelope = v.safeParse(Envelope, text);
  if (!envelope.success) return { kind: 'damaged', text, value: undefined };
  const { version, data } = envelope.output;
  if (Number(version) > format.version) return { kind: 'newer' };
  const { value, faults } = salvage(format.schema, data);
  const isGood = value !== undefined && faults.length === 0 && typeof version === 'number';
  return isGood ? { kind: 'good', text, value } : { kind: 'damaged', text, value };
}

function make<Value>(value: Value, { version, toData }: StoredFormat<Value>): string {
  return JSON.stringify({ version, data: toData ? toData(value) : value });
}

function read<Value>(key: string, format: StoredFormat<Value>): Reading<Value> {
  let text: string | null;
  try {
    text = localStorage.getItem(key);
  } catch {
    return { kind: 'blocked' };
  }
  return text === null ? { kind: 'absent' } : parse(text, format);
}

/** Keeps a copy beside any earlier ones. It returns whether the copy is new, and throws if there is no room. */
export function keepDamaged(key: string, text: string): boolean {
  for (const name of damagedNames(key)) {
    const held = localStorage.getItem(name);
    if (held === null) localStorage.setItem(name, text);
    if (held === null || held === text) return held === null;
  }
  return false;
}

/** So that it is reported once. With no room for the copy it stays, and the next write tries again. */
function setAside(key: string, text: string, salvaged: string | undefined): void {
  try {
    keepDamaged(key, text);
    if (salvaged === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, salvaged);
  } catch {
    // It has been reported as damaged, which says enough.
  }
}

function write<Value>(key: string, text: string, present: Reading<Value>): StorageProblem | undefined {
  if (present.kind === 'newer' || present.kind === 'blocked') return present.kind;
  try {
    if (present.kind === 'damaged') keepDamaged(key, present.text);
    localStorage.setItem(key, text);
    return undefined;
  } catch {
    return 'full';
  }
}

/** A value that outlives the page and follows other tabs. Call it once for each name, at the top of a module. */
export function stored<Value>(format: StoredFormat<Value>): StoredItem<Value> {
  const key = KEY_PREFIX + format.name;
  const current = signal(format.initial);
  let told: StorageProblem | undefined;
  /** What storage held when a write failed. Memory is ahead of that, but not of what another tab writes later. */
  let outgrown: string | undefined;
  let refused: string | undefined;
  const report = (problem: StorageProblem | undefined): void => {
    // Once dismissed, a lasting problem must not come back with every move.
    if (problem && problem !== told) storageProblem.value = problem;
    told = problem;
  };
  const load = (): void => {
    const reading = read(key, format);
    if (reading.kind === 'blocked' || reading.kind === 'newer') report(reading.kind);
    if (!('text' in reading) || reading.text === outgrown) return;
    const { kind, text, value } = reading;
    if (value !== undefined) [current.value, refused] = [value, undefined];
    if (kind !== 'damaged') return;
    report(kind);
    setAside(key, text, value === undefined ? undefined : make(value, format));
  };

  const set = (value: Value): void => {
    // Read again each time: a newer version of the app may have run in another tab since.
    const present = read(key, format);
    const text = make(value, format);
    const problem = write(key, text, present);
    refused = problem && text;
    outgrown = problem && 'text' in present ? present.text : undefined;
    report(problem);
    if (!problem && !format.isSetting) hasSavedWork.value = true;
    current.value = value;
  };

  load();
  addEventListener('storage', (event) => {
    if (event.key === key) load();
  });
  return {
    key,
    parse: (text) => parse(text, format),
    make: (value) => make(value, format),
    get refused() {
      return refused;
    },
    get value() {
      return current.value;
    },
    set,
    update(change) {
      load();
      set(change(current.peek()));
    },
  };
}

/** For a schema whose every field has a default. */
export function storedSettings<Settings extends object>(
  format: Omit<StoredFormat<Settings>, 'initial'>,
): { settings: StoredItem<Settings>; changeSettings(part: Partial<Settings>): void } {
  const settings = stored({ ...format, isSetting: true, initial: v.parse(format.schema, {}) });
  return { settings, changeSettings: (part) => settings.update((present) => ({ ...present, ...part })) };
}
