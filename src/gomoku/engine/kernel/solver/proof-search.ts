// Depth-first proof-number search. It always works on the line that looks cheapest to settle, however deep that is.
// Guesses only steer it: a node is proved when one attack is, or when every defence is.
import { countFives, HAS_FIVE, makeMove, positionKey, stones, threatFlags, turn, undoMove } from '../board.ts';
import { countNode, isCheckpointDue, nodes, passCheckpoint, stopped } from '../budget.ts';
import { SCORE_UNIT } from '../constants.ts';
import { evaluate } from '../evaluate.ts';
import { isForbidden } from '../fouls.ts';
import { isExcluded } from '../grid.ts';
import { Cell, NO_CELL } from '../memory.ts';
import { fivePoint } from '../scan.ts';
import { listAttacks, listDefences, rememberReply } from './children.ts';
import { countDefences, markDefences, markEveryCell } from './defences.ts';
import { ANY_LENGTH, firstLegalCell, NO_WIN, searchLinkedFours } from './fours.ts';
import { guessAttackersTurn, guessDefendersTurn } from './guesses.ts';
import {
  attacker,
  bestOf,
  handicapOf,
  IMPOSSIBLE,
  isProved,
  isSettled,
  moveTo,
  NODE_BYTES,
  Node,
  numberOf,
  pliesOf,
  recall,
  remember,
  setFailed,
  setNumbers,
  setProved,
} from './numbers.ts';
import { area, CHILDREN } from './table.ts';

/** For a win by fours in each new position: the attacker's, and the defender's. */
export const ATTACKERS_FOURS_NODES = 80;
const DEFENDERS_FOURS_NODES = 20;
/** Moves often lead to the same positions, so all but the largest of a sum's terms count only in part. */
const SHARE_OF_LESSER: f32 = 0.61;
/** A move is kept to until it is this many times as hard as the next, since coming back to it has a cost. */
const ATTACK_PATIENCE: f32 = 1.3;
const DEFENCE_PATIENCE: f32 = 2.1;
/** Keeps a number from overflowing into IMPOSSIBLE. */
const LARGEST: f32 = 1e24;

let rootStones = 0;

/** Exclusions hold only in the position that is now on the board, which is therefore kept out of the table. */
export function markRoot(): void {
  rootStones = stones;
}

export function isRoot(): bool {
  return stones === rootStones;
}

/** Searches the position on the board until it is settled, or the search is stopped. */
export function settle(): Node {
  const node = area(CHILDREN);
  visit(node, node + NODE_BYTES, IMPOSSIBLE, IMPOSSIBLE, NO_CELL);
  return node;
}

/**
 * Works on a node until the mover's number reaches `ownLimit`, or the other side's `otherLimit`. Memory from `free` on
 * is for the nodes below. `plan` is the attacker's last move that was not forced.
 */
function visit(node: Node, free: Node, ownLimit: f32, otherLimit: f32, plan: Cell): void {
  if (isCheckpointDue()) passCheckpoint();
  const isNew = isRoot() || !recall(node, positionKey());
  if (!isNew && isSettled(node)) return;
  const nodesBefore = nodes;
  if (threatFlags(turn) & HAS_FIVE) {
    if (turn === attacker) setProved(node, NO_CELL, 1);
    else setFailed(node);
  } else if (threatFlags(turn ^ 1) & HAS_FIVE) block(node, free, ownLimit, otherLimit, plan);
  else if (turn === attacker) attack(node, free, ownLimit, otherLimit, plan, isNew);
  else defend(node, free, ownLimit, otherLimit, plan, isNew);
  if (!isRoot()) remember(node, positionKey(), nodes - nodesBefore);
}

function visitMove(cell: Cell, node: Node, free: Node, ownLimit: f32, otherLimit: f32, plan: Cell): void {
  countNode();
  makeMove(cell);
  visit(node, free, otherLimit, ownLimit, plan);
  undoMove();
}

function block(node: Node, free: Node, ownLimit: f32, otherLimit: f32, plan: Cell): void {
  const cell = fivePoint(turn ^ 1);
  if (countFives(turn ^ 1) > 1 || isForbidden(cell, turn)) {
    if (turn !== attacker && firstLegalCell() !== NO_CELL) setProved(node, NO_CELL, 2);
    else setFailed(node);
  } else if (isRoot() && isExcluded(cell)) {
    setFailed(node);
  } else {
    visitMove(cell, node, free, ownLimit, otherLimit, plan);
    if (isProved(node)) setProved(node, cell, pliesOf(node) + 1);
  }
}

function attack(node: Node, start: Node, ownLimit: f32, otherLimit: f32, plan: Cell, isNew: bool): void {
  const byFours = isNew ? searchLinkedFours(ANY_LENGTH, ATTACKERS_FOURS_NODES, isRoot()) : NO_WIN;
  if (byFours !== NO_WIN) {
    setProved(node, NO_CELL, byFours);
    return;
  }
  const lead = leadOfMover();
  if (isNew) guessAttackersTurn(node, lead);
  if (isNew && reaches(node, ownLimit, otherLimit)) return;
  const end = listAttacks(start, lead, plan, isRoot());
  descend(node, start, end, ownLimit, otherLimit, plan, isNew);
  if (!isProved(node)) return;
  setProved(node, NO_CELL, ANY_LENGTH);
  for (let child = start; child < end; child += NODE_BYTES) {
    if (isProved(child) && pliesOf(child) < pliesOf(node)) setProved(node, moveTo(child), pliesOf(child) + 1);
  }
  rememberReply(plan, bestOf(node));
}

function defend(node: Node, start: Node, ownLimit: f32, otherLimit: f32, plan: Cell, isNew: bool): void {
  if (isNew && (firstLegalCell() === NO_CELL || searchLinkedFours(ANY_LENGTH, DEFENDERS_FOURS_NODES, isRoot()))) {
    setFailed(node);
    return;
  }
  // The root lists every move, so that its line can start with one that is not excluded.
  if (isRoot()) markEveryCell();
  const threat = isRoot() ? NO_WIN : markDefences();
  const lead = -leadOfMover();
  if (isNew) guessDefendersTurn(node, lead, countDefences(), threat !== NO_WIN);
  if (isNew && reaches(node, ownLimit, otherLimit)) return;
  const end = listDefences(start, lead, isRoot());
  if (isRoot() && end === start) setFailed(node);
  else descend(node, start, end, ownLimit, otherLimit, plan, isNew);
  if (!isProved(node)) return;
  setProved(node, NO_CELL, 0);
  for (let child = start; child < end; child += NODE_BYTES) {
    if (pliesOf(child) > pliesOf(node)) setProved(node, moveTo(child), pliesOf(child));
  }
  // The moves that were not listed lose to the threat.
  setProved(node, bestOf(node), max(pliesOf(node), threat) + 1);
}

/**
 * The mover needs only one of its moves to work, so its number is the least of theirs. The other side must deal with
 * all, so its number is a sum. An old node is searched at least once, or lost entries could stall the search.
 */
function descend(node: Node, start: Node, end: Node, ownLimit: f32, otherLimit: f32, plan: Cell, isNew: bool): void {
  const isAttack = turn === attacker;
  for (let mayLeave = isNew; ; mayLeave = true) {
    let best = start;
    let least = IMPOSSIBLE;
    let second = IMPOSSIBLE;
    let sum: f32 = 0;
    let most: f32 = 0;
    for (let child = start; child < end; child += NODE_BYTES) {
      const own = numberOf(child, turn) * handicapOf(child);
      if (own < least) {
        second = least;
        least = own;
        best = child;
      } else if (own < second) second = own;
      const other = numberOf(child, turn ^ 1);
      sum += other;
      if (other > most) most = other;
    }
    const own = least === IMPOSSIBLE ? least : min(LARGEST, least);
    const other = least === 0 ? IMPOSSIBLE : min(LARGEST, most + SHARE_OF_LESSER * (sum - most));
    setNumbers(node, isAttack ? own : other, isAttack ? other : own);
    if (isSettled(node) || stopped || (mayLeave && reaches(node, ownLimit, otherLimit))) return;

    const cell = moveTo(best);
    const bestLimit = min(ownLimit, second * (isAttack ? ATTACK_PATIENCE : DEFENCE_PATIENCE)) / handicapOf(best);
    visitMove(cell, best, end, bestLimit, otherLimit - other + numberOf(best, turn ^ 1), isAttack ? cell : plan);
  }
}

function reaches(node: Node, ownLimit: f32, otherLimit: f32): bool {
  return numberOf(node, turn) >= ownLimit || numberOf(node, turn ^ 1) >= otherLimit;
}

function leadOfMover(): f32 {
  return (evaluate() as f32) / (SCORE_UNIT as f32);
}
