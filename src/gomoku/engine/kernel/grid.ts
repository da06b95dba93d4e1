// Where the stones are: as a 64-bit word for each line, two bits a cell, and as a bit mask for each row.
import { classOf, radius } from './lines.ts';
import { BOARD_ROWS, Cell, Colour, EXCLUDED_ROWS, LINES, own, STONE_ROWS, STRIDE, WALL } from './memory.ts';

export let size = 0;

export function clearGrid(newSize: i32): void {
  size = newSize;
  memory.fill(own(0) + LINES, 0xff, STONE_ROWS - LINES);
  memory.fill(own(0) + STONE_ROWS, 0, STRIDE * 4);
  memory.fill(own(0) + EXCLUDED_ROWS, 0, STRIDE * 4);
  memory.fill(own(0) + BOARD_ROWS, 0, STRIDE * 4);
  for (let point = 0; point < size * size; point++) flipLines(cellOf(point), 3);
  for (let row = WALL; row < WALL + size; row++) store<u32>(own(row << 2), ((1 << size) - 1) << WALL, BOARD_ROWS);
}

export function cellOf(point: i32): Cell {
  return (point / size + WALL) * STRIDE + (point % size) + WALL;
}

export function pointOf(cell: Cell): i32 {
  return ((cell >> 5) - WALL) * size + (cell & 31) - WALL;
}

/** Directions 0 to 3 run right, down, down and right, up and right. */
export function stepOf(direction: i32): i32 {
  return ((0xe1212001 as i32) << (24 - 8 * direction)) >> 24;
}

export function emptyInRow(row: i32): u32 {
  return load<u32>(own(row << 2), BOARD_ROWS) & ~load<u32>(own(row << 2), STONE_ROWS);
}

/** In a set of cells, which has a bit mask for each row. */
export function markCell(rows: usize, cell: Cell): void {
  const row = rows + 4 * (cell >> 5);
  store<u32>(row, load<u32>(row) | (1 << (cell & 31)));
}

/** Keeps the root from trying a cell, until the grid is cleared. */
export function excludeCell(cell: Cell): void {
  markCell(own(0) + EXCLUDED_ROWS, cell);
}

export function isExcluded(cell: Cell): bool {
  return ((load<u32>(own((cell >> 5) << 2), EXCLUDED_ROWS) >> (cell & 31)) & 1) !== 0;
}

/** 0 empty, 1 black, 2 white, 3 wall. */
export function contentOf(cell: Cell): i32 {
  return (lineFrom(cell, 0, 0) as i32) & 3;
}

/** Puts a stone down, or takes it up again. */
export function flipStone(cell: Cell, colour: Colour): void {
  flipLines(cell, colour + 1);
  const row = own((cell >> 5) << 2);
  store<u32>(row, load<u32>(row, STONE_ROWS) ^ (1 << (cell & 31)), STONE_ROWS);
}

/** The line through a cell, starting `before` cells ahead of it. */
export function lineFrom(cell: Cell, direction: i32, before: i32): u64 {
  return rotr<u64>(load<u64>(lineAddress(cell, direction), LINES), 2 * (placeInLine(cell, direction) - before));
}

/** From the stones alone, without the incremental tables. */
export function computeLine(cell: Cell, direction: i32, colour: Colour): i32 {
  return classOf(lineFrom(cell, direction, radius) as u32, colour);
}

export function computeCode(cell: Cell, colour: Colour): u32 {
  let code = 0;
  for (let direction = 0; direction < 4; direction++) code |= computeLine(cell, direction, colour) << (4 * direction);
  return code;
}

function flipLines(cell: Cell, bits: u64): void {
  flipLine(cell, 0, bits);
  flipLine(cell, 1, bits);
  flipLine(cell, 2, bits);
  flipLine(cell, 3, bits);
}

function flipLine(cell: Cell, direction: i32, bits: u64): void {
  const address = lineAddress(cell, direction);
  store<u64>(address, load<u64>(address, LINES) ^ (bits << (2 * placeInLine(cell, direction))), LINES);
}

function lineAddress(cell: Cell, direction: i32): usize {
  const x = cell & 31;
  const y = cell >> 5;
  const line = direction === 0 ? y : direction === 1 ? x : direction === 2 ? x - y + 31 : x + y;
  return own((direction * 64 + line) << 3);
}

function placeInLine(cell: Cell, direction: i32): i32 {
  return direction === 1 ? cell >> 5 : cell & 31;
}
