// Arithmetic on rows of floats, by their addresses.
import { WIDTH } from '../../../../src/gomoku/engine/kernel/evaluator/layout.ts';

export const ROW = 4 * WIDTH;

export function clear(row: usize): void {
  for (let at = 0; at < ROW; at += 16) v128.store(row + at, f32x4.splat(0));
}

export function addScaled(to: usize, row: usize, scale: f32): void {
  const times = f32x4.splat(scale);
  for (let at = 0; at < ROW; at += 16)
    v128.store(to + at, f32x4.add(v128.load(to + at), f32x4.mul(times, v128.load(row + at))));
}

export function dot(one: usize, other: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at = 0; at < ROW; at += 16) sum = f32x4.add(sum, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  const halves = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Adds `input` times a matrix. */
export function addProduct(to: usize, input: usize, matrix: usize): void {
  for (let at = 0; at < ROW; at += 4) {
    const scale = load<f32>(input + at);
    if (scale !== 0) addScaled(to, matrix + at * WIDTH, scale);
  }
}

/** From the slope by that product, adds those by its input and by the matrix. */
export function addProductSlopes(
  slope: usize,
  input: usize,
  matrix: usize,
  inputSlope: usize,
  matrixSlope: usize,
): void {
  for (let at = 0; at < ROW; at += 4) {
    store<f32>(inputSlope + at, load<f32>(inputSlope + at) + dot(slope, matrix + at * WIDTH));
    addScaled(matrixSlope + at * WIDTH, slope, load<f32>(input + at));
  }
}
