// Wins by fours alone: each of the attacker's moves makes a four, so each reply is forced.
import {
  countFives,
  HAS_FIVE,
  makeMove,
  positionKey,
  recentCell,
  threatAt,
  threatFlags,
  turn,
  undoMove,
} from '../board.ts';
import { countNode, isCheckpointDue, nodes, passCheckpoint, stopped } from '../budget.ts';
import { HAS_FOUR_THREE, HAS_LINKED_FOUR, HAS_LONE_FOUR, HAS_OPEN_FOUR } from '../constants.ts';
import { isForbidden } from '../fouls.ts';
import { emptyInRow, isExcluded, size } from '../grid.ts';
import { canFoul } from '../lines.ts';
import { Cell, NO_CELL, STRIDE, WALL } from '../memory.ts';
import { Threat } from '../patterns.ts';
import { fivePoint, nextThreat } from '../scan.ts';
import { area, claimEntry, FOURS, findEntry, LONGEST_LINE, NO_ENTRY } from './table.ts';

export const NO_WIN = 0;
export const ANY_LENGTH = LONGEST_LINE;

/** Sets these entries apart from those of the search of threats. */
const FAILURE_KEY: u64 = ((0x6a09e667 as u64) << 32) | 0x3bcc908b;

let isComplete = false;
let heedsExclusions = false;
let lastNode: i64 = 0;
/** How often the limit on plies has ended a line. A failure with no such cut holds at any length. */
let cuts = 0;

/**
 * The plies of a win of at most `within`, or NO_WIN. It tries every four, and so misses nothing unless it is stopped
 * or uses up `allowance` nodes. The side to move may not have a five to make.
 */
export function searchAllFours(within: i32, allowance: i64): i32 {
  isComplete = true;
  heedsExclusions = true;
  lastNode = nodes + allowance;
  return attack(0, within);
}

/** The same, but it tries only fours that build on the last two. That finds most wins, for far less. */
export function searchLinkedFours(within: i32, allowance: i64, isRoot: bool): i32 {
  isComplete = false;
  heedsExclusions = isRoot;
  lastNode = nodes + allowance;
  return attack(0, within);
}

/** A win of n plies has (n - 1) / 2 fours. A search that fails leaves the last win's in place. */
export function fourAt(index: i32): Cell {
  return load<u16>(area(FOURS) + 2 * index);
}

/** With none, the game is drawn, whatever is threatened. */
export function firstLegalCell(): Cell {
  for (let row = WALL; row < WALL + size; row++) {
    for (let cells = emptyInRow(row); cells; cells &= cells - 1) {
      if (!isForbidden(row * STRIDE + ctz(cells), turn)) return row * STRIDE + ctz(cells);
    }
  }
  return NO_CELL;
}

function attack(index: i32, within: i32): i32 {
  if (within < 3) {
    cuts++;
    return NO_WIN;
  }
  if (threatFlags(turn ^ 1) & HAS_FIVE) {
    const block = fivePoint(turn ^ 1);
    const keepsAttack = countFives(turn ^ 1) === 1 && threatAt(block, turn) >= Threat.LoneFour;
    return keepsAttack ? tryFour(block, index, within) : NO_WIN;
  }
  if (!isComplete || index === 0) return tryFours(index, within);

  const key = positionKey() ^ FAILURE_KEY;
  const known = findEntry(key);
  if (known !== NO_ENTRY && load<i32>(known, 8) >= within) {
    if (load<i32>(known, 8) < ANY_LENGTH) cuts++;
    return NO_WIN;
  }
  const cutsBefore = cuts;
  const nodesBefore = nodes;
  const plies = tryFours(index, within);
  if (plies === NO_WIN && !isSpent()) {
    store<i32>(claimEntry(key, nodes - nodesBefore), cuts === cutsBefore ? ANY_LENGTH : within, 8);
  }
  return plies;
}

/** The strongest kinds first. */
function tryFours(index: i32, within: i32): i32 {
  const flags = threatFlags(turn);
  let plies = NO_WIN;
  if (flags & HAS_OPEN_FOUR) plies = tryKind(Threat.OpenFour, index, within);
  if (plies === NO_WIN && flags & HAS_FOUR_THREE) plies = tryKind(Threat.FourThree, index, within);
  if (plies === NO_WIN && flags & HAS_LINKED_FOUR) plies = tryKind(Threat.LinkedFour, index, within);
  // A four that leads nowhere can still win against a side that may be forbidden to block it.
  if (plies === NO_WIN && flags & HAS_LONE_FOUR && (isComplete || canFoul(turn ^ 1))) {
    plies = tryKind(Threat.LoneFour, index, within);
  }
  return plies;
}

function tryKind(kind: Threat, index: i32, within: i32): i32 {
  const triesAll = isComplete || index === 0 || kind >= Threat.FourThree;
  for (let cell = nextThreat(NO_CELL, turn, kind); cell !== NO_CELL; cell = nextThreat(cell, turn, kind)) {
    if (threatAt(cell, turn) !== kind) continue;
    if (!triesAll && !areInLine(cell, recentCell(1)) && !(index > 1 && areInLine(cell, recentCell(3)))) continue;
    const plies = tryFour(cell, index, within);
    if (plies !== NO_WIN) return plies;
  }
  return NO_WIN;
}

function tryFour(cell: Cell, index: i32, within: i32): i32 {
  if (isCheckpointDue()) passCheckpoint();
  if (isSpent() || isForbidden(cell, turn) || (index === 0 && heedsExclusions && isExcluded(cell))) return NO_WIN;
  countNode();
  makeMove(cell);
  const block = fivePoint(turn ^ 1);
  let plies = NO_WIN;
  if (countFives(turn ^ 1) > 1 || isForbidden(block, turn)) {
    if (firstLegalCell() !== NO_CELL) plies = 3;
  } else {
    countNode();
    makeMove(block);
    const rest = attack(index + 1, within - 2);
    if (rest !== NO_WIN) plies = rest + 2;
    undoMove();
  }
  undoMove();
  if (plies !== NO_WIN) store<u16>(area(FOURS) + 2 * index, cell);
  return plies;
}

function isSpent(): bool {
  return stopped || nodes >= lastNode;
}

/** And near enough to share a five. */
function areInLine(one: Cell, other: Cell): bool {
  const across = abs((one & 31) - (other & 31));
  const down = abs((one >> 5) - (other >> 5));
  return max(across, down) <= 4 && (across === 0 || down === 0 || across === down);
}
