import { expect, test } from 'vitest';
import { after, fivePoints } from '../rules/index.ts';
import collection from './collection.json' with { type: 'json' };
import { firstUnsolved, nextPuzzle, PUZZLES, puzzlesOf } from './collection.ts';
import { attackerOf, COLLECTION_VERSION, GRADES, lengthOf, makePuzzle, startOf } from './puzzle.ts';

test('the file is of this version, and is written back as it was read', () => {
  expect(collection).toEqual({ version: COLLECTION_VERSION, puzzles: PUZZLES.map(makePuzzle) });
});

test('there are at least 200 puzzles, in order of length, spread over the grades', () => {
  const lengths = PUZZLES.map(lengthOf);
  expect(lengths.length).toBeGreaterThanOrEqual(200);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(lengths[0]).toBe(GRADES[0]);
  for (const grade of GRADES) expect(puzzlesOf(grade).length).toBeGreaterThanOrEqual(25);
});

test("each starts with no four on the board, and its solution ends in the attacker's five", () => {
  for (const puzzle of PUZZLES) {
    const start = startOf(puzzle);
    const fours = ['black', 'white'].flatMap((colour) => fivePoints(start.board, colour, puzzle.rule));
    expect(fours, puzzle.id).toEqual([]);
    expect(after(start, ...puzzle.solution).outcome?.winner, puzzle.id).toBe(attackerOf(puzzle));
  }
});

test('the next puzzle is unsolved, and of the same grade while it has any', () => {
  const [easy, harder] = [puzzlesOf(3), puzzlesOf(4)];
  expect(nextPuzzle(easy[0], (puzzle) => puzzle === easy[1])).toBe(easy[2]);
  expect(nextPuzzle(easy.at(-1), () => false)).toBe(easy[0]);
  expect(nextPuzzle(easy[3], (puzzle) => easy.includes(puzzle))).toBe(harder[0]);
  expect(nextPuzzle(PUZZLES.at(-1), () => true)).toBe(PUZZLES[0]);
  expect(firstUnsolved(4, (puzzle) => puzzle === harder[0])).toBe(harder[1]);
});
