// Adam, on terms. A term is half a row, and each half row of the weights is the sum of some terms.
import { FEATURE_BITS, HEADS } from '../../../../src/gomoku/engine/kernel/evaluator/layout.ts';
import { slopeOf, WEIGHTS } from './network.ts';
import { ROW } from './rows.ts';

const HALF = ROW / 2;
/** A term has its values, their slopes, the mean of those, and the mean of their squares. */
export const TERM_BYTES = 4 * HALF;

/** `lists` has, for each half row, a count and then the addresses of so many terms. */
export function compose(lists: usize, halves: i32): void {
  let list = lists;
  for (let half = WEIGHTS; half < WEIGHTS + halves * HALF; half += HALF) {
    const end = list + 4 + 4 * load<u32>(list);
    for (let at = 0; at < HALF; at += 32) {
      let low = f32x4.splat(0);
      let high = low;
      for (let term = list + 4; term < end; term += 4) {
        low = f32x4.add(low, v128.load(load<u32>(term) + at));
        high = f32x4.add(high, v128.load(load<u32>(term) + at, 16));
      }
      const isBytes = half < WEIGHTS + HEADS * ROW;
      v128.store(half + at, isBytes ? asBytes(low) : low);
      v128.store(half + at, isBytes ? asBytes(high) : high, 16);
    }
    list = end;
  }
}

/** Rounded as the file will be, so that the rest of the network learns to allow for that. */
function asBytes(weights: v128): v128 {
  const unit = f32x4.splat((1 << FEATURE_BITS) as f32);
  const whole = f32x4.nearest(f32x4.mul(weights, unit));
  return f32x4.div(f32x4.pmin(f32x4.pmax(whole, f32x4.splat(-127)), f32x4.splat(127)), unit);
}

/** Moves the weights' slopes to their terms. */
export function gather(lists: usize, halves: i32): void {
  let list = lists;
  for (let half = slopeOf(WEIGHTS); half < slopeOf(WEIGHTS) + halves * HALF; half += HALF) {
    const end = list + 4 + 4 * load<u32>(list);
    for (let at = 0; at < HALF; at += 16) {
      const slope = v128.load(half + at);
      if (!v128.any_true(slope)) continue;
      v128.store(half + at, f32x4.splat(0));
      for (let term = list + 4; term < end; term += 4) {
        const address = load<u32>(term) + at + HALF;
        v128.store(address, f32x4.add(v128.load(address), slope));
      }
    }
    list = end;
  }
}

/** `decays` has a float for each term: how hard it is pulled to 0, as by a prior. */
export function descend(terms: usize, decays: usize, count: i32, rate: f32): void {
  for (let index = 0; index < count; index++) {
    const decay = f32x4.splat(load<f32>(decays + 4 * index));
    const term = terms + index * TERM_BYTES;
    for (let at = term; at < term + HALF; at += 16) {
      const values = v128.load(at);
      // A mean that sank to a subnormal float would be very slow.
      const slope = f32x4.add(f32x4.add(v128.load(at + HALF), f32x4.mul(decay, values)), f32x4.splat(1e-12));
      const mean = blend(v128.load(at + 2 * HALF), slope, 0.1);
      const square = blend(v128.load(at + 3 * HALF), f32x4.mul(slope, slope), 0.004);
      const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(0.02)));
      v128.store(at, f32x4.sub(values, f32x4.mul(f32x4.splat(rate), step)));
      v128.store(at + HALF, f32x4.splat(0));
      v128.store(at + 2 * HALF, mean);
      v128.store(at + 3 * HALF, square);
    }
  }
}

function blend(old: v128, latest: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.splat(share), f32x4.sub(latest, old)));
}
