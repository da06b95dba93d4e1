import type { Limit } from './limits.ts';

/** Lines and columns count from 1, and bytes from 0. */
export type Place = { readonly line: number; readonly column: number } | { readonly byte: number };

export type ErrorCode =
  | Limit
  | 'empty'
  | 'unknown-format'
  | 'archive'
  | 'unknown-encoding'
  | 'no-games'
  | 'bad-text'
  | 'bad-size'
  | 'bad-xml'
  | 'bad-json'
  | 'bad-field'
  | 'newer'
  | 'not-a-point'
  | 'stray'
  | 'slash'
  | 'misnumbered'
  | 'out-of-turn'
  | 'no-start'
  | 'read-as-classic'
  | 'off-board'
  | 'taken'
  | 'unexpected'
  | 'unclosed-value'
  | 'cut-short'
  | 'wrong-result'
  | 'more-problems';

export interface RecordError {
  readonly code: ErrorCode;
  /** Missing when the fault is with the file as a whole. */
  readonly place?: Place;
  /** The game's place in the file, from 1. Given only where there are several. */
  readonly game?: number;
  /** What stands at the place. It is the file's own text, so it may hold anything. */
  readonly found?: string;
}

/** What a problem cost: a whole game, the end of its main line or of a variation, one note, or nothing known. */
export type Cost = 'game' | 'main-line' | 'variation' | 'note' | 'nothing';

/** A fault in a file that opened all the same. */
export interface RecordProblem extends RecordError {
  readonly cost: Cost;
}

/** A byte, as what was `found`. */
export function hex(byte: number): string {
  return `0x${byte.toString(16)}`;
}
