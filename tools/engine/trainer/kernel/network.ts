// The evaluator's network in floats, forward and backward. The weights lie as in its file, but for the interleaving.
import { THREAT_SETS } from '../../../../src/gomoku/engine/kernel/constants.ts';
import {
  CEILING,
  DIRECT,
  FEATURE_BITS,
  HEAD_ROWS,
  HEADS,
  MIX,
  MIX_FLAGS,
  ORDER,
  ORDER_FLAGS,
  ROWS,
  SUM_BITS,
  VALUE,
} from '../../../../src/gomoku/engine/kernel/evaluator/layout.ts';
import {
  CERTAIN,
  HEADER_WORDS,
  MOVER,
  MOVER_FLAGS,
  MOVES,
  NEARNESS_CLASSES,
  NO_ROWS,
  NO_TARGET,
  POINT_ROWS,
  POINT_WORDS,
  POINTS,
  TARGET,
  WAITER_FLAGS,
} from './example.ts';
import { addProduct, addProductSlopes, addScaled, clear, dot, ROW } from './rows.ts';

const MOST_POINTS = 512;
const SUM_SCALE: f32 = 1 / ((1 << (SUM_BITS - FEATURE_BITS)) as f32);

/** The slope by each weight lies this far after it. */
const SLOPES = (ROWS + 2) * ROW;
export const WEIGHTS: usize = (__heap_base + 63) & ~63;
const FEATURES = WEIGHTS + 2 * SLOPES;
/** Each move's order, then its odds, and then the slope by its order. */
const ORDERS = FEATURES + MOST_POINTS * ROW;
const SUM = ORDERS + 4 * MOST_POINTS;
const HIDDEN = SUM + ROW;
const ORDER_WEIGHTS = HIDDEN + ROW;
const SUM_SLOPE = ORDER_WEIGHTS + ROW;
const HIDDEN_SLOPE = SUM_SLOPE + ROW;
const ORDER_SLOPE = HIDDEN_SLOPE + ROW;
export const FREE: usize = ORDER_SLOPE + ROW;

/** Of the last example: its value, as the logarithm of the odds, and its two cross-entropies. */
export let value: f32 = 0;
export let valueLoss: f32 = 0;
export let orderLoss: f32 = 0;

export function slopeOf(weight: usize): usize {
  return weight + SLOPES;
}

function word(example: usize, index: i32): i32 {
  return load<u16>(example + 2 * index);
}

function pointAt(example: usize, index: i32): usize {
  return example + 2 * (HEADER_WORDS + index * POINT_WORDS);
}

function headRow(example: usize, row: i32): usize {
  return WEIGHTS + (HEADS + word(example, MOVER) * HEAD_ROWS + row) * ROW;
}

function flagRow(example: usize, rows: i32, side: i32): usize {
  return headRow(example, rows + side * THREAT_SETS + word(example, side ? WAITER_FLAGS : MOVER_FLAGS));
}

function nearness(example: usize, move: i32, ago: i32): usize {
  const kind = (word(pointAt(example, move), POINT_ROWS) >> (4 * ago)) & 15;
  return WEIGHTS + (ROWS + word(example, MOVER)) * ROW + 4 * (ago * NEARNESS_CLASSES + kind);
}

/** Returns the address of the next example. */
export function forward(example: usize): usize {
  clear(SUM);
  for (let index = 0; index < word(example, POINTS); index++)
    writeFeatures(FEATURES + index * ROW, pointAt(example, index));
  writeLayer(HIDDEN, example, SUM, MIX, MIX_FLAGS);
  for (let at = 0; at < ROW; at += 4) store<f32>(HIDDEN + at, max<f32>(0, load<f32>(HIDDEN + at)));
  value = dot(HIDDEN, headRow(example, VALUE)) + dot(SUM, headRow(example, DIRECT));
  const target = (word(example, TARGET) as f32) / (CERTAIN as f32);
  valueLoss = max<f32>(value, 0) - target * value + Mathf.log(1 + Mathf.exp(-abs(value)));
  if (word(example, MOVES) > 0) writeOrders(example);
  return pointAt(example, word(example, POINTS));
}

export function orderAt(move: i32): f32 {
  return Mathf.log(load<f32>(ORDERS + 4 * move));
}

/** Adds the slopes of the last example's loss, in which the order's counts `orderShare` times. */
export function backward(example: usize, orderShare: f32): void {
  clear(SUM_SLOPE);
  clear(HIDDEN_SLOPE);
  const moves = word(example, MOVES);
  if (moves > 0) addOrderSlopes(example, orderShare);
  if (word(example, TARGET) !== NO_TARGET) {
    const slope: f32 = 1 / (1 + Mathf.exp(-value)) - (word(example, TARGET) as f32) / (CERTAIN as f32);
    addScaled(slopeOf(headRow(example, VALUE)), HIDDEN, slope);
    addScaled(slopeOf(headRow(example, DIRECT)), SUM, slope);
    addScaled(HIDDEN_SLOPE, headRow(example, VALUE), slope);
    addScaled(SUM_SLOPE, headRow(example, DIRECT), slope);
  }
  for (let at = 0; at < ROW; at += 4) if (load<f32>(HIDDEN + at) === 0) store<f32>(HIDDEN_SLOPE + at, 0);
  addLayerSlopes(HIDDEN_SLOPE, example, SUM, SUM_SLOPE, MIX, MIX_FLAGS);
  for (let index = 0; index < word(example, POINTS); index++)
    addFeatureSlopes(
      FEATURES + index * ROW,
      pointAt(example, index),
      index < moves ? load<f32>(ORDERS + 4 * index) : 0,
    );
}

function writeLayer(layer: usize, example: usize, input: usize, matrix: i32, flags: i32): void {
  memory.copy(layer, flagRow(example, flags, 0), ROW);
  addScaled(layer, flagRow(example, flags, 1), 1);
  addProduct(layer, input, headRow(example, matrix));
}

function addLayerSlopes(slope: usize, example: usize, input: usize, inputSlope: usize, matrix: i32, flags: i32): void {
  for (let side = 0; side < 2; side++) addScaled(slopeOf(flagRow(example, flags, side)), slope, 1);
  addProductSlopes(slope, input, headRow(example, matrix), inputSlope, slopeOf(headRow(example, matrix)));
}

function writeOrders(example: usize): void {
  const moves = word(example, MOVES);
  writeLayer(ORDER_WEIGHTS, example, HIDDEN, ORDER, ORDER_FLAGS);
  let top = f32.NEGATIVE_INFINITY;
  for (let move = 0; move < moves; move++) {
    const near = load<f32>(nearness(example, move, 0)) + load<f32>(nearness(example, move, 1));
    const order = dot(FEATURES + move * ROW, ORDER_WEIGHTS) + near;
    store<f32>(ORDERS + 4 * move, order);
    top = max(top, order);
  }
  let total: f32 = 0;
  for (let at = ORDERS; at < ORDERS + 4 * moves; at += 4) {
    store<f32>(at, Mathf.exp(max<f32>(-30, load<f32>(at) - top)));
    total += load<f32>(at);
  }
  for (let at = ORDERS; at < ORDERS + 4 * moves; at += 4) store<f32>(at, load<f32>(at) / total);
  orderLoss = -orderAt(0);
}

function addOrderSlopes(example: usize, share: f32): void {
  clear(ORDER_SLOPE);
  for (let move = 0; move < word(example, MOVES); move++) {
    const slope = share * (load<f32>(ORDERS + 4 * move) - (move === 0 ? 1 : 0));
    store<f32>(ORDERS + 4 * move, slope);
    addScaled(ORDER_SLOPE, FEATURES + move * ROW, slope);
    for (let ago = 0; ago < 2; ago++) {
      const near = slopeOf(nearness(example, move, ago));
      store<f32>(near, load<f32>(near) + slope);
    }
  }
  addLayerSlopes(ORDER_SLOPE, example, HIDDEN, HIDDEN_SLOPE, ORDER, ORDER_FLAGS);
}

/** @inline */
function rowOf(point: usize, index: i32): usize {
  return WEIGHTS + word(point, index) * ROW;
}

function writeFeatures(features: usize, point: usize): void {
  if (word(point, 0) === NO_ROWS) {
    clear(features);
    return;
  }
  const a = rowOf(point, 0);
  const b = rowOf(point, 1);
  const c = rowOf(point, 2);
  const d = rowOf(point, 3);
  const e = rowOf(point, 4);
  const f = rowOf(point, 5);
  for (let at = 0; at < ROW; at += 16) {
    const lines = f32x4.add(
      f32x4.add(v128.load(a + at), v128.load(b + at)),
      f32x4.add(v128.load(c + at), v128.load(d + at)),
    );
    const sum = f32x4.add(lines, f32x4.add(v128.load(e + at), v128.load(f + at)));
    const clipped = f32x4.pmin(f32x4.pmax(sum, f32x4.splat(0)), f32x4.splat(CEILING as f32));
    v128.store(features + at, clipped);
    v128.store(SUM + at, f32x4.add(v128.load(SUM + at), f32x4.mul(clipped, f32x4.splat(SUM_SCALE))));
  }
}

function addFeatureSlopes(features: usize, point: usize, orderSlope: f32): void {
  if (word(point, 0) === NO_ROWS) return;
  const a = slopeOf(rowOf(point, 0));
  const b = slopeOf(rowOf(point, 1));
  const c = slopeOf(rowOf(point, 2));
  const d = slopeOf(rowOf(point, 3));
  const e = slopeOf(rowOf(point, 4));
  const f = slopeOf(rowOf(point, 5));
  for (let at = 0; at < ROW; at += 16) {
    const bySum = f32x4.mul(v128.load(SUM_SLOPE + at), f32x4.splat(SUM_SCALE));
    const both = f32x4.add(bySum, f32x4.mul(v128.load(ORDER_WEIGHTS + at), f32x4.splat(orderSlope)));
    const clipped = v128.load(features + at);
    const isFree = v128.and(f32x4.gt(clipped, f32x4.splat(0)), f32x4.lt(clipped, f32x4.splat(CEILING as f32)));
    const slope = v128.and(both, isFree);
    addTo(a + at, slope);
    addTo(b + at, slope);
    addTo(c + at, slope);
    addTo(d + at, slope);
    addTo(e + at, slope);
    addTo(f + at, slope);
  }
}

/** @inline */
function addTo(address: usize, floats: v128): void {
  v128.store(address, f32x4.add(v128.load(address), floats));
}
