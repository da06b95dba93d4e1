import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { expect } from 'vitest';
import { makeMoves } from '../../rules/index.ts';
import { mainLineOf, readRecords } from '../index.ts';

export function read(content, options = {}) {
  return readRecords(typeof content === 'string' ? Buffer.from(content) : Uint8Array.from(content), options);
}

/** Of a file that must open. */
export function collectionOf(content, options = {}) {
  const reading = read(content, options);
  expect(reading.error).toBeUndefined();
  return reading.value;
}

export function lineOf(record) {
  return makeMoves(mainLineOf(record).points, record.size);
}

export function linesIn(collection) {
  return Array.from({ length: collection.count }, (_, index) => lineOf(collection.game(index)));
}

/** As `taken 2:5 main-line`, or `cut-short @24` for an error in a binary file. */
function brief({ code, place, cost }) {
  const where = place && ('byte' in place ? `@${place.byte}` : `${place.line}:${place.column}`);
  return [code, where, cost].filter(Boolean).join(' ');
}

/** The main lines, then whatever was reported. */
export function outcomeOf(content, options = {}) {
  const reading = read(content, options);
  return reading.ok ? [...linesIn(reading.value), ...reading.value.problems.map(brief)] : [brief(reading.error)];
}

/** Text in an older encoding. */
export function encode(text, encoding) {
  const isWide = ['gbk', 'gb18030', 'shift_jis', 'big5', 'euc-kr', 'euc-jp'].includes(encoding);
  return Buffer.from((isWide ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text));
}
