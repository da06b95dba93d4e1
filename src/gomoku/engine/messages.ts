import type { Game, GameError, Point, Rule } from '../rules/index.ts';
import type { Level, Limits } from './levels.ts';

/** For the side to move. `plies` runs up to and including the stone that makes five. */
export type Score =
  { readonly kind: 'estimate'; readonly value: number } | { readonly kind: 'win' | 'loss'; readonly plies: number };

export interface Progress {
  /** The best move so far. */
  readonly point: Point;
  /** The play expected, starting with `point`. */
  readonly line: readonly Point[];
  readonly score: Score;
  readonly depth: number;
  readonly nodes: number;
  /** Those that have taken part. */
  readonly threads: number;
  readonly milliseconds: number;
}

/** A search that looks only for a forced win of the side to move: by fours alone, or by any threats. */
export type Solver = 'fours' | 'threats';
/** With `their-threats`, the win that is looked for is the other side's. */
export type SolverTask = Solver | 'their-threats';

export type SearchResult =
  | ({ readonly kind: 'move' } & Progress)
  | { readonly kind: 'no-move'; readonly reason: 'cancelled' | 'game-over' | 'no-legal-point' }
  | { readonly kind: 'no-move'; readonly reason: 'bad-game'; readonly error: GameError }
  /** Only from a solver. It is exhausted if more time would find nothing. */
  | { readonly kind: 'no-move'; readonly reason: 'unsolved'; readonly isExhausted: boolean; readonly nodes: number };

export interface SearchRequest {
  readonly game: Game;
  readonly level: Level;
  readonly seed: number;
  /** In place of the level's own. */
  readonly limits?: Limits;
  /** The stones were set out rather than played: only the board that they make counts. */
  readonly isSetUp?: boolean;
  /** Moves not to consider. */
  readonly excluded?: readonly Point[];
  /** In place of the main search. It has one thread and reports no progress, and its only score is a proved one. */
  readonly solver?: SolverTask;
  /** These two count only at the top level. A search with a limit on nodes keeps to one thread, to be repeatable. */
  readonly threads?: number;
  readonly hashBytes?: number;
}

export type ToWorker =
  | { readonly kind: 'think'; readonly id: number; readonly request: SearchRequest }
  | { readonly kind: 'stop'; readonly id: number };

export type FromWorker =
  | { readonly kind: 'progress'; readonly id: number; readonly progress: Progress }
  | { readonly kind: 'answer'; readonly id: number; readonly answer: SearchResult }
  | { readonly kind: 'failure'; readonly message: string }
  /** The makings of a `WeightsError`, whose class a message would lose. */
  | { readonly kind: 'no-weights'; readonly rule: Rule; readonly cause: string };
