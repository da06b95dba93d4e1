// Asks the evaluator about the position under search.
import { changesEnd, positionKey, recentCell, stones, threatFlags, turn } from './board.ts';
import { updateFeatures } from './evaluator/features.ts';
import * as evaluator from './evaluator/index.ts';
import { ESTIMATE_BYTES, ESTIMATES, HASH_SALT, own, Score } from './memory.ts';

const LARGEST_ESTIMATE = 10000;

/** For the side to move. Whatever the weights are, it is never taken for a proved score. */
export function evaluate(): Score {
  const value = evaluator.value(updateFeatures(stones, changesEnd()), turn, threatFlags(turn), threatFlags(turn ^ 1));
  return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, value));
}

/** The same, kept for as long as the hash table is. Each iteration meets most of the last one's positions again. */
export function recalledEstimate(): Score {
  const key = positionKey() ^ load<u64>(0, HASH_SALT);
  const place = own((key as i32) & (ESTIMATE_BYTES - 8));
  const entry = load<u64>(place, ESTIMATES);
  if ((entry ^ key) >> 16 === 0) return entry as i16;
  const estimate = evaluate();
  store<u64>(place, (key & ~0xffff) | (estimate & 0xffff), ESTIMATES);
  return estimate;
}

/** Is due before the evaluator's `order`. */
export function prepareOrder(): void {
  const sum = updateFeatures(stones, changesEnd());
  evaluator.prepareOrder(sum, turn, threatFlags(turn), threatFlags(turn ^ 1), recentCell(0), recentCell(1));
}
