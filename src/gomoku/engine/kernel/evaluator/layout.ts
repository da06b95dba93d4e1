// Where each weight lies in a rule's file, which is rows of bytes, and then of little-endian 16-bit words. The kernel
// reads them in place, and `tools/engine/` writes them. This file is compiled both as AssemblyScript and as TypeScript.
import { PATTERNS, THREAT_SETS } from '../constants.ts';

/** The numbers in a row. In a point's features, the first half is black's view and the second is white's. */
export const WIDTH = 32;

/** A side of a line: up to four points before a wall, each empty, black or white. */
export const SIDES = 121;
/** A row for each pair of sides. Then one for each pattern of black's, and for each of white's. */
export const SHAPE_ROWS = 0;
export const PATTERN_ROWS = SHAPE_ROWS + SIDES * SIDES;

/** Those are bytes. Then comes a head for each colour to move, from this row and this word on. */
export const HEADS = PATTERN_ROWS + 2 * PATTERNS;
export const HEADS_WORD = (HEADS * WIDTH) / 2;
/**
 * A matrix has a row for each input. In the file, each two rows are interleaved, as a dot product of pairs needs.
 * This one is from the sum of the features to the hidden layer, and the next from that to the order's weights.
 */
export const MIX = 0;
export const ORDER = MIX + WIDTH;
/** Added to the hidden layer, and to the order's weights: by the mover's threat flags, and then by the waiter's. */
export const MIX_FLAGS = ORDER + WIDTH;
export const ORDER_FLAGS = MIX_FLAGS + 2 * THREAT_SETS;
/** The value's weights: for the hidden layer, and for the sum of the features. */
export const VALUE = ORDER_FLAGS + 2 * THREAT_SETS;
export const DIRECT = VALUE + 1;
export const HEAD_ROWS = DIRECT + 1;
export const ROWS = HEADS + 2 * HEAD_ROWS;

/**
 * After the rows, and added to a move's order: for each colour, a table for the last stone and one for the stone before.
 * An entry lies as far from the middle of its table as the move's cell does from the stone's.
 */
export const NEARNESS = HEADS_WORD + 2 * HEAD_ROWS * WIDTH;
export const NEARNESS_WORDS = 2048;
export const WEIGHT_WORDS = NEARNESS + 4 * NEARNESS_WORDS;

// Each number is whole. These are its bits after the point.
export const FEATURE_BITS = 6;
/** The sum is read as an eighth of itself. */
export const SUM_BITS = FEATURE_BITS + 3;
export const MATRIX_BITS = 10;
export const HIDDEN_BITS = 8;
export const ORDER_WEIGHT_BITS = 9;
/** A feature lies from 0 up to this. */
export const CEILING = 2;
