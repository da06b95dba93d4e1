// Threads search one position side by side, and help each other only through the hash table that they share.
import type { Game } from '../rules/index.ts';

export const MAX_THREADS = 32;

/** Everything that a helper thread needs to join in. It may arrive after the search is over. */
export interface Errand {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly signals: Int32Array;
  readonly thread: number;
  readonly search: number;
  readonly game: Game;
  readonly excluded: readonly number[];
  readonly hashBytes: number;
}

/** Starts a thread that passes each errand to `help`, and returns what sends it one. */
export type StartHelper = () => (errand: Errand) => void;

// The words of `signals`. Each thread then has one for its nodes, counted in thousands.
const SEARCH = 0;
const AT_WORK = 1;
const KILONODES = 2;
/** A helper that takes longer than this to stop has died. */
const PATIENCE_MS = 500;

/** The leading thread's side. */
export class Team {
  readonly #signals = new Int32Array(new SharedArrayBuffer(4 * (KILONODES + MAX_THREADS)));
  readonly #helpers: ((errand: Errand) => void)[] = [];

  constructor(private readonly startHelper: StartHelper) {}

  /** The nodes of each helper that has taken part in this search. */
  get nodes(): number[] {
    return Array.from(this.#signals.subarray(KILONODES), (count) => 1000 * count).filter(Boolean);
  }

  /** Starts threads until there are this many, with the leader. */
  hire(threads: number): void {
    while (this.#helpers.length < Math.min(threads, MAX_THREADS) - 1) this.#helpers.push(this.startHelper());
  }

  start(threads: number, task: Omit<Errand, 'signals' | 'thread' | 'search'>): void {
    this.hire(threads);
    const signals = this.#signals.fill(0, KILONODES);
    const search = Atomics.load(signals, SEARCH);
    for (const [index, send] of this.#helpers.slice(0, threads - 1).entries()) {
      send({ ...task, signals, search, thread: index + 1 });
    }
  }

  stop(): void {
    Atomics.add(this.#signals, SEARCH, 1);
  }

  /** Call it, after `stop`, before changing the tables that the helpers read. */
  waitUntilIdle(): void {
    for (let count = Atomics.load(this.#signals, AT_WORK); count > 0; count = Atomics.load(this.#signals, AT_WORK)) {
      if (Atomics.wait(this.#signals, AT_WORK, count, PATIENCE_MS) === 'timed-out') return;
    }
  }
}

/** A helper's side. `work` is given a function to call now and then, which says whether to stop. */
export function attend({ signals, search, thread }: Errand, work: (report: (nodes: number) => boolean) => void): void {
  const isOver = (): boolean => Atomics.load(signals, SEARCH) !== search;
  Atomics.add(signals, AT_WORK, 1);
  try {
    if (isOver()) return;
    work((nodes) => {
      if (isOver()) return true;
      signals[KILONODES + thread] = nodes / 1000;
      return false;
    });
  } finally {
    Atomics.sub(signals, AT_WORK, 1);
    Atomics.notify(signals, AT_WORK);
  }
}
