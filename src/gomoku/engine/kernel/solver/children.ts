// Listing a position's moves for the proof-number search, each with what is known or guessed of it.
import { keyAfter, recentCell, threatAt, turn } from '../board.ts';
import { ORDER_UNIT } from '../constants.ts';
import { isForbidden } from '../fouls.ts';
import { Frame, frameAt, GAP, KILLER } from '../frame.ts';
import { contentOf, isExcluded, size } from '../grid.ts';
import { Cell, NO_CELL, STRIDE, WALL } from '../memory.ts';
import { beginMoves, nextMove } from '../move-picker.ts';
import { splitMix } from '../random.ts';
import { countDefences, defencesInRow, unmarkDefence } from './defences.ts';
import {
  guessAttack,
  guessDefence,
  MOST_ATTACKS,
  REPLY_GAP,
  SORTED_MOVES,
  slownessOf,
  UNSORTED_GAP,
  USUAL_REPLY_GAP,
  WIDEST_ATTACK_GAP,
} from './guesses.ts';
import { fetchNumbers, moveTo, NODE_BYTES, Node, recall, setMoveTo } from './numbers.ts';
import { area, REPLIES, REPLY_COUNT } from './table.ts';

let end: Node = 0;
let heedsExclusions = false;

/** Writes them from `start`, and returns where they end. `plan` is the attacker's last move that was not forced. */
export function listAttacks(start: Node, lead: f32, plan: Cell, isRoot: bool): Node {
  const frame = openList(start, isRoot);
  const reply = legalReply(plan, recentCell(0));
  const usual = legalReply(plan, NO_CELL);
  if (reply !== NO_CELL) addAttack(reply, lead, REPLY_GAP);
  let lacksUsual = usual !== NO_CELL && usual !== reply;
  for (let rank = 0; rank < MOST_ATTACKS || isRoot; rank++) {
    const cell = nextMove(frame, false);
    const gap = gapIn(frame);
    if (cell === NO_CELL || (gap > WIDEST_ATTACK_GAP && !isRoot)) break;
    if (cell === reply) continue;
    if (cell === usual) lacksUsual = false;
    addAttack(cell, lead, cell === usual ? min(gap, USUAL_REPLY_GAP) : gap + slownessOf(threatAt(cell, turn)));
  }
  if (lacksUsual) addAttack(usual, lead, USUAL_REPLY_GAP);
  return closeList(start);
}

/** The same for the moves that are marked as defences. The picker only orders them: no legal one is left out. */
export function listDefences(start: Node, lead: f32, isRoot: bool): Node {
  const frame = openList(start, isRoot);
  let gap: f32 = 0;
  for (let left = countDefences(), rank = 0; left > 0 && rank < SORTED_MOVES; rank++) {
    const cell = nextMove(frame, false);
    if (cell === NO_CELL) break;
    gap = gapIn(frame);
    if (!unmarkDefence(cell)) continue;
    addDefence(cell, lead, gap);
    left--;
  }
  for (let row = WALL; row < WALL + size; row++) {
    for (let cells = defencesInRow(row); cells; cells &= cells - 1) {
      const cell: Cell = row * STRIDE + ctz(cells);
      if (!isForbidden(cell, turn)) addDefence(cell, lead, gap + UNSORTED_GAP);
    }
  }
  return closeList(start);
}

/** What has won against a defence will often win again, where only stones elsewhere differ. */
export function rememberReply(plan: Cell, reply: Cell): void {
  store<u16>(replyAddress(plan, recentCell(0)), reply);
  store<u16>(replyAddress(plan, NO_CELL), reply);
}

function legalReply(plan: Cell, defence: Cell): Cell {
  const cell: Cell = load<u16>(replyAddress(plan, defence));
  return cell !== NO_CELL && contentOf(cell) === 0 && !isForbidden(cell, turn) ? cell : NO_CELL;
}

function replyAddress(plan: Cell, defence: Cell): usize {
  return area(REPLIES) + 2 * ((splitMix((plan << 16) | defence) as i32) & (REPLY_COUNT - 1));
}

/** A list is finished before any move is searched, so one frame of the picker serves every ply. */
function openList(start: Node, isRoot: bool): Frame {
  end = start;
  heedsExclusions = isRoot;
  const frame = frameAt(0);
  store<i32>(frame, NO_CELL, KILLER);
  beginMoves(frame, NO_CELL);
  return frame;
}

/** Waiting for memory is much of the cost. A first pass with no branches lets the waits overlap. */
function closeList(start: Node): Node {
  for (let child = start; child < end; child += NODE_BYTES) fetchNumbers(keyAfter(moveTo(child)));
  for (let child = start; child < end; child += NODE_BYTES) recall(child, keyAfter(moveTo(child)));
  return end;
}

function gapIn(frame: Frame): f32 {
  return (load<i32>(frame, GAP) as f32) / (ORDER_UNIT as f32);
}

function addAttack(cell: Cell, lead: f32, gap: f32): void {
  guessAttack(end, lead, gap);
  add(cell);
}

function addDefence(cell: Cell, lead: f32, gap: f32): void {
  guessDefence(end, lead, gap);
  add(cell);
}

function add(cell: Cell): void {
  setMoveTo(end, cell);
  if (!heedsExclusions || !isExcluded(cell)) end += NODE_BYTES;
}
