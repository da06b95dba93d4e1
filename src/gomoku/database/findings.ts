import { type Block, FIELD, ROW } from './block.ts';
import type { IndexedGame } from './game.ts';

/** `games` counts those with no known result too. */
export interface Tally {
  games: number;
  black: number;
  white: number;
  draws: number;
}

export interface ListedGame extends IndexedGame {
  /** Its place in the database, from 1. */
  readonly number: number;
  /** The moves after which it had what was looked for. */
  readonly at: number;
}

export interface Findings extends Readonly<Tally> {
  /** The latest first. */
  readonly listed: readonly ListedGame[];
}

interface Hit {
  readonly block: Block;
  readonly index: number;
  readonly number: number;
  readonly day: number;
  readonly at: number;
}

export const noGames = (): Tally => ({ games: 0, black: 0, white: 0, draws: 0 });

export function count(tally: Tally, { rows }: Block, index: number): void {
  const result = rows[ROW * index + FIELD.result];
  tally.games++;
  if (result === 1) tally.black++;
  else if (result === 2) tally.white++;
  else if (result === 3) tally.draws++;
}

/** Counts the games that a query finds, which it must give from the last to the first, and keeps the latest. */
export class Finder {
  readonly #tally = noGames();
  #hits: Hit[] = [];
  /** A game up to this day can no longer be among them. */
  #tooEarly = -1;

  constructor(private readonly most: number) {}

  add(block: Block, index: number, number: number, at: number): void {
    count(this.#tally, block, index);
    const day = block.rows[ROW * index + FIELD.day];
    if (day <= this.#tooEarly || this.#hits.push({ block, index, number, day, at }) <= 2 * this.most) return;
    this.#hits = this.#latest;
    this.#tooEarly = this.#hits.at(-1)?.day ?? Infinity;
  }

  get findings(): Findings {
    return {
      ...this.#tally,
      listed: this.#latest.map(({ block, index, number, at }) => ({ ...block.game(index), number, at })),
    };
  }

  get #latest(): Hit[] {
    return this.#hits.sort((a, b) => b.day - a.day).slice(0, this.most);
  }
}

/** Calls back for each game that passes, from the last to the first. */
export type EachGame = (visit: (block: Block, index: number, number: number) => void) => void;
