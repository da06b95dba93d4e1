// What the host sees. Points here are the rules' own numbers; cells stay inside.
import { codeAt, makeMove, turn } from './board.ts';
import { nodes } from './budget.ts';
import { NO_POINT } from './constants.ts';
import { buildSideNumbers } from './evaluator/features.ts';
import { STACK_BYTES, WEIGHT_BYTES } from './evaluator/index.ts';
import { isForbidden } from './fouls.ts';
import { cellOf, computeCode, excludeCell, pointOf } from './grid.ts';
import { buildStoneKeys } from './hash.ts';
import { buildLineTable, useRule } from './lines.ts';
import { EVALUATOR_STACK, NO_CELL, own, PAUSE, PAUSE_BYTES, WEIGHTS } from './memory.ts';
import { buildPatternTables } from './patterns.ts';
import { bestLineCell, bestScore, finishedDepth } from './root.ts';

export { clearBoard, passTurn, threatFlags, undoMove } from './board.ts';
export { evaluate } from './evaluate.ts';
export { ageHashTable, clearHashTable, useHashTable } from './hash.ts';
export { clearHistory } from './history.ts';
export { useRule } from './lines.ts';
export { setSearchParam } from './params.ts';
export { think } from './root.ts';
export { solveByFours, solveByThreats } from './solver/index.ts';
export { solutionPoint } from './solver/solution.ts';
export { solverBytes, useSolverMemory } from './solver/table.ts';
export {
  isCandidate,
  isFeatured,
  listCandidates,
  needsEstimate,
  orderOf,
  patternNumber,
  shapeNumber,
} from './training.ts';

export function tableBytes(): usize {
  return wholePages(WEIGHTS + WEIGHT_BYTES);
}

export function threadBytes(): usize {
  return wholePages(EVALUATOR_STACK + STACK_BYTES);
}

function wholePages(bytes: usize): usize {
  return (bytes + 0xffff) & ~0xffff;
}

/** Where the host copies a rule's weights to. */
export function weightsAddress(): usize {
  return WEIGHTS;
}

export function weightBytes(): usize {
  return WEIGHT_BYTES;
}

/** Clear the board after this, once the rule's weights are in place. */
export function buildTables(rule: i32): void {
  useRule(rule);
  buildLineTable();
  buildPatternTables();
  buildStoneKeys();
  buildSideNumbers();
}

/** Readies the record that Asyncify saves the call stack in: where it has got to, and where it must end. */
export function emptyPauseRecord(): usize {
  const record = own(0) + PAUSE;
  store<u32>(record, record + 16);
  store<u32>(record, record + PAUSE_BYTES, 4);
  return record;
}

export function play(point: i32): void {
  makeMove(cellOf(point));
}

export function exclude(point: i32): void {
  excludeCell(cellOf(point));
}

export function forbids(point: i32): bool {
  return isForbidden(cellOf(point), turn);
}

/** An empty point's four line classes, four bits each. */
export function lineClasses(point: i32, colour: i32): u32 {
  return codeAt(cellOf(point), colour);
}

/** The same from the stones alone, as a check on the incremental tables. */
export function computedLineClasses(point: i32, colour: i32): u32 {
  return computeCode(cellOf(point), colour);
}

export function linePoint(index: i32): i32 {
  const cell = bestLineCell(index);
  return cell === NO_CELL ? NO_POINT : pointOf(cell);
}

export function score(): i32 {
  return bestScore;
}

export function depth(): i32 {
  return finishedDepth;
}

export function nodeCount(): f64 {
  return nodes as f64;
}
