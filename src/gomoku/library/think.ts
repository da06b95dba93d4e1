import * as v from 'valibot';
import { newSeed } from '../../base/random.ts';
import type { Line } from '../analysis/line.ts';
import { chanceOf } from '../analysis/scores.ts';
import type { SearchPlan } from '../analysis/search-plan.ts';
import { LEVELS, SKILLS } from '../engine/levels.ts';
import type { SearchRequest, SearchResult } from '../engine/messages.ts';
import { makePoint } from '../rules/index.ts';
import { checkType, type Game, soundPosition } from './game.ts';
import { checkTime, runInTurn, SEARCH_FIELDS } from './searches.ts';

export interface ThinkOptions {
  /** 1 to 8. 8 by default. */
  readonly level?: number;
  /** The most time to take. Otherwise level 8 takes 3 seconds, and the others a fixed amount of work. */
  readonly milliseconds?: number;
  /** Below level 8, and with no `milliseconds`, one seed always gives one move. */
  readonly seed?: number;
  /** Ends the search. The promise is then rejected with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface Thought {
  readonly move: string;
  /** The play expected, starting with `move`. */
  readonly line: readonly string[];
  /** For the side to move, from 0 to 1. It is exactly 0 or 1 only with a proof. */
  readonly chance: number;
  /** With a proof, the most stones that it takes, up to and including the fifth. */
  readonly plies: number | undefined;
}

const ThinkSchema = v.object({ ...SEARCH_FIELDS, seed: v.optional(v.number()) });

/** @internal */
export function thoughtOf({ score, moves }: Line, size: number): Thought {
  const line = moves.map((point) => makePoint(point, size));
  return { move: line[0], line, chance: chanceOf(score), plies: score.kind === 'estimate' ? undefined : score.plies };
}

function* ask(request: SearchRequest): SearchPlan<SearchResult> {
  return yield request;
}

/** Undefined when there is no move to make. Searches take turns in a worker, which does not keep the process alive. */
export async function think(game: Game, options: ThinkOptions = {}): Promise<Thought | undefined> {
  const position = soundPosition(game);
  checkType('options', ThinkSchema, options);
  const { milliseconds, seed = newSeed(), signal } = options;
  const level = LEVELS.find((known) => known === (options.level ?? 8));
  if (!level) throw new RangeError(`There is no level ${JSON.stringify(options.level)}. They are the numbers 1 to 8.`);
  checkTime(milliseconds);
  const limits = milliseconds === undefined ? undefined : { ...SKILLS[level].limits, milliseconds };
  const answer = await runInTurn(() => ask({ game: position, level, seed, limits }), signal);
  return answer.kind === 'move' ? thoughtOf({ score: answer.score, moves: answer.line }, game.size) : undefined;
}
