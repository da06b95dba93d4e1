// The searches that look only for forced wins. Each returns the plies of the win that it has proved, or else
// NOTHING_TO_FIND or UNFINISHED.
import { HAS_FIVE, threatFlags, turn } from '../board.ts';
import { limitNodes, openBudget, stopped } from '../budget.ts';
import { NOTHING_TO_FIND, UNFINISHED } from '../constants.ts';
import { isExcluded } from '../grid.ts';
import { Cell, NO_CELL } from '../memory.ts';
import { Threat } from '../patterns.ts';
import { nextThreat } from '../scan.ts';
import { ANY_LENGTH, NO_WIN, searchAllFours, searchLinkedFours } from './fours.ts';
import { attacker, bestOf, isProved, Node, pliesOf, setAttacker } from './numbers.ts';
import { ATTACKERS_FOURS_NODES, isRoot, markRoot, settle } from './proof-search.ts';
import { bestBlock, clearSolution, extendSolution, finishWithFours, solutionLength, undoSolution } from './solution.ts';
import { ageEntries } from './table.ts';

const NO_LIMIT: i64 = (1 as i64) << 60;
const FIRST_LOOK_NODES = 20000;
/** For each try at a shorter win. */
const SHORTENING_NODES = 50000;

export function solveByFours(maxNodes: f64, winWithin: i32): i32 {
  begin(maxNodes);
  if (threatFlags(turn) & HAS_FIVE) return makeFive();
  const within = winWithin > 0 ? min(winWithin, ANY_LENGTH) : ANY_LENGTH;
  let plies = searchLinkedFours(within, FIRST_LOOK_NODES, true);
  if (plies === NO_WIN) plies = searchAllFours(within, NO_LIMIT);
  if (plies === NO_WIN) return stopped ? UNFINISHED : NOTHING_TO_FIND;
  for (let shorter = plies; shorter !== NO_WIN; ) {
    plies = shorter;
    shorter = searchLinkedFours(plies - 2, SHORTENING_NODES, true);
    if (shorter === NO_WIN) shorter = searchAllFours(plies - 2, SHORTENING_NODES);
  }
  finishWithFours(plies);
  undoSolution();
  return plies;
}

export function solveByThreats(maxNodes: f64, isMoverAttacking: bool): i32 {
  begin(maxNodes);
  if (threatFlags(turn) & HAS_FIVE) return isMoverAttacking ? makeFive() : NOTHING_TO_FIND;
  // As in the main search, with the block of a four excluded nothing else is worth naming.
  if (!isMoverAttacking && threatFlags(turn ^ 1) & HAS_FIVE && isExcluded(bestBlock())) return NOTHING_TO_FIND;
  setAttacker(isMoverAttacking ? turn : turn ^ 1);
  markRoot();
  const root = settle();
  if (!isProved(root)) return stopped ? UNFINISHED : NOTHING_TO_FIND;
  const plies = pliesOf(root);
  limitNodes(NO_LIMIT);
  followProof(root);
  undoSolution();
  return solutionLength > 0 ? max(plies, solutionLength) : UNFINISHED;
}

/** Writes the line of the longest defence. What the table has lost of it is proved again, unless time has run out. */
function followProof(root: Node): void {
  for (let node = root; isProved(node); node = settle()) {
    if (bestOf(node) !== NO_CELL) extendSolution(bestOf(node));
    else if (turn !== attacker) extendSolution(bestBlock());
    else {
      const plies = pliesOf(node) === 1 ? 1 : searchLinkedFours(ANY_LENGTH, ATTACKERS_FOURS_NODES, isRoot());
      if (plies !== NO_WIN) finishWithFours(plies);
      return;
    }
  }
}

function begin(maxNodes: f64): void {
  openBudget();
  limitNodes(min(maxNodes, 1e18) as i64);
  ageEntries();
  clearSolution();
}

/** As in the main search, a side whose fives are all excluded has nothing else worth naming. */
function makeFive(): i32 {
  let five: Cell = nextThreat(NO_CELL, turn, Threat.Five);
  while (five !== NO_CELL && isExcluded(five)) five = nextThreat(five, turn, Threat.Five);
  if (five === NO_CELL) return UNFINISHED;
  extendSolution(five);
  undoSolution();
  return 1;
}
