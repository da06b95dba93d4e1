// From the trainer's floats to the whole numbers that the kernel reads.
import { ORDER_UNIT } from '../../../src/gomoku/engine/kernel/constants.ts';
import * as layout from '../../../src/gomoku/engine/kernel/evaluator/layout.ts';
import { nearnessClass } from './examples.ts';
import { NEARNESS_CLASSES } from './kernel/example.ts';

const { WIDTH, ROWS, HEADS, HEAD_ROWS, NEARNESS_WORDS } = layout;
/** Of the kernel's grid. */
const STRIDE = 32;

function bitsOf(inHead: number): number {
  if (inHead === layout.DIRECT) return layout.HIDDEN_BITS + layout.MATRIX_BITS - layout.SUM_BITS;
  if (inHead < layout.MIX_FLAGS || inHead === layout.VALUE) return layout.MATRIX_BITS;
  return inHead < layout.ORDER_FLAGS ? layout.HIDDEN_BITS : layout.ORDER_WEIGHT_BITS;
}

/** It throws if a weight does not fit. */
export function weightsFile(weights: Float32Array): Buffer {
  const file = Buffer.alloc(2 * layout.WEIGHT_WORDS);
  for (let at = 0; at < HEADS * WIDTH; at++) file.writeInt8(weights[at] * 2 ** layout.FEATURE_BITS, at);
  for (let row = 0; row < 2 * HEAD_ROWS; row++) {
    const [inHead, inPair] = [row % HEAD_ROWS, row % 2];
    for (let column = 0; column < WIDTH; column++) {
      const word = inHead < layout.MIX_FLAGS ? (row - inPair) * WIDTH + 2 * column + inPair : row * WIDTH + column;
      const weight = weights[(HEADS + row) * WIDTH + column];
      file.writeInt16LE(Math.round(weight * 2 ** bitsOf(inHead)), 2 * (layout.HEADS_WORD + word));
    }
  }
  for (let table = 0; table < 4; table++) {
    const classes = weights.subarray((ROWS + (table >> 1)) * WIDTH + (table & 1) * NEARNESS_CLASSES);
    for (let at = 0; at < NEARNESS_WORDS; at++) {
      const y = Math.round((at - NEARNESS_WORDS / 2) / STRIDE);
      const weight = classes[nearnessClass(at - NEARNESS_WORDS / 2 - y * STRIDE, y)];
      file.writeInt16LE(Math.round(weight * ORDER_UNIT), 2 * (layout.NEARNESS + table * NEARNESS_WORDS + at));
    }
  }
  return file;
}
