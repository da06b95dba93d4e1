// Threat-led move generation: which cells are worth trying, given what the opponent threatens.
import { codeAt, threatAt, threatFlags, turn } from './board.ts';
import {
  CLOSED_THREE,
  FIVE,
  FOUR,
  HAS_DOUBLE_THREE,
  HAS_FOUR_THREE,
  HAS_OPEN_FOUR,
  OPEN_THREE,
  RENJU,
} from './constants.ts';
import { isSuspect } from './fouls.ts';
import { Frame, OUTSIDE_LOSES_IN, ZONE } from './frame.ts';
import { contentOf, emptyInRow, lineFrom, markCell, size, stepOf } from './grid.ts';
import { classOf, radius, rule } from './lines.ts';
import { Cell, NO_CELL, own, SCRATCH_ROWS, STONE_ROWS, STRIDE, WALL } from './memory.ts';
import { lineOf, patternOf, Threat, threatOf } from './patterns.ts';
import { nextThreat, threatsInRow } from './scan.ts';
import { HAS_ANY_FOUR } from './static-result.ts';

/** Neither side may have a five to make. */
export function markZone(frame: Frame): void {
  const theirs = threatFlags(turn ^ 1);
  // A foul elsewhere can spoil a fork, so under renju the moves outside a fork's zone are not proved to lose.
  const forkLosesIn = rule === RENJU ? 0 : 6;
  let losesIn = 0;
  if (theirs & HAS_OPEN_FOUR && markDefences(frame, Threat.OpenFour)) {
    markOwnThreats(frame, Threat.LoneFour);
    losesIn = 4;
  } else if (theirs & HAS_FOUR_THREE && markDefences(frame, Threat.FourThree)) {
    markOwnThreats(frame, Threat.LoneFour);
    losesIn = forkLosesIn;
  } else if (theirs & HAS_DOUBLE_THREE && !(threatFlags(turn) & HAS_ANY_FOUR)) {
    markDefences(frame, Threat.DoubleThree);
    markOwnThreats(frame, Threat.ClosedThree);
    losesIn = forkLosesIn;
  } else {
    markNeighbourhood(frame);
  }
  store<i32>(frame, losesIn, OUTSIDE_LOSES_IN);
}

export function invertZone(frame: Frame): void {
  for (let row = WALL; row < WALL + size; row++) store<u32>(frame + 4 * row, ~load<u32>(frame + 4 * row, ZONE), ZONE);
}

/** The empty cells of the zone in one row. */
export function zoneInRow(frame: Frame, row: i32): u32 {
  return load<u32>(frame + 4 * row, ZONE) & emptyInRow(row);
}

/** Every cell within two of a stone, or three away in a straight line. */
export function markNeighbourhood(frame: Frame): void {
  for (let row = WALL; row < WALL + size; row += 4) {
    const level = stoneRows(row);
    const close = v128.or(v128.or(stoneRows(row - 1), stoneRows(row + 1)), level);
    const square = v128.or(v128.or(stoneRows(row - 2), stoneRows(row + 2)), close);
    const far = v128.or(stoneRows(row - 3), stoneRows(row + 3));
    const star = v128.or(far, spread(v128.or(far, level), 3));
    v128.store(frame + 4 * row, v128.or(v128.or(square, star), v128.or(spread(square, 1), spread(square, 2))), ZONE);
  }
}

function stoneRows(firstOfFour: i32): v128 {
  return v128.load(own(4 * firstOfFour), STONE_ROWS);
}

function spread(rows: v128, distance: i32): v128 {
  return v128.or(i32x4.shl(rows, distance), i32x4.shr_u(rows, distance));
}

function markOwnThreats(frame: Frame, threat: Threat): void {
  for (let row = WALL; row < WALL + size; row++) {
    store<u32>(frame + 4 * row, load<u32>(frame + 4 * row, ZONE) | threatsInRow(row, turn, threat), ZONE);
  }
}

/** Marks the cells that answer every such threat at once. False if none of the threats is sure to work. */
function markDefences(frame: Frame, threat: Threat): bool {
  const attacker = turn ^ 1;
  let found = false;
  for (let cell = nextThreat(NO_CELL, attacker, threat); cell !== NO_CELL; cell = nextThreat(cell, attacker, threat)) {
    if (threatAt(cell, attacker) !== threat || isSuspect(cell, attacker)) continue;
    for (let at = 0; at < 4 * STRIDE; at += 16) v128.store(own(at), i32x4.splat(0), SCRATCH_ROWS);
    if (threat === Threat.FourThree && !noteCounterFours(cell)) continue;
    noteSpoilers(cell, threat);
    for (let at = 0; at < 4 * STRIDE; at += 16) {
      const answers = v128.load(own(at), SCRATCH_ROWS);
      v128.store(frame + at, found ? v128.and(answers, v128.load(frame + at, ZONE)) : answers, ZONE);
    }
    found = true;
  }
  return found;
}

function note(cell: Cell): void {
  markCell(own(0) + SCRATCH_ROWS, cell);
}

/** The line round `cell` with one more stone, `distance` along it. */
function windowWith(cell: Cell, direction: i32, distance: i32, colour: i32): u32 {
  return (lineFrom(cell, direction, radius) as u32) | ((colour + 1) << (2 * (radius + distance)));
}

/** Notes the cells where the defender's stone changes the threat at `cell`, by asking the tables. */
function noteSpoilers(cell: Cell, threat: Threat): void {
  const attacker = turn ^ 1;
  const code = codeAt(cell, attacker);
  note(cell);
  for (let direction = 0; direction < 4; direction++) {
    if (lineOf(code, direction) < (threat === Threat.OpenFour ? FOUR : OPEN_THREE)) continue;
    const window = lineFrom(cell, direction, radius) as u32;
    const otherLines = code & ~(15 << (4 * direction));
    for (let distance = -4; distance <= 4; distance++) {
      const shift = 2 * (radius + distance);
      if ((window >> shift) & 3) continue;
      const line = classOf(window | ((turn + 1) << shift), attacker);
      const left = threatOf(patternOf(otherLines | (line << (4 * direction)), attacker));
      if (left !== threat) note(cell + distance * stepOf(direction));
    }
  }
}

/** A four-three fails if its block makes a four. Notes the cells that prepare one; false if it already does. */
function noteCounterFours(fork: Cell): bool {
  const block = blockOf(fork);
  if (threatAt(block, turn) >= Threat.LoneFour) return false;
  for (let direction = 0; direction < 4; direction++) {
    if (lineOf(codeAt(block, turn), direction) < CLOSED_THREE) continue;
    for (let distance = -4; distance <= 4; distance++) {
      const cell = block + distance * stepOf(direction);
      if (contentOf(cell) === 0 && lineOf(codeAt(cell, turn), direction) >= CLOSED_THREE) note(cell);
    }
  }
  return true;
}

/** Where the attacker's four at `cell` would have to be blocked. */
function blockOf(cell: Cell): Cell {
  const attacker = turn ^ 1;
  let direction = 0;
  while (lineOf(codeAt(cell, attacker), direction) !== FOUR) direction++;
  let distance = -4;
  while (
    contentOf(cell + distance * stepOf(direction)) !== 0 ||
    classOf(windowWith(cell, direction, distance, attacker), attacker) !== FIVE
  ) {
    distance++;
  }
  return cell + distance * stepOf(direction);
}
