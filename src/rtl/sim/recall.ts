// A call of the hot loop is about one line of a picture, and most lines are like the one above, or like themselves a
// frame ago. So what a call did is kept by all that it read, and is done again by copying.
import type { Footprint } from './footprint.ts';
import { WordLists } from './word-lists.ts';
import type { Channel, Workspace } from './workspace.ts';

/** Enough for a frame that changes colour at every pixel. */
const MOST_CALL_WORDS = 1 << 21;
const MOST_SETTING_WORDS = 1 << 16;
/** In a key, for a call that stopped by itself. Any other has its passes there. */
const UNCUT = 0;

export class Recall {
  /** By what stands until the next `prepare`: a number for it, which spares each call the reading of it all. */
  private readonly settings: WordLists;
  private settingsMet = 0;
  /** By that number and all else that a call reads, and how it was cut short: its passes, the words that it left, and its records. */
  private readonly calls: WordLists;
  private readonly steady: Int32Array;
  private readonly read: Int32Array;
  private readonly written: Int32Array;
  private readonly channels: readonly Channel[];
  /** As the call that was not found began. */
  private readonly cursors: Int32Array;
  private clock = 0;

  constructor(
    private readonly workspace: Workspace,
    { steady, stirring, written, channels }: Footprint,
    private readonly clocksInPass: number,
  ) {
    this.steady = Int32Array.from(steady);
    this.written = Int32Array.from(written);
    this.read = Int32Array.from([...stirring, ...this.written]);
    this.channels = channels;
    this.cursors = new Int32Array(channels.length);
    this.settings = new WordLists(steady.length, MOST_SETTING_WORDS);
    this.calls = new WordLists(this.read.length + 2, MOST_CALL_WORDS);
  }

  prepare(): void {
    const { settings } = this;
    gather(settings.key, 0, this.workspace.signed, this.steady);
    let place = settings.find();
    if (place === 0) {
      place = settings.add(1);
      settings.entries[place] = this.settingsMet++;
    }
    this.calls.key[this.read.length] = settings.entries[place];
  }

  /** Makes up to so many passes from memory. Returns how many, or -1 if it knows of no such call. */
  repeat(most: number): number {
    const { workspace, channels, calls } = this;
    const words = workspace.signed;
    gather(calls.key, 0, words, this.read);
    let place = this.find(UNCUT);
    if (place === 0 || calls.entries[place] > most) place = this.find(most);
    if (place !== 0) return this.copyOut(place);
    this.clock = words[workspace.clock];
    for (let at = 0; at < channels.length; at++) this.cursors[at] = words[channels[at].cursor];
    return -1;
  }

  /** Keeps the call that it could not repeat, now that it has been made. */
  keep(passes: number, most: number): void {
    const { calls, channels, cursors, written, clock } = this;
    if (passes < most) this.find(UNCUT);
    const words = this.workspace.signed;
    let length = 1 + written.length + channels.length;
    for (let at = 0; at < channels.length; at++) length += (words[channels[at].cursor] - cursors[at]) / 4;
    let next = calls.add(length);
    const { entries } = calls;
    entries[next++] = passes;
    gather(entries, next, words, written);
    next += written.length;
    for (let at = 0; at < channels.length; at++) {
      const count = (words[channels[at].cursor] - cursors[at]) >> 2;
      entries[next++] = count;
      copyRecords(words, cursors[at] >> 2, entries, next, count, channels[at].width, -clock);
      next += count;
    }
  }

  private find(cut: number): number {
    this.calls.key[this.read.length + 1] = cut;
    return this.calls.find();
  }

  private copyOut(place: number): number {
    const { workspace, channels, written } = this;
    const { entries } = this.calls;
    const words = workspace.signed;
    const clock = words[workspace.clock];
    let next = place;
    words[workspace.clock] = clock + entries[next++] * this.clocksInPass;
    for (let at = 0; at < written.length; at++) words[written[at]] = entries[next++];
    for (let at = 0; at < channels.length; at++) {
      const { cursor, width } = channels[at];
      const count = entries[next++];
      copyRecords(entries, next, words, words[cursor] >> 2, count, width, clock);
      words[cursor] += 4 * count;
      next += count;
    }
    return entries[place];
  }
}

function gather(to: Int32Array, first: number, words: Int32Array, slots: Int32Array): void {
  for (let at = 0; at < slots.length; at++) to[first + at] = words[slots[at]];
}

/** `count` words, with `delay` added to each record's clock. */
function copyRecords(
  from: Int32Array,
  source: number,
  to: Int32Array,
  target: number,
  count: number,
  width: number,
  delay: number,
): void {
  for (let at = 0; at < count; at += 1 + width) {
    to[target + at] = from[source + at] + delay;
    for (let word = at + 1; word <= at + width; word++) to[target + word] = from[source + word];
  }
}
