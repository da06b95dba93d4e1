// Analysis is a series of searches. Written as a generator, the same one runs on this thread or through a worker.
import type { Engine } from '../engine/engine.ts';
import type { Limits } from '../engine/levels.ts';
import type { Progress, SearchRequest, SearchResult } from '../engine/messages.ts';
import type { Searcher } from '../engine/searcher.ts';
import type { Game, Point } from '../rules/index.ts';

export type SearchPlan<Finding> = Generator<SearchRequest, Finding, SearchResult>;

export type SyncSearcher = Pick<Searcher, 'answer'>;

/** Longer than any game, so that the first proof ends the search. */
export const ANY_WIN = 900;

/** At full strength. */
export function requestFor({ size, rule, moves }: Game, limits: Limits, excluded?: readonly Point[]): SearchRequest {
  return { game: { size, rule, moves }, level: 8, seed: 0, isSetUp: true, limits, excluded };
}

/** Undefined when there is no move to make. */
export function* search(game: Game, limits: Limits, excluded?: readonly Point[]): SearchPlan<Progress | undefined> {
  const answer = yield requestFor(game, limits, excluded);
  return answer.kind === 'move' ? answer : undefined;
}

export function runPlan<Finding>(searcher: SyncSearcher, plan: SearchPlan<Finding>, threads = 1): Finding {
  let step = plan.next();
  while (!step.done) step = plan.next(searcher.answer({ ...step.value, threads }));
  return step.value;
}

/** One `search`, on this thread. */
export function bestMove(searcher: SyncSearcher, game: Game, limits: Limits, threads = 1): Progress | undefined {
  return runPlan(searcher, search(game, limits), threads);
}

/** Undefined once `signal` is aborted, after which the plan is never resumed. */
export async function runPlanAsync<Finding>(
  engine: Pick<Engine, 'think' | 'cancel'>,
  plan: SearchPlan<Finding>,
  signal: AbortSignal,
): Promise<Finding | undefined> {
  const cancel = (): void => engine.cancel();
  signal.addEventListener('abort', cancel);
  try {
    let step = plan.next();
    while (!step.done && !signal.aborted) {
      const { game, level, ...options } = step.value;
      const answer = await engine.think(game, level, options);
      if (!signal.aborted) step = plan.next(answer);
    }
    return step.done && !signal.aborted ? step.value : undefined;
  } finally {
    signal.removeEventListener('abort', cancel);
  }
}
