// The one engine that the library's functions share.
import * as v from 'valibot';
import { runPlanAsync, type SearchPlan } from '../analysis/search-plan.ts';
import { startEngine } from '../engine/node.ts';

export const SEARCH_FIELDS = { milliseconds: v.optional(v.number()), signal: v.optional(v.instance(AbortSignal)) };

export function checkTime(milliseconds: number | undefined): void {
  if (milliseconds !== undefined && !(milliseconds > 0)) {
    throw new RangeError(`${milliseconds} is not a time to think for`);
  }
}

let engine: ReturnType<typeof startEngine> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The plan is made when its turn comes, so that waiting costs it no time. An abort does not wait for that turn. */
export function runInTurn<Finding>(
  makePlan: () => SearchPlan<Finding>,
  signal = new AbortController().signal,
): Promise<Finding> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    queue = queue
      .then(async () => {
        if (signal.aborted) return;
        engine ??= startEngine();
        const finding = await runPlanAsync(engine, makePlan(), signal);
        if (finding !== undefined) resolve(finding);
      })
      .catch(reject)
      .finally(() => signal.removeEventListener('abort', abort));
  });
}
