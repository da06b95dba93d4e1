import { maxOf } from '../netlist.ts';

/** A seeded source of choices (a Weyl sequence through an integer hash). */
export function dice(seed) {
  let state = seed;
  const word = () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (again ^ (again >>> 16)) >>> 0;
  };
  const below = (limit) => word() % limit;
  const pick = (items) => items[below(items.length)];
  return {
    below,
    pick,
    chance: (percent) => below(100) < percent,
    times: (min, max, make) => Array.from({ length: min + below(max - min + 1) }, (_, index) => make(index)),
    width: () => pick([1, 1, 1, 2, 2, 3, 4, 4, 5, 8, 8, 13, 16, 31, 32]),
    value: (width) => pick([0, 1, maxOf(width), 2 ** (width - 1), word(), word(), word(), below(8)]) % 2 ** width,
  };
}
