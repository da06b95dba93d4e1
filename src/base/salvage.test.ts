import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { indivisible, salvage } from './salvage.ts';

const Item = v.object({
  das: v.optional(v.pipe(v.number(), v.maxValue(400)), 167),
  bests: v.optional(v.record(v.picklist(['sprint', 'ultra']), v.object({ result: v.number() })), {}),
  seats: v.optional(v.array(v.object({ code: v.string(), port: v.optional(v.number()) })), []),
  moves: v.optional(indivisible(v.array(v.number()))),
});
const GOOD = { das: 100, bests: { sprint: { result: 5 } }, seats: [{ code: 'A' }], moves: [1, 2] };

test.each([
  ['nothing', {}, {}, []],
  ['a field with a default', { das: 500 }, { das: 167 }, ['das']],
  ['an entry', { bests: { ...GOOD.bests, ultra: { result: 'x' } } }, {}, ['bests.ultra.result']],
  ['a key', { bests: { ...GOOD.bests, zen: { result: 1 } } }, {}, ['bests.zen']],
  ['entries of a list', { seats: [null, { code: 'A' }, {}, 7] }, {}, ['seats.0', 'seats.2.code', 'seats.3']],
  ['an optional field of an entry', { seats: [{ code: 'A', port: 'x' }] }, {}, ['seats.0.port']],
  ['one move, which takes the others with it', { moves: [1, 'x', 2] }, { moves: undefined }, ['moves']],
])('what is wrong with %s costs nothing else', (_, damage, change, faults) => {
  const data = { ...GOOD, ...damage };
  const before = structuredClone(data);
  expect(salvage(Item, data)).toEqual({ value: { ...GOOD, ...change }, faults });
  expect(data).toEqual(before);
});

test('nothing is left of an item that lacks what it needs', () => {
  expect(salvage(v.object({ sgf: v.string() }), { sgf: 5 })).toEqual({ value: undefined, faults: ['sgf'] });
  expect(salvage(Item, null)).toEqual({ value: undefined, faults: [''] });
});

test('whatever one field holds, the others are read as they were stored', () => {
  const property = fc.property(fc.constantFrom(...Object.keys(GOOD)), fc.jsonValue(), (field, junk) => {
    const { value } = salvage(Item, { ...GOOD, [field]: junk });
    expect({ ...value, [field]: GOOD[field] }).toEqual(GOOD);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
