import { signal } from '@preact/signals';
import * as v from 'valibot';

export type StorageProblem = 'blocked' | 'full' | 'damaged' | 'newer';

/** The latest trouble with storage, for the shell to tell. Values go on living in memory whatever it is. */
export const storageProblem = signal<StorageProblem | undefined>(undefined);

export interface StoredFormat<Value> {
  /** The key is this after `stonefall.`. */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Value>;
  /** The schema's inverse, for a value that is not plain data itself. */
  readonly toData?: (value: Value) => unknown;
  readonly initial: Value;
}

export interface Stored<Value> {
  /** Reading it subscribes, as with a signal. */
  readonly value: Value;
  set(value: Value): void;
  /** Changes what is in storage now, which a tab that has been asleep may not have heard of. */
  update(change: (value: Value) => Value): void;
}

type Reading<Value> =
  | { readonly kind: 'good'; readonly text: string; readonly value: Value }
  | { readonly kind: 'damaged'; readonly text: string }
  | { readonly kind: 'absent' | 'blocked' | 'newer' };

const Envelope = v.object({ version: v.number(), data: v.optional(v.unknown()) });

function read<Value>(key: string, format: StoredFormat<Value>): Reading<Value> {
  let text: string | null;
  try {
    text = localStorage.getItem(key);
  } catch {
    return { kind: 'blocked' };
  }
  if (text === null) return { kind: 'absent' };
  try {
    const { version, data } = v.parse(Envelope, JSON.parse(text));
    return version > format.version ? { kind: 'newer' } : { kind: 'good', text, value: v.parse(format.schema, data) };
  } catch {
    return { kind: 'damaged', text };
  }
}

const keepDamaged = (key: string, text: string): void => localStorage.setItem(`${key}.damaged`, text);

/** So that it is reported once. With no room for the copy it stays, and the next write tries again. */
function setAside(key: string, text: string): void {
  try {
    keepDamaged(key, text);
    localStorage.removeItem(key);
  } catch {
    // It has been reported as damaged, which says enough.
  }
}

function write<Value>(
  key: string,
  format: StoredFormat<Value>,
  value: Value,
  present: Reading<Value>,
): StorageProblem | undefined {
  if (present.kind === 'newer' || present.kind === 'blocked') return present.kind;
  const data = format.toData ? format.toData(value) : value;
  try {
    if (present.kind === 'damaged') keepDamaged(key, present.text);
    localStorage.setItem(key, JSON.stringify({ version: format.version, data }));
    return undefined;
  } catch {
    return 'full';
  }
}

/** A value that outlives the page and follows other tabs. Call it once for each name, at the top of a module. */
export function stored<Value>(format: StoredFormat<Value>): Stored<Value> {
  const key = `stonefall.${format.name}`;
  const current = signal(format.initial);
  let told: StorageProblem | undefined;
  /** What storage held when a write failed. Memory is ahead of that, but not of what another tab writes later. */
  let outgrown: string | undefined;
  const report = (problem: StorageProblem | undefined): void => {
    // Once dismissed, a lasting problem must not come back with every move.
    if (problem && problem !== told) storageProblem.value = problem;
    told = problem;
  };
  const load = (): void => {
    const reading = read(key, format);
    if (reading.kind === 'good') {
      if (reading.text !== outgrown) current.value = reading.value;
    } else if (reading.kind !== 'absent') report(reading.kind);
    if (reading.kind === 'damaged') setAside(key, reading.text);
  };

  const set = (value: Value): void => {
    // Read again each time: a newer version of the app may have run in another tab since.
    const present = read(key, format);
    const problem = write(key, format, value, present);
    outgrown = problem && present.kind === 'good' ? present.text : undefined;
    report(problem);
    current.value = value;
  };

  load();
  addEventListener('storage', (event) => {
    if (event.key === key) load();
  });
  return {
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
): { settings: Stored<Settings>; changeSettings(part: Partial<Settings>): void } {
  const settings = stored({ ...format, initial: v.parse(format.schema, {}) });
  return { settings, changeSettings: (part) => settings.update((present) => ({ ...present, ...part })) };
}
