import * as v from 'valibot';
import type { Puzzle } from '../../gomoku/puzzles/puzzle.ts';
import { stored } from '../storage.ts';

/** `clean` is at the first try, with no hint. */
const MARKS = ['clean', 'helped'] as const;
export type Mark = (typeof MARKS)[number];

const Progress = v.object({
  /** By id. Those of puzzles that this release lacks are kept. */
  solved: v.optional(v.record(v.string(), v.picklist(MARKS)), {}),
  /** The ids of unsolved puzzles whose first try is spent, so that a reload is no new one. */
  helped: v.optional(v.array(v.string()), []),
  /** The id of the puzzle opened last. */
  last: v.optional(v.string()),
});

export const progress = stored({ name: 'puzzles', version: 1, schema: Progress, initial: { solved: {}, helped: [] } });

export function markOf({ id }: Puzzle): Mark | undefined {
  return progress.value.solved[id];
}

export function isSolved(puzzle: Puzzle): boolean {
  return markOf(puzzle) !== undefined;
}

export function wasTried(puzzle: Puzzle): boolean {
  return isSolved(puzzle) || progress.value.helped.includes(puzzle.id);
}

export function recordTried(puzzle: Puzzle): void {
  if (wasTried(puzzle)) return;
  progress.update((present) => ({ ...present, helped: [...present.helped, puzzle.id] }));
}

/** The first mark stays. */
export function recordSolved({ id }: Puzzle, mark: Mark): void {
  progress.update(({ solved, helped, last }) => ({
    solved: { [id]: mark, ...solved },
    helped: helped.filter((other) => other !== id),
    last,
  }));
}

export function recordOpened({ id }: Puzzle): void {
  progress.update((present) => ({ ...present, last: id }));
}

type Progress = v.InferOutput<typeof Progress>;

/** A puzzle that was solved at the first try on either side has been. */
export function mergeProgress(present: Progress, restored: Progress): Progress {
  const solved = { ...present.solved };
  for (const [id, mark] of Object.entries(restored.solved)) if (solved[id] !== 'clean') solved[id] = mark;
  const helped = [...new Set([...present.helped, ...restored.helped])].filter((id) => !solved[id]);
  return { solved, helped, last: present.last ?? restored.last };
}
