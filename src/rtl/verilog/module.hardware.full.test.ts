import { expect, it } from 'vitest';
import { compareWithIcarus } from '../testing/against-icarus.ts';

it('2,000 more random circuits do the same under Icarus', () => {
  expect(Array.from({ length: 2000 }, (_, index) => compareWithIcarus(1000 + index).differences).flat()).toEqual([]);
});
