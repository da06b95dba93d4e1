import { expect, test } from 'vitest';
import { litSegments, readDigit } from './seven-segment.ts';

test('the ten digits look right', () => {
  const digits = Array.from({ length: 10 }, (_, digit) => litSegments(digit));
  const draw = (row) =>
    digits.map((lit) =>
      row.replace(/[a-g]/g, (name) => (!lit.includes(name) ? ' ' : 'adg'.includes(name) ? '_' : '|')),
    );
  expect([' a ', 'fgb', 'edc'].map((row) => draw(row).join(' '))).toEqual([
    ' _       _   _       _   _   _   _   _ ',
    '| |   |  _|  _| |_| |_  |_    | |_| |_|',
    '|_|   | |_   _|   |  _| |_|   | |_|  _|',
  ]);
});

test.each([-1, 10, 1.5])('%d is refused by name', (digit) => {
  expect(() => litSegments(digit)).toThrow(`0 to 9, not ${digit}`);
});

test('patterns read as text', () => {
  expect([0x3f, 0xed, 0x67, 0x7c, 0x71, 0x40, 0, 0x80, 0x49].map(readDigit).join('')).toBe('05.9bF-  .?');
  expect([0x79, 0x50, 0x5c, 0x54, 0x58, 0x74, 0x78, 0x1c, 0x6e, 0x5e, 0x3e].map(readDigit).join('')).toBe(
    'EronchtuydU',
  );
});
