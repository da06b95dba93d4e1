import fc from 'fast-check';
import { expect, test } from 'vitest';
import { largestSize, MIN_SIZE, makeMoves, makePoint, NOTATIONS, parseMoves, parsePoint } from './index.ts';

test.each([
  ['standard', 'h8', 112],
  ['standard', 'a1', 210],
  ['standard', 'i15', 8],
  ['standard', ' H , 8 ', 112],
  ['standard', 'Ｈ　８', 112],
  ['classic', '88', 112],
  ['classic', 'a1', 9],
  ['classic', 'F f', 224],
  ['classic', '８，８', 112],
])('%s reads "%s"', (notation, text, value) => {
  expect(parsePoint(text, 15, notation)).toEqual({ ok: true, value });
});

test.each([
  ['standard', '', 'malformed'],
  ['standard', '88', 'malformed'],
  ['standard', 'h1 2', 'malformed'],
  ['standard', 'p1', 'off-board'],
  ['standard', 'a0', 'off-board'],
  ['standard', 'a16', 'off-board'],
  ['classic', '888', 'malformed'],
  ['classic', '08', 'off-board'],
  ['classic', 'g1', 'off-board'],
])('%s refuses "%s" as %s', (notation, text, code) => {
  expect(parsePoint(text, 15, notation)).toEqual({ ok: false, error: { code } });
});

test.each(NOTATIONS)('%s reads back every point of every board', (notation) => {
  for (let size = MIN_SIZE; size <= largestSize(notation); size++) {
    for (let value = 0; value < size * size; value++) {
      expect(parsePoint(makePoint(value, size, notation), size, notation)).toEqual({ ok: true, value });
    }
  }
});

test('move strings read back', () => {
  const roundTrip = fc.property(fc.integer({ min: 5, max: 22 }), fc.array(fc.nat()), (size, numbers) => {
    const value = numbers.map((number) => number % (size * size));
    expect(parseMoves(makeMoves(value, size), size)).toEqual({ ok: true, value });
  });
  fc.assert(roundTrip, { seed: 1 });
});

test('a move string may have separators, and its errors have a place', () => {
  expect(parseMoves('H8, ａ１５\no1', 15)).toEqual({ ok: true, value: [112, 0, 224] });
  expect(parseMoves('h8 z9', 15)).toEqual({ ok: false, error: { code: 'off-board', offset: 3 } });
  expect(parseMoves('h8ii9', 15)).toEqual({ ok: false, error: { code: 'malformed', offset: 2 } });
});
