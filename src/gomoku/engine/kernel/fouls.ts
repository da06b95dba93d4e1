// Renju's fouls. The pattern settles nearly every point; only two apparent threes need the recursive test, which
// moves stones on the grid alone and leaves the incremental tables as they are.
import { patternAt } from './board.ts';
import { BLACK, FIVE, FOUL, FOUR, OPEN_FOUR, OPEN_THREE, WIDE_THREE } from './constants.ts';
import { computeCode, computeLine, contentOf, flipStone, stepOf } from './grid.ts';
import { canFoul } from './lines.ts';
import { Cell, Colour } from './memory.ts';
import { countLines, lineOf, mayFoul, patternOf } from './patterns.ts';

export function isForbidden(cell: Cell, colour: Colour): bool {
  return isSuspect(cell, colour) && isFoul(cell, computeCode(cell, BLACK));
}

/** Forbidden, or legal only because of stones elsewhere. */
export function isSuspect(cell: Cell, colour: Colour): bool {
  return canFoul(colour) && mayFoul(patternAt(cell, BLACK));
}

/** `code` is the cell's for black, from the grid. */
export function isFoul(cell: Cell, code: u32): bool {
  if (!mayFoul(patternOf(code, BLACK))) return false;
  if (countLines(code, FOUL, FOUL) > 0 || countLines(code, FOUR, OPEN_FOUR) >= 2) return true;

  let threes = 0;
  flipStone(cell, BLACK);
  for (let direction = 0; direction < 4 && threes < 2; direction++) {
    const line = lineOf(code, direction);
    if (line !== OPEN_THREE && line !== WIDE_THREE) continue;
    if (growsStraight(cell, direction, 1) || growsStraight(cell, direction, -1)) threes++;
  }
  flipStone(cell, BLACK);
  return threes >= 2;
}

/** Whether a legal stone at one end of black's row makes a straight four, and no five. */
function growsStraight(cell: Cell, direction: i32, sign: i32): bool {
  let end = cell;
  while (contentOf(end) === BLACK + 1) end += sign * stepOf(direction);
  if (contentOf(end) !== 0 || computeLine(end, direction, BLACK) !== OPEN_FOUR) return false;
  const code = computeCode(end, BLACK);
  return countLines(code, FIVE, FIVE) === 0 && !isFoul(end, code);
}
