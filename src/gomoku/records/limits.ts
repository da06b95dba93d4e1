export const MAX_RECORD_BYTES = 200_000_000;

/** Past any of these, a file is refused as soon as the reader gets there. */
export const LIMITS = {
  'too-large': MAX_RECORD_BYTES,
  'too-many-games': 1_000_000,
  /** In one game. */
  'too-many-nodes': 5_000_000,
  /** Nodes in one line of play, or variations inside one another. */
  'too-deep': 10_000,
  /** Characters in one node, one line of text or one XML element. */
  'too-long': 2_000_000,
  /** Characters that one game's comments, labels and set-up stones take to store. */
  'too-many-notes': 250_000_000,
  /** In one file. Seven characters of SGF can set up a whole board. */
  'too-many-stones': 20_000_000,
} as const;

export type Limit = keyof typeof LIMITS;

/** Problems past this many are only counted. */
export const MAX_PROBLEMS = 100;

/** A game must start within this many characters. */
export const MAX_PREAMBLE = 250_000;
