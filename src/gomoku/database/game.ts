// What the database knows of a game without opening its record.
import { endingOf, statedIn } from '../records/ending.ts';
import { type GameRecord, mainLineOf, rulingOf } from '../records/index.ts';
import { type NamedOpening, namedOpeningOf, type Point, type Rule } from '../rules/index.ts';

export const RESULTS = ['black', 'white', 'draw'] as const;
export type GameResult = (typeof RESULTS)[number];

export const TEXTS = ['black', 'white', 'event', 'round', 'date'] as const;
export type TextField = (typeof TEXTS)[number];

/** A text that the record lacks is empty. */
export interface IndexedGame extends Readonly<Record<TextField, string>> {
  readonly size: number;
  readonly rule: Rule | undefined;
  readonly result: GameResult | undefined;
  readonly opening: NamedOpening | undefined;
  /** The main line, by turns. */
  readonly moves: readonly Point[];
}

export function indexedGameOf(record: GameRecord): IndexedGame {
  const { size, rule, info } = record;
  const moves = mainLineOf(record).points;
  const { black = '', white = '', event = '', round = '', date = '' } = info;
  const result = statedIn(info.result) ?? resultOnBoard(record, moves);
  return { size, rule, result, opening: namedOpeningOf({ size, moves }), moves, black, white, event, round, date };
}

function resultOnBoard(record: GameRecord, moves: readonly Point[]): GameResult | undefined {
  const ruling = rulingOf(record);
  return ruling.kind === 'unsupported' ? undefined : endingOf({ size: record.size, rule: ruling.rule, moves })?.winner;
}

/** Two games are the same if they have the same moves, between the same players on the same occasion. */
export function identityOf(game: IndexedGame): string {
  return [game.size, ...TEXTS.map((field) => game[field]), String.fromCharCode(...game.moves)].join('\0');
}

/** As 20261231, with `unknown` for a month or a day that is left out. 0 if it does not start with a year. */
export function dayOf(date: string, unknown = 0): number {
  const [, year = 0, month = unknown, day = unknown] =
    /^\D{0,3}(\d{4})(?:\D{0,2}(\d\d?)(?:\D{0,2}(\d\d?))?)?/.exec(date.normalize('NFKC')) ?? [];
  return year === 0 ? 0 : 10_000 * Number(year) + 100 * Number(month) + Number(day);
}
