// What self-play leaves for the training: a line of JSON for each game.
import { readFileSync } from 'node:fs';
import type { Game, Point } from '../../src/gomoku/rules/index.ts';

/** What a search made of the position after `ply` stones. A proved result has a score beyond any estimate. */
export type TrainingSample = readonly [ply: number, best: Point, score: number];

/** Where a move is not its sample's `best`, it was made at random. */
export interface PlayedGame extends Game {
  readonly samples: readonly TrainingSample[];
  /** For black: 1, 0.5 or 0. */
  readonly result: number;
}

/** A last line with no line break is from a run that was stopped, and is left out. */
export function wholeLinesOf(path: string): string[] {
  return readFileSync(path, 'utf8').split('\n').slice(0, -1);
}

export function readGames(path: string): PlayedGame[] {
  return wholeLinesOf(path).map((line) => JSON.parse(line));
}
