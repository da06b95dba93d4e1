// The games and studies that this browser keeps, each as SGF. They are in IndexedDB, since one may be megabytes.
import { signal } from '@preact/signals';
import { createStore, del, entries, update } from 'idb-keyval';
import * as v from 'valibot';
import { storageProblem } from './storage.ts';

const VERSION = 1;

const Entry = v.object({
  version: v.literal(VERSION),
  /** A game is kept as it was played. Changing one makes a study. */
  kind: v.picklist(['game', 'study']),
  savedAt: v.number(),
  info: v.record(v.string(), v.optional(v.string())),
  moves: v.number(),
  /** Which child to take at each node, to get back to where the reader was. */
  place: v.optional(v.array(v.number())),
  sgf: v.string(),
});

export type Entry = v.InferOutput<typeof Entry>;
export type Draft = Omit<Entry, 'version' | 'savedAt'>;

/** By id, as last read or written. An entry that storage refused lives on here. */
export const keptGames = signal<ReadonlyMap<string, Entry>>(new Map());
const unstored = new Map<string, Entry>();
const store = createStore('stonefall', 'games');

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('');

function report(error: unknown): void {
  storageProblem.value = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
}

/** What cannot be read is told, and left where it is. */
export async function readKeptGames(): Promise<void> {
  try {
    const found = new Map<string, Entry>();
    for (const [id, stored] of await entries<string>(store)) {
      if (v.is(Entry, stored)) found.set(id, stored);
      else storageProblem.value = stored?.version > VERSION ? 'newer' : 'damaged';
    }
    keptGames.value = new Map([...found, ...unstored]);
  } catch (error) {
    report(error);
  }
}

/**
 * Writes an entry over the one that was saved at `replaces`. If something else is there, as when another tab has
 * changed it, a study gets a new id, and a game is left alone. Resolves to the id and the time of what is kept.
 */
export async function keep(id: string, draft: Draft, replaces?: number): Promise<{ id: string; savedAt: number }> {
  const entry: Entry = { ...draft, version: VERSION, savedAt: Date.now() };
  let isTaken = false;
  try {
    await update(
      id,
      (present) => {
        isTaken = present !== undefined && present.savedAt !== replaces && !unstored.has(id);
        return isTaken ? present : entry;
      },
      store,
    );
    unstored.delete(id);
  } catch (error) {
    report(error);
    unstored.set(id, entry);
  }
  if (isTaken && draft.kind === 'study') return keep(newId(), draft);
  if (!isTaken) keptGames.value = new Map(keptGames.value).set(id, entry);
  return { id, savedAt: entry.savedAt };
}

export async function forget(id: string): Promise<void> {
  try {
    if (!unstored.delete(id)) await del(id, store);
    keptGames.value = new Map([...keptGames.value].filter(([other]) => other !== id));
  } catch (error) {
    report(error);
  }
}
