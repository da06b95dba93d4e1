import * as v from 'valibot';
import type { Puzzle } from '../../gomoku/puzzles/puzzle.ts';
import { stored } from '../storage.ts';

/** `clean` is at the first try, with no hint. */
const MARKS = ['clean', 'helped'] as const;
export type Mark = (typeof MARKS)[number];

const Progress = v.object({
  /** By id. Those of puzzles that this release lacks are kept. */
  solved: v.record(v.string(), v.picklist(MARKS)),
  /** The id of the puzzle opened last. */
  last: v.optional(v.string()),
});

export const progress = stored({ name: 'puzzles', version: 1, schema: Progress, initial: { solved: {} } });

export function markOf({ id }: Puzzle): Mark | undefined {
  return progress.value.solved[id];
}

export function isSolved(puzzle: Puzzle): boolean {
  return markOf(puzzle) !== undefined;
}

export function recordSolved({ id }: Puzzle, mark: Mark): void {
  progress.update((present) =>
    present.solved[id] === 'clean' ? present : { ...present, solved: { ...present.solved, [id]: mark } },
  );
}

export function recordOpened({ id }: Puzzle): void {
  progress.update((present) => ({ ...present, last: id }));
}
