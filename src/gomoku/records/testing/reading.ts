import { expect } from 'vitest';
import { mainLineOf, makeLine, readRecords } from '../index.ts';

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
  return makeLine(mainLineOf(record).points, record.size);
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

const tables = new Map();

function tableOf(encoding) {
  const codes = [];
  for (let first = 0xff; first >= 0x80; first--) {
    for (let second = 0x40; second < 0xff; second++) codes.push([first, second]);
    codes.push([first]);
  }
  const characters = new TextDecoder(encoding).decode(Uint8Array.from(codes.flatMap((code) => [...code, 0x0a])));
  return new Map(characters.split('\n').map((character, index) => [character, codes[index]]));
}

/** Text in an older encoding, for which Node has only a decoder. */
export function encode(text, encoding) {
  if (!tables.has(encoding)) tables.set(encoding, tableOf(encoding));
  const table = tables.get(encoding);
  return Buffer.from([...text].flatMap((character) => table.get(character) ?? character.charCodeAt(0)));
}
