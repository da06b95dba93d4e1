// Choosing a move with no search, as a beginner does: by how the points look.
import { shapeAt, stones, threatAt, turn } from './board.ts';
import { isForbidden } from './fouls.ts';
import { frameAt } from './frame.ts';
import { cellOf, contentOf, size } from './grid.ts';
import { Cell, NO_CELL } from './memory.ts';
import { roll } from './random.ts';
import { attackOf, defenceOf, Threat } from './shapes.ts';
import { markNeighbourhood, zoneInRow } from './zone.ts';

export const FULL_ATTENTION = 100;

// Above any ordering score, and in the order in which they must be heeded.
const MAKES_FIVE = 1 << 28;
const BLOCKS_FIVE = 1 << 26;
const NEAR_STONES = 1 << 24;

/**
 * The best-looking legal move, or NO_CELL if there is none. `attention` is the percentage of notice given to the
 * opponent's plans, and each point looks up to `whim` per cent better than it is. Neither hides a five.
 */
export function glance(seed: u64, whim: i32, attention: i32): Cell {
  if (stones === 0) return cellOf((size >> 1) * size + (size >> 1));
  const frame = frameAt(0);
  markNeighbourhood(frame);
  let bestCell = NO_CELL;
  let bestLook = i32.MIN_VALUE;
  for (let point = 0; point < size * size; point++) {
    const cell = cellOf(point);
    if (contentOf(cell) !== 0 || isForbidden(cell, turn)) continue;
    const defence = (defenceOf(shapeAt(cell, turn ^ 1), turn ^ 1) * attention) / FULL_ATTENTION;
    let look = (attackOf(shapeAt(cell, turn), turn) + defence) * (100 + roll(seed, cell, whim));
    if (threatAt(cell, turn) === Threat.Five) look += MAKES_FIVE;
    if (threatAt(cell, turn ^ 1) === Threat.Five) look += BLOCKS_FIVE;
    if ((zoneInRow(frame, cell >> 5) >> (cell & 31)) & 1) look += NEAR_STONES;
    if (look > bestLook) {
      bestLook = look;
      bestCell = cell;
    }
  }
  return bestCell;
}
