// Which moves can answer a threat. The threat is a win by fours that the attacker would have if the defender passed.
// One stone can spoil that very line in only three ways: by standing on one of its points, by making a four together
// with the forced blocks, or by changing a foul. After any other move the line wins as it is.
import { codeAt, countFives, makeMove, passTurn, stones, threatFlags, turn, undoMove } from '../board.ts';
import { BLACK, FOUR, HAS_OPEN_FOUR } from '../constants.ts';
import { isForbidden, isFoul, isSuspect } from '../fouls.ts';
import { computeCode, contentOf, emptyInRow, flipStone, markCell, size, stepOf } from '../grid.ts';
import { canFoul } from '../lines.ts';
import { Cell, Colour, NO_CELL, STRIDE, WALL } from '../memory.ts';
import { lineOf, Threat } from '../patterns.ts';
import { fivePoint, nextThreat, threatsInRow } from '../scan.ts';
import { ANY_LENGTH, fourAt, NO_WIN, searchLinkedFours } from './fours.ts';
import { area, DEFENCES, SPOILERS } from './table.ts';

const THREAT_NODES = 200;

/**
 * Marks the moves that the side to move has to try, and returns the plies in which any other loses, counted from the
 * attacker's next move. With NO_WIN there is no threat, and all are marked. Neither side may have a five to make.
 */
export function markDefences(): i32 {
  markEveryCell();
  passTurn();
  const plies = searchLinkedFours(ANY_LENGTH, THREAT_NODES, false);
  if (plies !== NO_WIN && !mayRunOutOfMoves(plies)) {
    keepSpoilersOf(fourAt(0), plies >> 1);
    if (threatFlags(turn) & HAS_OPEN_FOUR) keepSpoilersOfOpenFours();
    for (let row = WALL; row < WALL + size; row++) {
      const fours = threatsInRow(row, turn ^ 1, Threat.LoneFour);
      store<u32>(area(DEFENCES) + 4 * row, defencesInRow(row) | fours);
    }
  }
  passTurn();
  return plies;
}

export function markEveryCell(): void {
  for (let row = WALL; row < WALL + size; row++) store<u32>(area(DEFENCES) + 4 * row, emptyInRow(row));
}

export function defencesInRow(row: i32): u32 {
  return load<u32>(area(DEFENCES) + 4 * row);
}

export function countDefences(): i32 {
  let count = 0;
  for (let row = WALL; row < WALL + size; row++) count += popcnt(defencesInRow(row));
  return count;
}

/** Tells whether it was marked. */
export function unmarkDefence(cell: Cell): bool {
  const row = defencesInRow(cell >> 5);
  store<u32>(area(DEFENCES) + 4 * (cell >> 5), row & ~(1 << (cell & 31)));
  return ((row >> (cell & 31)) & 1) !== 0;
}

/** Black draws if every empty point is forbidden. On a board this full, one more stone might bring that about. */
function mayRunOutOfMoves(plies: i32): bool {
  return canFoul(turn ^ 1) && 4 * (stones + plies) > 3 * size * size;
}

/** A defence has to stop every one. */
function keepSpoilersOfOpenFours(): void {
  const kind = Threat.OpenFour;
  for (let cell = nextThreat(NO_CELL, turn, kind); cell !== NO_CELL; cell = nextThreat(cell, turn, kind)) {
    if (cell !== fourAt(0) && !isSuspect(cell, turn)) keepSpoilersOf(cell, 1);
  }
}

/** The line starts at `first`. Any more of its fours are those of the last win found. */
function keepSpoilersOf(first: Cell, fours: i32): void {
  const attacker = turn;
  for (let at = 0; at < 4 * STRIDE; at += 16) v128.store(area(SPOILERS) + at, i32x4.splat(0));
  for (let index = 0; index < fours; index++) {
    const cell = index === 0 ? first : fourAt(index);
    note(cell);
    if (isSuspect(cell, attacker)) noteFoulChanges(cell, attacker ^ 1);
    makeMove(cell);
    const block = fivePoint(attacker);
    note(block);
    if (index < fours - 1) {
      makeMove(block);
      noteFoursThrough(block, attacker ^ 1);
    } else if (countFives(attacker) > 1) note(nextThreat(block, attacker, Threat.Five));
    else noteFoulChanges(block, attacker ^ 1);
  }
  for (let ply = 1; ply < 2 * fours; ply++) undoMove();
  for (let row = WALL; row < WALL + size; row++) {
    store<u32>(area(DEFENCES) + 4 * row, defencesInRow(row) & load<u32>(area(SPOILERS) + 4 * row));
  }
}

function note(cell: Cell): void {
  markCell(area(SPOILERS), cell);
}

function noteFoursThrough(block: Cell, defender: Colour): void {
  for (let direction = 0; direction < 4; direction++) {
    for (let distance = -4; distance <= 4; distance++) {
      const cell = block + distance * stepOf(direction);
      if (lineOf(codeAt(cell, defender), direction) >= FOUR && contentOf(cell) === 0) note(cell);
    }
  }
}

/** A false three can rest on a stone anywhere, so each cell is tried. */
function noteFoulChanges(subject: Cell, defender: Colour): void {
  const wasFoul = isForbidden(subject, BLACK);
  for (let row = WALL; row < WALL + size; row++) {
    for (let cells = emptyInRow(row); cells; cells &= cells - 1) {
      const cell: Cell = row * STRIDE + ctz(cells);
      if (cell === subject) continue;
      flipStone(cell, defender);
      if (isFoul(subject, computeCode(subject, BLACK)) !== wasFoul) note(cell);
      flipStone(cell, defender);
    }
  }
}
