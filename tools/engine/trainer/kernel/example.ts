// A position as the trainer keeps it, in 16-bit words. This file is compiled both as AssemblyScript and as TypeScript.

export const POINTS = 0;
/** The first so many points are the moves that a search would order, and the first of those is the best. */
export const MOVES = 1;
export const MOVER = 2;
export const MOVER_FLAGS = 3;
export const WAITER_FLAGS = 4;
/** The mover's chance, as a share of CERTAIN, or else NO_TARGET. */
export const TARGET = 5;
export const HEADER_WORDS = 6;

export const CERTAIN = 0xfff0;
export const NO_TARGET = 0xffff;

/** Each point has six rows, or else NO_ROWS first, and then its classes of nearness to the last two stones. */
export const POINT_ROWS = 6;
export const POINT_WORDS = 7;
export const NO_ROWS = 0xffff;
/** Each colour has a row of these after the network's: half for the last stone, and half for the one before. */
export const NEARNESS_CLASSES = 16;
