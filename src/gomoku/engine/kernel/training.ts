// What the tools that train the network need to know of a position.
import { HAS_FIVE, patternAt, threatFlags, turn } from './board.ts';
import { openBudget } from './budget.ts';
import { prepareOrder } from './evaluate.ts';
import { hasFeatures, shapeOf } from './evaluator/features.ts';
import { order } from './evaluator/index.ts';
import { WIDTH } from './evaluator/layout.ts';
import { isForbidden } from './fouls.ts';
import { frameAt } from './frame.ts';
import { cellOf, contentOf } from './grid.ts';
import { winByFours } from './quiescence.ts';
import { isWin, UNKNOWN } from './score.ts';
import { staticResult } from './static-result.ts';
import { markZone, zoneInRow } from './zone.ts';

/** In the order of the host's `allPatterns`. */
export function patternNumber(point: i32, colour: i32): i32 {
  return patternAt(cellOf(point), colour) >> 4;
}

export function shapeNumber(point: i32, direction: i32): i32 {
  return (shapeOf(cellOf(point), direction) as i32) / WIDTH;
}

/** False where a search would never order moves. Otherwise the next three may follow. */
export function listCandidates(): bool {
  if (staticResult(0) !== UNKNOWN || threatFlags(turn ^ 1) & HAS_FIVE) return false;
  markZone(frameAt(0));
  prepareOrder();
  return true;
}

export function isFeatured(point: i32): bool {
  return contentOf(cellOf(point)) === 0 && hasFeatures(cellOf(point));
}

export function orderOf(point: i32): i32 {
  return order(cellOf(point));
}

export function isCandidate(point: i32): bool {
  const cell = cellOf(point);
  return ((zoneInRow(frameAt(0), cell >> 5) >> (cell & 31)) & 1) !== 0 && !isForbidden(cell, turn);
}

/** Whether a search that ended here would go by the evaluation. Call it only where there are candidates. */
export function needsEstimate(): bool {
  openBudget();
  return !isWin(winByFours(0));
}
