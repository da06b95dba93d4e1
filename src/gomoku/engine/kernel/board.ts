// The position under search. Each empty cell keeps a code and a pattern for both colours, and each side a count of
// its threats. A move updates only the cells in line with it, and logs them so that undoing is a copy.
import { BLACK, THREAT_SETS, WHITE } from './constants.ts';
import { clearFeatures, undoFeatures } from './evaluator/features.ts';
import { cellOf, clearGrid, computeCode, flipStone, lineFrom, size, stepOf } from './grid.ts';
import { classesOf, radius } from './lines.ts';
import {
  CELL_PATTERNS,
  CELLS,
  Cell,
  CHANGE_BYTES,
  CHANGES,
  CODES,
  Colour,
  NO_CELL,
  own,
  SNAPSHOT_BYTES,
  SNAPSHOTS,
  STONE_KEYS,
} from './memory.ts';
import { FIVE_LANE, NO_PATTERN, Pattern, patternOf, Threat, threatCountsOf, threatOf } from './patterns.ts';

/** Joins the threat flags. It is never evaluated, so the host need not know it. */
export const HAS_FIVE = THREAT_SETS;

// The fields of a snapshot. There is one for each number of stones.
const THREAT_COUNTS = SNAPSHOTS;
const KEY = SNAPSHOTS + 32;
const FLAGS = SNAPSHOTS + 40;
const LAST_CELL = SNAPSHOTS + 48;
const CHANGES_END = SNAPSHOTS + 52;

/** The stones alone tell whose turn it is, unless somebody has passed. */
const PASS_KEY: u64 = ((0x9e3779b9 as u64) << 32) | 0x7f4a7c15;

export let stones = 0;
export let turn: Colour = BLACK;

export function clearBoard(newSize: i32): void {
  clearGrid(newSize);
  stones = 0;
  turn = BLACK;
  memory.fill(own(0) + CELL_PATTERNS, 0, 4 * CELLS);
  memory.fill(own(0) + SNAPSHOTS, 0, SNAPSHOT_BYTES);
  clearFeatures();
  for (let point = 0; point < size * size; point++) {
    const cell = cellOf(point);
    for (let colour = BLACK; colour <= WHITE; colour++) {
      const code = computeCode(cell, colour);
      const pattern = patternOf(code, colour);
      store<u16>(addressOf(cell) + 2 * colour, code, CODES);
      store<u16>(addressOf(cell) + 2 * colour, pattern, CELL_PATTERNS);
      v128.store(own(16 * colour), i16x8.add(threatCounts(colour), threatCountsOf(pattern, colour)), THREAT_COUNTS);
    }
  }
  store<u32>(snapshot(), own(0) + CHANGES, CHANGES_END);
}

/** Only another pass takes it back, which must come before the last stone is undone. */
export function passTurn(): void {
  turn ^= 1;
  store<u64>(snapshot(), positionKey() ^ PASS_KEY, KEY);
}

export function isFull(): bool {
  return stones === size * size;
}

export function codeAt(cell: Cell, colour: Colour): u32 {
  return load<u16>(addressOf(cell) + 2 * colour, CODES);
}

export function patternAt(cell: Cell, colour: Colour): Pattern {
  return load<u16>(addressOf(cell) + 2 * colour, CELL_PATTERNS);
}

export function threatAt(cell: Cell, colour: Colour): Threat {
  return threatOf(patternAt(cell, colour));
}

function threatCounts(colour: Colour): v128 {
  return v128.load(snapshot() + 16 * colour, THREAT_COUNTS);
}

export function threatFlags(colour: Colour): i32 {
  return load<i32>(snapshot() + 4 * colour, FLAGS);
}

export function countFives(colour: Colour): i32 {
  return load<i16>(snapshot() + 16 * colour, THREAT_COUNTS + 2 * FIVE_LANE);
}

export function positionKey(): u64 {
  return load<u64>(snapshot(), KEY);
}

export function keyAfter(cell: Cell): u64 {
  return positionKey() ^ load<u64>((turn * CELLS + cell) << 3, STONE_KEYS);
}

/** Of the log. Each of its entries starts with the address of a cell that a move changed. */
export function changesEnd(): usize {
  return load<u32>(snapshot(), CHANGES_END);
}

/** The stone played `ago` moves before the last. */
export function recentCell(ago: i32): Cell {
  return ago < stones ? load<i32>(snapshot() - ago * SNAPSHOT_BYTES, LAST_CELL) : NO_CELL;
}

export function makeMove(cell: Cell): void {
  const before = snapshot();
  const after = before + SNAPSHOT_BYTES;
  store<u64>(after, keyAfter(cell), KEY);
  store<i32>(after, cell, LAST_CELL);
  flipStone(cell, turn);
  stones++;
  turn ^= 1;

  const log: usize = load<u32>(before, CHANGES_END);
  const black = patternAt(cell, BLACK);
  const white = patternAt(cell, WHITE);
  const address = addressOf(cell);
  logCell(log, address, load<u32>(address, CODES), load<u32>(address, CELL_PATTERNS));
  setPatterns(address, NO_PATTERN, NO_PATTERN);
  v128.store(after, i16x8.sub(v128.load(before, THREAT_COUNTS), threatCountsOf(black, BLACK)), THREAT_COUNTS);
  v128.store(after, i16x8.sub(v128.load(before, THREAT_COUNTS + 16), threatCountsOf(white, WHITE)), THREAT_COUNTS + 16);

  const end = radius === 4 ? updateStar(cell, 4, log + CHANGE_BYTES) : updateStar(cell, 5, log + CHANGE_BYTES);
  store<u32>(after, end, CHANGES_END);
  store<i32>(after, flagsOf(threatCounts(BLACK)), FLAGS);
  store<i32>(after, flagsOf(threatCounts(WHITE)), FLAGS + 4);
}

/** @inline */
function updateStar(cell: Cell, reach: i32, log: usize): usize {
  let end = updateLine(cell, 0, reach, log);
  end = updateLine(cell, 1, reach, end);
  end = updateLine(cell, 2, reach, end);
  return updateLine(cell, 3, reach, end);
}

// The engine's hottest loop. Each direction and reach gets its own copy, in which the masks and shifts are constants.
/** @inline */
function updateLine(cell: Cell, direction: i32, reach: i32, logStart: usize): usize {
  const step = stepOf(direction);
  const shift = 4 * direction;
  const line = lineFrom(cell, direction, 2 * reach);
  const inReach = (line >> (2 * reach)) as u32;
  let black = threatCounts(BLACK);
  let white = threatCounts(WHITE);
  let log = logStart;
  // Nearly every empty cell in reach changes, so it is cheaper to rewrite them all than to ask.
  for (let empty = ~(inReach | (inReach >> 1)) & (0x155555 >> (20 - 4 * reach)); empty; empty &= empty - 1) {
    const bit = ctz(empty);
    // Straight from the bit, which takes fewer instructions than going by way of the cell's number.
    const address = addressOf(cell) + (bit - 2 * reach) * 2 * step;
    const oldCodes = load<u32>(address, CODES);
    const oldPatterns = load<u32>(address, CELL_PATTERNS);
    logCell(log, address, oldCodes, oldPatterns);
    log += CHANGE_BYTES;

    const classes = classesOf((line >> bit) as u32, reach);
    const codes = (oldCodes & ~(0xf000f << shift)) | ((classes * (0x1001 << shift)) & (0xf000f << shift));
    const oldBlack = oldPatterns & 0xffff;
    const oldWhite = oldPatterns >> 16;
    const newBlack = patternOf(codes & 0xffff, BLACK);
    const newWhite = patternOf(codes >> 16, WHITE);
    store<u32>(address, codes, CODES);
    setPatterns(address, newBlack, newWhite);
    black = i16x8.add(black, i16x8.sub(threatCountsOf(newBlack, BLACK), threatCountsOf(oldBlack, BLACK)));
    white = i16x8.add(white, i16x8.sub(threatCountsOf(newWhite, WHITE), threatCountsOf(oldWhite, WHITE)));
  }
  v128.store(snapshot(), black, THREAT_COUNTS);
  v128.store(snapshot(), white, THREAT_COUNTS + 16);
  return log;
}

export function undoMove(): void {
  const cell = load<i32>(snapshot(), LAST_CELL);
  const end = changesEnd();
  undoFeatures(stones);
  stones--;
  turn ^= 1;
  flipStone(cell, turn);
  for (let log = changesEnd(); log < end; log += CHANGE_BYTES) {
    const address = load<u32>(log);
    store<u32>(address, load<u32>(log, 4), CODES);
    store<u32>(address, load<u32>(log, 8), CELL_PATTERNS);
  }
}

function snapshot(): usize {
  return own(stones * SNAPSHOT_BYTES);
}

function flagsOf(sum: v128): i32 {
  return i16x8.bitmask(i16x8.gt_s(sum, i16x8.splat(0)));
}

/** Into CODES and CELL_PATTERNS alike. Each holds 16 bits for black, then 16 for white. */
function addressOf(cell: Cell): usize {
  return own(4 * cell);
}

function setPatterns(address: usize, black: Pattern, white: Pattern): void {
  store<u16>(address, black, CELL_PATTERNS);
  store<u16>(address, white, CELL_PATTERNS + 2);
}

function logCell(log: usize, address: usize, codes: u32, patterns: u32): void {
  store<u32>(log, address);
  store<u32>(log, codes, 4);
  store<u32>(log, patterns, 8);
}
