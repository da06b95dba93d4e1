// Each empty point in line with a stone has a row of features: the clipped sum of a row for each of its four lines, and
// one for each colour's pattern. The network goes on from the sum of those over the board.
//
// They are brought up to date only when they are asked for, from the board's log of changes, and many moves never are.
// New rows go on a stack, so that undoing is only a matter of pointers.
import { PATTERNS } from '../constants.ts';
import { contentOf, lineFrom } from '../grid.ts';
import {
  CELL_PATTERNS,
  CELLS,
  Cell,
  CHANGE_BYTES,
  CHANGES,
  EVALUATOR_STACK,
  MAX_STONES,
  MOST_CHANGES,
  own,
  SIDE_NUMBERS,
  WEIGHTS,
} from '../memory.ts';
import { rowOf } from '../patterns.ts';
import { CEILING, FEATURE_BITS, PATTERN_ROWS, SIDES, WIDTH } from './layout.ts';

/** Of features, and of a head. */
export const ROW_BYTES = 2 * WIDTH;
const BLACK_ROWS = PATTERN_ROWS * WIDTH;
const WHITE_ROWS = BLACK_ROWS + PATTERNS * WIDTH;

// A layer is what one updating has added. It starts with the sum, and has room for the hidden layer that follows from it.
export const HIDDEN = ROW_BYTES;
/** 0 until that is worked out, and then 1 more than the colour that it takes to be the mover. */
export const HIDDEN_FOR = 2 * ROW_BYTES;
const STONES = HIDDEN_FOR + 4;
const LOG_END = HIDDEN_FOR + 8;
const ROWS_END = HIDDEN_FOR + 12;
const LAYER_BYTES = 3 * ROW_BYTES;

// Offsets into a thread's block. Each row on the stack has a link: its cell's pointer, and what that was before.
const POINTERS = EVALUATOR_STACK;
const LAYERS = POINTERS + 4 * CELLS;
const BLANK = LAYERS + (MAX_STONES + 1) * LAYER_BYTES;
const STACK = BLANK + ROW_BYTES;
const LINKS = STACK + MOST_CHANGES * ROW_BYTES;
export const FEATURES_END = LINKS + MOST_CHANGES * 8;

let layer: usize = 0;

/** For the four points before a point, and then for the four after it, at two bits each. */
export function buildSideNumbers(): void {
  for (let key = 0; key < 256; key++) {
    const reversed = (key >> 6) | ((key >> 2) & 12) | ((key & 12) << 2) | ((key & 3) << 6);
    store<u32>(4 * key, sideNumber(reversed) * SIDES * WIDTH, SIDE_NUMBERS);
    store<u32>(4 * key, sideNumber(key) * WIDTH, SIDE_NUMBERS + 1024);
  }
}

/** Its points, nearest first, as digits from 1 to 3 of a number in base 3. */
function sideNumber(key: i32): i32 {
  return (key & 3) === 3 ? 0 : 1 + (key & 3) + 3 * sideNumber((key >> 2) | 0xc0);
}

/** The byte offset of its row. */
/** @inline */
export function shapeOf(cell: Cell, direction: i32): usize {
  const line = lineFrom(cell, direction, 4) as u32;
  return load<u32>((line & 255) << 2, SIDE_NUMBERS) + load<u32>((line >> 8) & 0x3fc, SIDE_NUMBERS + 1024);
}

/** For an empty board. */
export function clearFeatures(): void {
  layer = own(0) + LAYERS;
  memory.fill(layer, 0, LAYER_BYTES);
  memory.fill(own(0) + BLANK, 0, ROW_BYTES);
  store<u32>(layer, own(0) + CHANGES, LOG_END);
  for (let cell = 0; cell < CELLS; cell++) store<u32>(own(4 * cell), own(0) + BLANK, POINTERS);
}

/** As of the last `updateFeatures`. */
export function featuresAt(cell: Cell): usize {
  return load<u32>(own(4 * cell), POINTERS);
}

export function hasFeatures(cell: Cell): bool {
  return featuresAt(cell) !== own(0) + BLANK;
}

/** Returns the address of their sum. It would wrap round if some feature were at its ceiling on 256 points. */
export function updateFeatures(stones: i32, logEnd: usize): usize {
  const before = layer;
  if (load<i32>(before, STONES) === stones) return before;
  let count = load<i32>(before, ROWS_END);
  const fresh = own(count * ROW_BYTES) + STACK;
  let a = v128.load(before);
  let b = v128.load(before, 16);
  let c = v128.load(before, 32);
  let d = v128.load(before, 48);
  for (let log: usize = load<u32>(before, LOG_END); log < logEnd; log += CHANGE_BYTES) {
    const address: usize = load<u32>(log);
    const old: usize = load<u32>(address, POINTERS);
    if (old >= fresh) continue;
    const row = own(count * ROW_BYTES) + STACK;
    store<u32>(own(8 * count), address, LINKS);
    store<u32>(own(8 * count), old, LINKS + 4);
    store<u32>(address, row, POINTERS);
    count++;
    writeFeatures(row, address);
    a = i16x8.add(a, i16x8.sub(v128.load(row), v128.load(old)));
    b = i16x8.add(b, i16x8.sub(v128.load(row, 16), v128.load(old, 16)));
    c = i16x8.add(c, i16x8.sub(v128.load(row, 32), v128.load(old, 32)));
    d = i16x8.add(d, i16x8.sub(v128.load(row, 48), v128.load(old, 48)));
  }
  const after = before + LAYER_BYTES;
  v128.store(after, a);
  v128.store(after, b, 16);
  v128.store(after, c, 32);
  v128.store(after, d, 48);
  store<i32>(after, 0, HIDDEN_FOR);
  store<i32>(after, stones, STONES);
  store<u32>(after, logEnd, LOG_END);
  store<i32>(after, count, ROWS_END);
  layer = after;
  return after;
}

/** Is due before the last of so many stones is taken up. */
export function undoFeatures(stones: i32): void {
  const last = layer;
  if (load<i32>(last, STONES) < stones) return;
  layer = last - LAYER_BYTES;
  const end = own(8 * load<i32>(last, ROWS_END));
  for (let link = own(8 * load<i32>(last - LAYER_BYTES, ROWS_END)); link < end; link += 8)
    store<u32>(load<u32>(link, LINKS), load<u32>(link, LINKS + 4), POINTERS);
}

/** @inline */
function writeFeatures(row: usize, address: usize): void {
  const cell = ((address - own(0)) >> 2) as Cell;
  const patterns = load<u32>(address, CELL_PATTERNS);
  if (patterns === 0 && contentOf(cell) !== 0) {
    for (let at = 0; at < ROW_BYTES; at += 16) v128.store(row + at, i16x8.splat(0));
    return;
  }
  const black = rowOf(patterns & 0xffff) * (WIDTH / 16) + BLACK_ROWS;
  const white = rowOf(patterns >> 16) * (WIDTH / 16) + WHITE_ROWS;
  const first = shapeOf(cell, 0);
  const second = shapeOf(cell, 1);
  const third = shapeOf(cell, 2);
  const fourth = shapeOf(cell, 3);
  v128.store(row, eightFeatures(black, white, first, second, third, fourth, 0));
  v128.store(row, eightFeatures(black, white, first, second, third, fourth, 8), 16);
  v128.store(row, eightFeatures(black, white, first, second, third, fourth, 16), 32);
  v128.store(row, eightFeatures(black, white, first, second, third, fourth, 24), 48);
}

/** @inline */
function eightFeatures(a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, at: usize): v128 {
  const sum = i16x8.add(i16x8.add(twoRows(a, b, at), twoRows(c, d, at)), twoRows(e, f, at));
  return i16x8.min_s(i16x8.max_s(sum, i16x8.splat(0)), i16x8.splat((CEILING << FEATURE_BITS) as i16));
}

/** @inline */
function twoRows(one: usize, other: usize, at: usize): v128 {
  return i16x8.add(v128.load8x8_s(one + at, WEIGHTS), v128.load8x8_s(other + at, WEIGHTS));
}
