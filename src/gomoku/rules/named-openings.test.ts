import { expect, test } from 'vitest';
import { NAMED_OPENINGS, namedOpeningOf } from './index.ts';
import { imagesOf } from './mirrors.ts';
import { points } from './testing/positions.ts';

const nameOf = (moves, size = 15) => namedOpeningOf({ size, moves });

test.each([
  ['h8h9i9', 'D4'],
  ['h8h9j6', 'D13'],
  ['h8i9i7', 'I7'],
  ['h8i9f6a1', 'I13'],
  ['h8g7g9', 'I7'],
  ['h8h9', undefined],
  ['h8h10i9', undefined],
  ['h8h9k8', undefined],
  ['h9h8i9', undefined],
])('%s is %s', (moves, name) => {
  expect(nameOf(points(moves))).toBe(name);
});

test('the 26 have different names, whichever way round, and cover every start in the central squares', () => {
  const starts = new Set();
  const names = NAMED_OPENINGS.map((moves) => {
    const images = points(moves).map((point) => imagesOf(point, 15));
    const turned = images[0].map((_, symmetry) => images.map((image) => image[symmetry]));
    for (const start of turned) starts.add(String(start));
    return [...new Set(turned.map((start) => nameOf(start)))].join();
  });
  expect(names).toEqual(['D', 'I'].flatMap((letter) => Array.from({ length: 13 }, (_, index) => letter + (index + 1))));
  expect(starts.size).toBe(8 * 23);
});
