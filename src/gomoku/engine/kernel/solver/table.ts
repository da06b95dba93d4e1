// The solver's memory, which the host sets aside only when it is needed: some lists, then a hash table. An entry is
// 48 bits of a key, its age, the logarithm of the work that it stands for, and two words of data.
import { CELLS, MAX_STONES } from '../memory.ts';

export const LONGEST_LINE = MAX_STONES + 4;

// Offsets for `area`.
/** The attacker's moves in the last win by fours. */
export const FOURS: usize = 0;
/** The line that the host reads. */
export const SOLUTION: usize = FOURS + 2 * LONGEST_LINE;
const FETCHED: usize = SOLUTION + 2 * LONGEST_LINE;
/** Bit masks, a word for each row. */
export const DEFENCES: usize = (FETCHED + 4 + 63) & ~63;
export const SPOILERS: usize = DEFENCES + 128;
export const REPLIES: usize = SPOILERS + 128;
export const REPLY_COUNT = 64 * CELLS;
/** The moves of each position on the path that is being searched. There is room for all, down to a full board. */
export const CHILDREN: usize = REPLIES + 2 * REPLY_COUNT;
const TABLE: usize = 2 << 20;

const ENTRY_BYTES = 16;
const BUCKET_BYTES = 4 * ENTRY_BYTES;
/** In doublings of work: what an entry loses by being from an earlier search. */
const AGE_PENALTY = 8;

export type Entry = usize;
export const NO_ENTRY: Entry = 0;

let base: usize = 0;
let bucketMask: u32 = 0;
let age = 0;

/** For a table of `tableBytes`, which is a power of two. */
export function solverBytes(tableBytes: u32): usize {
  return TABLE + tableBytes;
}

/** Starts from nothing, in the `solverBytes` from `start`. */
export function useSolverMemory(start: usize, tableBytes: u32): void {
  base = start;
  bucketMask = tableBytes / BUCKET_BYTES - 1;
  age = 0;
  memory.fill(start, 0, solverBytes(tableBytes));
}

export function area(offset: usize): usize {
  return base + offset;
}

export function ageEntries(): void {
  age = (age + 1) & 0xff;
}

/** Brings it into the cache. WebAssembly has no instruction for that, and a load is dropped unless it is used. */
export function fetchBucket(key: u64): void {
  store<u32>(area(FETCHED), load<u32>(bucketOf(key)));
}

export function findEntry(key: u64): Entry {
  const bucket = bucketOf(key);
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += ENTRY_BYTES) {
    if ((load<u64>(at) ^ key) >> 16 === 0) return at;
  }
  return NO_ENTRY;
}

/** The key's entry, which takes the place of the cheapest in its bucket if it is new. The caller fills in the data. */
export function claimEntry(key: u64, work: i64): Entry {
  const bucket = bucketOf(key);
  let effort = 64 - (clz(work) as i32);
  let target = bucket;
  let leastWorth = i32.MAX_VALUE;
  for (let at = bucket; at < bucket + BUCKET_BYTES; at += ENTRY_BYTES) {
    const head = load<u64>(at);
    if ((head ^ key) >> 16 === 0) {
      effort = max(effort, load<u8>(at) as i32);
      target = at;
      break;
    }
    const worth = head === 0 ? i32.MIN_VALUE : (load<u8>(at) as i32) - (load<u8>(at, 1) === age ? 0 : AGE_PENALTY);
    if (worth < leastWorth) {
      leastWorth = worth;
      target = at;
    }
  }
  store<u64>(target, ((key >> 16) << 16) | ((age << 8) | effort));
  return target;
}

function bucketOf(key: u64): usize {
  return area(TABLE) + ((key as u32) & bucketMask) * BUCKET_BYTES;
}
