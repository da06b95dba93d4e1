import { expect, it } from 'vitest';
import { compareMany } from '../testing/compare.ts';

it.each(['registers', 'outputs'])(
  'the compiler agrees with the interpreter on 1,500 more circuits, watching %s',
  (watching) => {
    expect(compareMany(3, 1500, watching)).toHaveLength(1500);
  },
);
