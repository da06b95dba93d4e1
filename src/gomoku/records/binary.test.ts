import { expect, test } from 'vitest';
import { writeRecord } from './index.ts';
import { collectionOf, encode, outcomeOf } from './testing/reading.ts';
import { BINARY_SAMPLES, LINE, library } from './testing/samples.ts';

const treeOf = (bytes) =>
  writeRecord(collectionOf(bytes).game(0), 'sgf').text.replace(/^\(;GM.*?SZ\[15\]|(?<=[\])])\n|\)\n$/g, '');

test.each([
  ['an empty root, and a pass', library(0, 0, 0x78, 0, 0, 0, 0x69, 0x40), ';B[hh];W[];B[ig]'],
  ['two first moves', library(0x02, 0xc0, 0x78, 0x40), '(;B[ba])(;B[hh])'],
  ['board text, on the parent’s board', library(0x78, 0, 0x69, 0x41, 0, 1, 'ab'), ';B[hh]LB[ig:ab];W[ig]'],
  ['a label holder', library(0x78, 0, 0x68, 0xc3, 0, 1, 'x', 0x69, 0x40), ';B[hh]LB[hg:x];W[ig]'],
  ['a title and a body', library(0x78, 0x49, 0, 1, 'Title\bBody\r\nMore', 'a'), 'LB[hh:a];B[hh]C[Title\nBody\nMore]'],
  ['an old comment, and a mark', library(0x78, 0x20, 0x4f, 0x6c, 0xe4, 0, 0x69, 0x50), ';B[hh]C[Old];W[ig]HO[1]'],
  ['GBK', library(0x78, 0x48, encode('黑胜', 'gbk')), ';B[hh]C[黑胜]'],
  ['Shift-JIS', library(0x78, 0x48, encode('黒勝ち', 'shift_jis')), ';B[hh]C[黒勝ち]'],
  ['no flag on its last leaf', library(0x78, 0, 0x68, 0, 0x69, 0), ';B[hh];W[hg];B[ig]'],
  ['no flag on the last leaf of several', library(0x78, 0, 0x68, 0xc0, 0x69, 0, 0x0a), ';B[hh](;W[hg])(;W[ig])'],
  ['one line that promises another', library(0, 0, 0x02, 0x80, 0x03, 0), ';B[ba];W[ca]'],
  ['a stray last byte', library(0x78, 0x40, 0x0a), ';B[hh]'],
  ['no header', Buffer.from([0x78, 0, 0x69, 0, 0x5a, 0x40]), ';B[hh];W[ig];B[jf]'],
])('a library with %s', (_, bytes, expected) => {
  expect(collectionOf(bytes).problems).toEqual([]);
  expect(treeOf(bytes)).toBe(expected);
});

test.each([
  ['a taken point', library(0x78, 0, 0x69, 0xc0, 0x78, 0x80, 0x01, 0x40, 0x02, 0x40), ['h8i9', 'taken @24 variation']],
  ['a point off the board', library(0x78, 0, 0x10, 0x40), ['h8', 'off-board @22 main-line']],
  ['its end cut off', library(0x78, 0, 0x69, 0x48, 0x41), ['h8', 'cut-short @25 main-line']],
  ['a sibling that never comes', library(0x78, 0, 0x69, 0x80), ['h8i9', 'cut-short @24 main-line']],
  ['half a node', library(0x78, 0, 0x69), ['h8', 'cut-short @23 main-line']],
  ['half a header', library().subarray(0, 12), ['cut-short @12']],
  ['more after its end', library(0x78, 0x40, 0x69, 0x40), ['h8', 'unexpected @22 variation']],
])('a library with %s is reported', (_, bytes, outcome) => expect(outcomeOf(bytes)).toEqual(outcome));

test.each([
  ['a pass', [3, 112, 0xf0, 98], ['h8passi9']],
  ['only printable bytes', [9, ...Buffer.from('pqbrTaoS~')], ['h8i8i9j8j10h9g8i10g7']],
  ['a taken point', [3, 112, 98, 112], ['h8i9', 'taken @3 main-line']],
  ['its end cut off', [8, 112, 98], ['h8i9', 'cut-short @3 main-line']],
])('a .pos with %s', (_, bytes, outcome) => expect(outcomeOf(bytes, { name: 'A.POS' })).toEqual(outcome));

test('text is not taken for a binary file that starts alike', () => {
  expect(outcomeOf('\nh8i9j10k7\n')).toEqual(['h8i9j10k7']);
  expect(outcomeOf(Buffer.from('xiao wang\n(;B[hh])', 'utf16le'))).toEqual(['h8']);
  expect(outcomeOf([...BINARY_SAMPLES.pos, 0x0a], { name: 'game.pos' })).toEqual([LINE]);
});
