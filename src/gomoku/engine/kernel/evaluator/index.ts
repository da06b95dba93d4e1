// The evaluator: a small network, and all that knows its weights. The rest of the kernel leaves it the memory from
// WEIGHTS, and from EVALUATOR_STACK in each thread's block.
//
//   each point's features ─► their sum ─► a hidden layer ─► the value
//             │                                 └─► weights ─┐
//             └──────────────────────────────────────────────┴─► each move's order
import { ORDER_UNIT, SCORE_UNIT, THREAT_SETS } from '../constants.ts';
import { Cell, Colour, EVALUATOR_STACK, own, Score, WEIGHTS } from '../memory.ts';
import { FEATURES_END, featuresAt, HIDDEN, HIDDEN_FOR, ROW_BYTES } from './features.ts';
import {
  DIRECT,
  FEATURE_BITS,
  HEAD_ROWS,
  HEADS_WORD,
  HIDDEN_BITS,
  MATRIX_BITS,
  MIX,
  MIX_FLAGS,
  NEARNESS,
  NEARNESS_WORDS,
  ORDER,
  ORDER_FLAGS,
  ORDER_WEIGHT_BITS,
  SUM_BITS,
  VALUE,
  WEIGHT_WORDS,
} from './layout.ts';

const ORDER_WEIGHTS = FEATURES_END;

export const WEIGHT_BYTES = 2 * WEIGHT_WORDS;
export const STACK_BYTES = ORDER_WEIGHTS + ROW_BYTES - EVALUATOR_STACK;

// Offsets into the weights, which `prepareOrder` chooses.
let nearLast: usize = 0;
let nearOwn: usize = 0;

/** For the side to move, in units of the score, given the sum of the features and each side's threat flags. */
export function value(sum: usize, mover: Colour, moverFlags: i32, waiterFlags: i32): Score {
  const head = headOf(mover);
  writeHidden(sum, mover, moverFlags, waiterFlags);
  const total = i32x4.add(dot(sum + HIDDEN, head + VALUE * ROW_BYTES), dot(sum, head + DIRECT * ROW_BYTES));
  return ((sumOfLanes(total) >> MATRIX_BITS) * SCORE_UNIT) >> HIDDEN_BITS;
}

/** Does what the moves of one position share. `last` and `beforeLast` are the latest stones, or NO_CELL. */
export function prepareOrder(
  sum: usize,
  mover: Colour,
  moverFlags: i32,
  waiterFlags: i32,
  last: Cell,
  beforeLast: Cell,
): void {
  const head = headOf(mover);
  writeHidden(sum, mover, moverFlags, waiterFlags);
  const flags = head + ORDER_FLAGS * ROW_BYTES;
  const shift = HIDDEN_BITS + MATRIX_BITS - ORDER_WEIGHT_BITS;
  multiply(
    own(0) + ORDER_WEIGHTS,
    sum + HIDDEN,
    head + ORDER * ROW_BYTES,
    shift,
    flagRow(flags, 0, moverFlags),
    flagRow(flags, 1, waiterFlags),
    i16.MIN_VALUE,
  );
  nearLast = nearnessTable(2 * mover, last);
  nearOwn = nearnessTable(2 * mover + 1, beforeLast);
}

/** How promising a move is, in ORDER_UNIT. */
export function order(cell: Cell): i32 {
  const fit = sumOfLanes(dot(featuresAt(cell), own(0) + ORDER_WEIGHTS));
  return (
    (fit >> (FEATURE_BITS + ORDER_WEIGHT_BITS - ctz(ORDER_UNIT))) + nearness(nearLast, cell) + nearness(nearOwn, cell)
  );
}

function headOf(mover: Colour): usize {
  return WEIGHTS + 2 * HEADS_WORD + mover * HEAD_ROWS * ROW_BYTES;
}

function flagRow(rows: usize, side: i32, flags: i32): usize {
  return rows + (side * THREAT_SETS + (flags & (THREAT_SETS - 1))) * ROW_BYTES;
}

function writeHidden(sum: usize, mover: Colour, moverFlags: i32, waiterFlags: i32): void {
  if (load<i32>(sum, HIDDEN_FOR) === mover + 1) return;
  store<i32>(sum, mover + 1, HIDDEN_FOR);
  const head = headOf(mover);
  const flags = head + MIX_FLAGS * ROW_BYTES;
  const shift = SUM_BITS + MATRIX_BITS - HIDDEN_BITS;
  multiply(
    sum + HIDDEN,
    sum,
    head + MIX * ROW_BYTES,
    shift,
    flagRow(flags, 0, moverFlags),
    flagRow(flags, 1, waiterFlags),
    0,
  );
}

/** Writes a row: `input` times the matrix, shifted down, with two more rows added, and nowhere under `floor`. */
function multiply(output: usize, input: usize, matrix: usize, shift: i32, one: usize, other: usize, floor: i16): void {
  for (let at: usize = 0; at < (ROW_BYTES as usize); at += 32) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let pair: usize = 0; pair < (ROW_BYTES as usize); pair += 4) {
      const inputs = v128.load32_splat(input + pair);
      const weights = matrix + pair * (ROW_BYTES / 2) + 2 * at;
      a = i32x4.add(a, i32x4.dot_i16x8_s(inputs, v128.load(weights)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(inputs, v128.load(weights, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(inputs, v128.load(weights, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(inputs, v128.load(weights, 48)));
    }
    v128.store(output + at, finish(a, b, shift, one + at, other + at, floor));
    v128.store(output + at, finish(c, d, shift, one + at + 16, other + at + 16, floor), 16);
  }
}

/** @inline */
function finish(low: v128, high: v128, shift: i32, one: usize, other: usize, floor: i16): v128 {
  const product = i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
  return i16x8.max_s(i16x8.add_sat_s(product, i16x8.add(v128.load(one), v128.load(other))), i16x8.splat(floor));
}

/** Of two rows, in four parts. */
/** @inline */
function dot(one: usize, other: usize): v128 {
  const first = i32x4.add(dotOfEight(one, other, 0), dotOfEight(one, other, 16));
  return i32x4.add(first, i32x4.add(dotOfEight(one, other, 32), dotOfEight(one, other, 48)));
}

/** @inline */
function dotOfEight(one: usize, other: usize, at: usize): v128 {
  return i32x4.dot_i16x8_s(v128.load(one + at), v128.load(other + at));
}

function sumOfLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.add(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}

function nearnessTable(table: i32, stone: Cell): usize {
  return 2 * (table * NEARNESS_WORDS + NEARNESS_WORDS / 2 - stone);
}

function nearness(table: usize, cell: Cell): i32 {
  return load<i16>(table + 2 * cell, WEIGHTS + 2 * NEARNESS);
}
