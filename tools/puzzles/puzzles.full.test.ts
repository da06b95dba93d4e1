import { expect, test } from 'vitest';
import { PUZZLES } from '../../src/gomoku/puzzles/collection.ts';
import { isProved } from './proving.ts';

test.each(PUZZLES)('puzzle $id is proved against every defence', (puzzle) => {
  expect(isProved(puzzle)).toBe(true);
});
