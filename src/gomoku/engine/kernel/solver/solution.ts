// The line that the solver hands to the host. It is played on the board as it is written.
import { HAS_FIVE, makeMove, threatFlags, turn, undoMove } from '../board.ts';
import { NO_POINT } from '../constants.ts';
import { isForbidden } from '../fouls.ts';
import { pointOf } from '../grid.ts';
import { Cell, NO_CELL } from '../memory.ts';
import { Threat } from '../patterns.ts';
import { fivePoint, nextThreat } from '../scan.ts';
import { firstLegalCell, fourAt } from './fours.ts';
import { area, SOLUTION } from './table.ts';

export let solutionLength = 0;

export function solutionPoint(index: i32): i32 {
  return index < solutionLength ? pointOf(load<u16>(area(SOLUTION) + 2 * index)) : NO_POINT;
}

export function clearSolution(): void {
  solutionLength = 0;
}

export function extendSolution(cell: Cell): void {
  store<u16>(area(SOLUTION) + 2 * solutionLength++, cell);
  makeMove(cell);
}

/** Adds the last win by fours that was found, which has `plies`, up to its five. */
export function finishWithFours(plies: i32): void {
  for (let index = 0; index < plies >> 1; index++) {
    extendSolution(fourAt(index));
    extendSolution(bestBlock());
  }
  if (threatFlags(turn) & HAS_FIVE) extendSolution(fivePoint(turn));
}

/** Puts the board back as it was. The line stays. */
export function undoSolution(): void {
  for (let index = 0; index < solutionLength; index++) undoMove();
}

/** Any legal move, if every block is forbidden. */
export function bestBlock(): Cell {
  let cell = nextThreat(NO_CELL, turn ^ 1, Threat.Five);
  while (cell !== NO_CELL && isForbidden(cell, turn)) cell = nextThreat(cell, turn ^ 1, Threat.Five);
  return cell !== NO_CELL ? cell : firstLegalCell();
}
