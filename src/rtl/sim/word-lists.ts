// A hash table whose keys are lists of words. It lies in one array, and is emptied when that is full.

/** An entry is the place of the next in its bucket, its hash, its key, and then whatever its owner puts there. */
const [NEXT, HASH, KEY] = [0, 1, 2];
const BUCKETS = 1 << 13;
const FIRST_WORDS = 1 << 15;
const MULTIPLIER = 0x9e37_79b1 | 0;

export class WordLists {
  /** It is another one after it has grown. */
  entries = new Int32Array(FIRST_WORDS);
  /** The key to find or to add. */
  readonly key: Int32Array;
  private readonly buckets = new Int32Array(BUCKETS);
  /** No entry is at 0. */
  private size = 1;
  private hash = 0;

  constructor(
    keyLength: number,
    private readonly mostWords: number,
  ) {
    this.key = new Int32Array(keyLength);
  }

  /** The place in `entries` of what goes with the key, or 0. */
  find(): number {
    const { key, entries } = this;
    const { length } = key;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = (Math.imul(hash, MULTIPLIER) + (hash >>> 15) + key[at]) | 0;
    this.hash = hash;
    for (let entry = this.buckets[bucketOf(hash)]; entry !== 0; entry = entries[entry + NEXT]) {
      if (entries[entry + HASH] !== hash) continue;
      let at = 0;
      while (at < length && entries[entry + KEY + at] === key[at]) at++;
      if (at === length) return entry + KEY + length;
    }
    return 0;
  }

  /** Adds the key that was not found, and returns the place of so many words to go with it. */
  add(count: number): number {
    const { key, hash, buckets } = this;
    const length = KEY + key.length + count;
    if (this.size + length > this.mostWords) {
      buckets.fill(0);
      this.size = 1;
    }
    const entry = this.size;
    this.size += length;
    if (this.size > this.entries.length) {
      const grown = new Int32Array(Math.max(this.size, Math.min(this.mostWords, 4 * this.size)));
      grown.set(this.entries);
      this.entries = grown;
    }
    const { entries } = this;
    entries[entry + NEXT] = buckets[bucketOf(hash)];
    entries[entry + HASH] = hash;
    entries.set(key, entry + KEY);
    buckets[bucketOf(hash)] = entry;
    return entry + KEY + key.length;
  }
}

const bucketOf = (hash: number): number => Math.imul(hash, MULTIPLIER) >>> Math.clz32(BUCKETS - 1);
