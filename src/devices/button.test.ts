import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contactEdges } from './button.ts';

it('gives one edge without bounce', () => {
  expect(contactEdges(true, 123, 0)).toEqual([123]);
});

it('bounces for no longer than it is told to, and ends the way that it began', () => {
  const property = fc.property(fc.boolean(), fc.integer({ min: 0, max: 2 ** 40 }), (isPushed, time) => {
    const edges = contactEdges(isPushed, time, 200_000);
    expect(isPushed ? [5, 7] : [1, 3]).toContain(edges.length);
    expect(edges[0]).toBe(time);
    expect(edges.at(-1)).toBeLessThanOrEqual(time + 200_000);
    expect(edges.slice(1).every((edge, index) => edge - edges[index] > 10_000)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

it('bounces differently from one push to the next', () => {
  const patterns = [0, 1, 2, 3, 4].map((time) => String(contactEdges(true, time, 200_000).map((edge) => edge - time)));
  expect(new Set(patterns).size).toBe(5);
});
