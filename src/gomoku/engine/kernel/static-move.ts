// Choosing a move with no search, as a beginner does: by how the points look.
import { codeAt, stones, threatAt, turn } from './board.ts';
import { FOUR } from './constants.ts';
import { prepareOrder } from './evaluate.ts';
import { order } from './evaluator/index.ts';
import { isForbidden } from './fouls.ts';
import { frameAt } from './frame.ts';
import { cellOf, contentOf, isExcluded, size } from './grid.ts';
import { Cell, NO_CELL } from './memory.ts';
import { lineOf, Threat } from './patterns.ts';
import { roll } from './random.ts';
import { markNeighbourhood, zoneInRow } from './zone.ts';

// Above any ordering score, and in the order in which they must be heeded.
const MAKES_FIVE = 1 << 28;
const BLOCKS_FIVE = 1 << 26;
const NEAR_STONES = 1 << 24;
/** The ordering has never learnt this, since a search stops at such a position. */
const MAKES_OPEN_FOUR = 1 << 12;
/** In units of the ordering: for the square of a line's class. */
const CLASS_WORTH = 4;

/** What a stone adds to its own side's lines. A four, which only forces, counts for less than an open three. */
function ownGain(cell: Cell): i32 {
  let gain = 0;
  for (let direction = 0; direction < 4; direction++) {
    const line = lineOf(codeAt(cell, turn), direction);
    gain += line === FOUR ? (line * line) / 2 : line * line;
  }
  return CLASS_WORTH * gain;
}

/**
 * The best-looking legal move, or NO_CELL if there is none. A blunder takes no notice of the opponent's plans,
 * and each point looks up to twice `noise` better than it is. Neither hides a five.
 */
export function staticMove(seed: u64, noise: i32, isBlundering: bool): Cell {
  const centre = cellOf((size >> 1) * size + (size >> 1));
  if (stones === 0) return isExcluded(centre) ? NO_CELL : centre;
  const frame = frameAt(0);
  markNeighbourhood(frame);
  prepareOrder();
  let bestCell = NO_CELL;
  let bestScore = i32.MIN_VALUE;
  for (let point = 0; point < size * size; point++) {
    const cell = cellOf(point);
    if (contentOf(cell) !== 0 || isForbidden(cell, turn) || isExcluded(cell)) continue;
    let score = (isBlundering ? ownGain(cell) : order(cell)) + roll(seed, cell, 2 * noise);
    if (threatAt(cell, turn) === Threat.Five) score += MAKES_FIVE;
    if (threatAt(cell, turn) === Threat.OpenFour) score += MAKES_OPEN_FOUR;
    if (threatAt(cell, turn ^ 1) === Threat.Five) score += BLOCKS_FIVE;
    if ((zoneInRow(frame, cell >> 5) >> (cell & 31)) & 1) score += NEAR_STONES;
    if (score > bestScore) {
      bestScore = score;
      bestCell = cell;
    }
  }
  return bestCell;
}
