// What the kernel and its host must agree on. This file is compiled both as AssemblyScript and as TypeScript.

export const BLACK = 0;
export const WHITE = 1;

export const FREESTYLE = 0;
export const STANDARD = 1;
export const RENJU = 2;

// Line classes: what a stone on an empty point would make along one direction. The wider a row, the more ways
// it has to grow into the next open one.
export const DEAD = 0;
export const CLOSED_ONE = 1;
export const OPEN_ONE = 2;
export const CLOSED_TWO = 3;
export const OPEN_TWO = 4;
export const WIDE_TWO = 5;
export const WIDEST_TWO = 6;
export const CLOSED_THREE = 7;
export const OPEN_THREE = 8;
export const WIDE_THREE = 9;
export const FOUR = 10;
export const OPEN_FOUR = 11;
export const FIVE = 12;
/** Black's overline, or two fours on one line, under renju. */
export const FOUL = 13;
export const LINE_CLASSES = 14;

/** A pattern is a point's four line classes in any order. They are numbered in sorted order: 0000, 1000, 1100... */
export const PATTERNS = 2380;

// Threat flags: the kinds of point that a side has somewhere on the board.
export const HAS_OPEN_FOUR = 1;
export const HAS_FOUR_THREE = 2;
export const HAS_LINKED_FOUR = 4;
export const HAS_LONE_FOUR = 8;
export const HAS_DOUBLE_THREE = 16;
export const THREAT_SETS = 32;

/** The ordering is a logarithm: a move that is this much ahead is e times as likely to be the best. */
export const ORDER_UNIT = 64;
/** The score is one too: this much multiplies the odds of winning by e. */
export const SCORE_UNIT = 200;

/** A five made n plies from the root scores WIN - n. */
export const WIN = 30000;
/** Scores from here up are proved wins, and estimates never reach it. */
export const PROVED = 29000;
export const MAX_DEPTH = 100;
export const NO_POINT = -1;

// What the solver answers in place of the plies of a win.
/** It has tried every move that it would ever try. */
export const NOTHING_TO_FIND = 0;
export const UNFINISHED = -1;
