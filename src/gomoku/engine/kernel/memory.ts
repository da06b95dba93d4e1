// All memory is laid out here by hand. The kernel has no allocator and no static data, because instances on one
// shared memory would overwrite each other's. WebAssembly globals belong to an instance, so they are safe.
//
//   tables, read-only in a search | a block for each thread | the hash table
import { PATTERNS } from './constants.ts';

/** Where this instance's own block starts. */
declare const threadBase: usize;

/** A cell indexes a grid of 32 by 32, with a wall five thick round the largest board: no step needs a check. */
export type Cell = i32;
export type Colour = i32;
export type Score = i32;

export const STRIDE = 32;
export const WALL = 5;
export const CELLS = STRIDE * STRIDE;
export const NO_CELL = 0;
export const MAX_STONES = 22 * 22;
/** A stone changes its own cell, and the empty ones of 40 in line with it. Of two such cells, only one is played first. */
export const MOST_CHANGES = MAX_STONES * 21;
export const MAX_PLY = 160;

export const LINE_TABLE: usize = 0;
export const PATTERN_OF_CODE: usize = LINE_TABLE + (1 << 20);
export const PATTERN_THREATS: usize = PATTERN_OF_CODE + 2 * 65536 * 2;
export const SEARCH_PARAMS: usize = PATTERN_THREATS + 2 * PATTERNS * 16;
export const HASH_AGE: usize = SEARCH_PARAMS + 248;
export const HASH_GENERATION: usize = HASH_AGE + 4;
export const HASH_SALT: usize = HASH_GENERATION + 4;
export const STONE_KEYS: usize = HASH_SALT + 8;
export const PATTERN_MAY_FOUL: usize = STONE_KEYS + 2 * CELLS * 8;
export const SIDE_NUMBERS: usize = (PATTERN_MAY_FOUL + PATTERNS + 63) & ~63;
/** The last of the tables. The evaluator says how long it is. */
export const WEIGHTS: usize = SIDE_NUMBERS + 2 * 256 * 4;

export const ESTIMATE_BYTES = 8 << 14;
export const SNAPSHOT_BYTES = 64;
export const CHANGE_BYTES = 12;
export const FRAME_BYTES = 2496;
export const HISTORY_BYTES = 2 * 2 * CELLS * 2;
export const COUNTER_MOVE_BYTES = 2 * CELLS * 2;
export const CORRECTION_BYTES = 2 * 2 * CELLS * 2;

// Offsets into a thread's block.
export const LINES: usize = 0;
export const STONE_ROWS: usize = LINES + 4 * 64 * 8;
export const BOARD_ROWS: usize = STONE_ROWS + STRIDE * 4;
export const SCRATCH_ROWS: usize = BOARD_ROWS + STRIDE * 4;
export const EXCLUDED_ROWS: usize = SCRATCH_ROWS + STRIDE * 4;
export const CODES: usize = EXCLUDED_ROWS + STRIDE * 4;
export const CELL_PATTERNS: usize = CODES + CELLS * 4;
export const HISTORY: usize = CELL_PATTERNS + 2 * CELLS * 2;
export const COUNTER_MOVES: usize = HISTORY + HISTORY_BYTES;
export const CORRECTIONS: usize = COUNTER_MOVES + COUNTER_MOVE_BYTES;
export const BEST_LINE: usize = CORRECTIONS + CORRECTION_BYTES;
export const ESTIMATES: usize = BEST_LINE + MAX_PLY * 2;
export const SNAPSHOTS: usize = ESTIMATES + ESTIMATE_BYTES;
export const FRAMES: usize = SNAPSHOTS + (MAX_STONES + 1) * SNAPSHOT_BYTES;
export const CHANGES: usize = FRAMES + (MAX_PLY + 4) * FRAME_BYTES;
/** Holds the call stack while the search is paused. */
export const PAUSE: usize = CHANGES + MOST_CHANGES * CHANGE_BYTES;
export const PAUSE_BYTES = 256 * 1024;
/** The last of the block. The evaluator says how long it is. */
export const EVALUATOR_STACK: usize = (PAUSE + PAUSE_BYTES + 63) & ~63;

/** An address in this thread's block. Pass the region as a load's constant offset, which costs nothing. */
export function own(offset: i32): usize {
  return threadBase + offset;
}
