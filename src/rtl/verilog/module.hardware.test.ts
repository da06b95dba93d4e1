import { expect, it } from 'vitest';
import { compareWithIcarus } from '../testing/against-icarus.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

it('random circuits do the same under Icarus, on every register and output at every clock', () => {
  const runs = seeds(150).map((seed) => compareWithIcarus(seed));
  expect(runs.flatMap(({ differences }) => differences)).toEqual([]);
  expect(runs.filter(({ changes }) => changes > 300).length).toBeGreaterThan(100);
});

it.each([
  [' >> ', ' << '],
  [' >= ', ' > '],
  [' - ', ' + '],
])('the comparison notices a writer that turns%sinto%s', (right, wrong) => {
  const tamper = (workshop) => workshop.write('random.v', workshop.read('random.v').replaceAll(right, wrong));
  expect(seeds(150).some((seed) => compareWithIcarus(seed, tamper).differences.length > 0)).toBe(true);
});
