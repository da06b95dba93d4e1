// Games are kept in blocks, and a block in columns. So a query reads a few long arrays, and needs no index.
import * as v from 'valibot';
import { parseJson } from '../../base/json.ts';
import { type NamedOpening, RULES } from '../rules/index.ts';
import { dayOf, type IndexedGame, RESULTS, TEXTS, type TextField } from './game.ts';
import { DatabaseError, type StoredBlock } from './shelf.ts';

/** A game's row of numbers. A rule, a result or an opening counts from 1, and a text is its place among the block's. */
export const FIELD = {
  movesEnd: 0,
  size: 1,
  rule: 2,
  result: 3,
  opening: 4,
  day: 5,
  black: 6,
  white: 7,
  event: 8,
  round: 9,
  date: 10,
} as const;
export const ROW = 11;

const INDIRECT = 13;

export const openingNumber = (opening: NamedOpening | undefined): number =>
  opening ? Number(opening.slice(1)) + (opening[0] === 'I' ? INDIRECT : 0) : 0;

const bytesOf = ({ buffer }: Int16Array | Uint32Array): Uint8Array => new Uint8Array(buffer);

/** A typed array must start at a multiple of its element's size. */
function aligned(bytes: Uint8Array): Uint8Array {
  if (bytes.length % 2 !== 0) throw new DatabaseError('damaged');
  return bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
}

export function storedBlockOf(games: readonly IndexedGame[]): StoredBlock {
  const moves = new Int16Array(games.reduce((sum, game) => sum + game.moves.length, 0));
  const rows = new Uint32Array(ROW * games.length);
  const texts = new Map<string, number>();
  const placeOf = (text: string): number => texts.get(text) ?? texts.set(text, texts.size).size - 1;
  let end = 0;
  for (const [index, game] of games.entries()) {
    moves.set(game.moves, end);
    end += game.moves.length;
    const [rule, result] = [
      game.rule ? RULES.indexOf(game.rule) + 1 : 0,
      game.result ? RESULTS.indexOf(game.result) + 1 : 0,
    ];
    const numbers = [end, game.size, rule, result, openingNumber(game.opening), dayOf(game.date)];
    rows.set([...numbers, ...TEXTS.map((field) => placeOf(game[field]))], ROW * index);
  }
  return { moves: bytesOf(moves), rows: bytesOf(rows), texts: JSON.stringify([...texts.keys()]) };
}

export class Block {
  readonly count: number;
  readonly moves: Int16Array;
  readonly rows: Uint32Array;
  #texts: string | readonly string[];

  constructor(
    readonly id: number,
    stored: StoredBlock,
  ) {
    const [moves, rows] = [aligned(stored.moves), aligned(stored.rows)];
    this.moves = new Int16Array(moves.buffer, moves.byteOffset, moves.length >> 1);
    this.rows = new Uint32Array(rows.buffer, rows.byteOffset, rows.length >> 2);
    this.count = rows.length / 4 / ROW;
    this.#texts = stored.texts;
    if (!Number.isInteger(this.count) || this.startOf(this.count) !== this.moves.length)
      throw new DatabaseError('damaged');
  }

  /** Most questions need none, so they are parsed only now. */
  get texts(): readonly string[] {
    if (typeof this.#texts === 'string') this.#texts = textsIn(this.#texts);
    return this.#texts;
  }

  /** Where a game's moves start, and those of the one before end. */
  startOf(index: number): number {
    return index === 0 ? 0 : this.rows[ROW * (index - 1) + FIELD.movesEnd];
  }

  game(index: number): IndexedGame {
    const row = this.rows.subarray(ROW * index);
    const text = (field: TextField): string => this.texts[row[FIELD[field]]] ?? '';
    const opening = row[FIELD.opening];
    return {
      size: row[FIELD.size],
      rule: RULES[row[FIELD.rule] - 1],
      result: RESULTS[row[FIELD.result] - 1],
      opening: opening === 0 ? undefined : opening > INDIRECT ? `I${opening - INDIRECT}` : `D${opening}`,
      moves: Array.from(this.moves.subarray(this.startOf(index), row[FIELD.movesEnd])),
      black: text('black'),
      white: text('white'),
      event: text('event'),
      round: text('round'),
      date: text('date'),
    };
  }
}

export function textsIn(json: string | undefined): string[] {
  const texts = parseJson(json ?? '');
  if (!v.is(v.array(v.string()), texts)) throw new DatabaseError('damaged');
  return texts;
}
