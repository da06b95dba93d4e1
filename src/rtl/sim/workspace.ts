// The memory that a simulator's loops share: the circuit's slots, the traces, and then room for the loops' own use.

import type { Key } from './assumptions.ts';
import type { Words } from './evaluator.ts';

/** Where the changes of some watched words are noted. */
export interface Channel {
  readonly width: number;
  /** The slots of the byte address of its next record, of the words in its latest one, and of its first record. */
  readonly cursor: number;
  readonly latest: number;
  readonly first: number;
}

/** The widest channel's size in words. It sets the batch, which is short enough for V8 to swap in optimised code. */
const TRACE_WORDS = 1 << 18;
const PAGE_WORDS = 1 << 14;

export class Workspace implements Words {
  readonly memory = new WebAssembly.Memory({ initial: 0 });
  words = new Uint32Array(0);
  /** The same words, which are quicker to copy as these. */
  signed = new Int32Array(0);
  /** The slots of the clocks into this batch, and of the count at which the running loop ends. */
  readonly clock: number;
  readonly end: number;
  /** The slot that counts the times when anything but a loop may have written a memory. */
  readonly edits: number;
  readonly channels: readonly Channel[];
  /** The most clocks whose records are sure to fit. */
  readonly batch: number;
  private size = 0;
  private readonly tallies = new Map<Key, number>();
  private readonly rooms = new Map<string, { readonly first: number; readonly size: number }>();

  /** `widths` has the words of each channel. */
  constructor(image: Uint32Array, widths: readonly number[]) {
    this.take(image.length);
    this.words.set(image);
    [this.clock, this.end, this.edits] = [this.take(1), this.take(1), this.take(1)];
    this.batch = Math.max(64, Math.floor(TRACE_WORDS / (1 + Math.max(0, ...widths))));
    // One record may come before the first clock, and one is written past the last that is kept.
    this.channels = widths.map((width) => ({
      width,
      cursor: this.take(1),
      latest: this.take(width),
      first: this.take((this.batch + 2) * (1 + width)),
    }));
  }

  /** The first of so many slots. Loops of one name may be given the same, so none keeps anything there between runs. */
  room(name: string, size: number): number {
    let room = this.rooms.get(name);
    if (!room || room.size < size) room = { first: this.take(2 * size), size: 2 * size };
    this.rooms.set(name, room);
    return room.first;
  }

  /** The first of two slots in which the loops count its changes or firings: in longer calls, and in those of one pass. */
  tallyOf(key: Key): number {
    const slot = this.tallies.get(key) ?? this.take(2);
    this.tallies.set(key, slot);
    return slot;
  }

  startBatch(): void {
    this.words[this.clock] = 0;
    for (const { cursor, first } of this.channels) this.words[cursor] = 4 * first;
  }

  /** Adds a record at the present clock, as a loop would. */
  record({ cursor, latest }: Channel, values: readonly number[], isForced: boolean): void {
    const { words } = this;
    if (!isForced && values.every((value, at) => value === words[latest + at])) return;
    words.set(values, latest);
    words.set([words[this.clock], ...values], words[cursor] / 4);
    words[cursor] += 4 * (1 + values.length);
  }

  recordsOf({ first, cursor }: Channel): Uint32Array {
    return this.words.subarray(first, this.words[cursor] / 4);
  }

  private take(count: number): number {
    this.size += count;
    if (this.size > this.words.length) {
      this.memory.grow(Math.ceil((this.size - this.words.length) / PAGE_WORDS));
      this.words = new Uint32Array(this.memory.buffer);
      this.signed = new Int32Array(this.memory.buffer);
    }
    return this.size - count;
  }
}
