import { MAX_DEPTH } from '../engine/kernel/constants.ts';
import { type Limits, shareOf } from '../engine/levels.ts';
import type { Progress } from '../engine/messages.ts';
import type { Game, Point } from '../rules/index.ts';
import { type SearchPlan, search } from './search-plan.ts';

/** The time and the nodes that all the searches of one analysis share. Its clock starts when it is made. */
export class Allowance {
  readonly #startedAt = performance.now();
  #nodes = 0;

  constructor(
    private readonly limits: Limits,
    private readonly shouldStop = (): boolean => false,
    private readonly whole?: Allowance,
  ) {}

  get deepest(): number {
    return Math.min(this.limits.depth ?? MAX_DEPTH, MAX_DEPTH);
  }

  get spent(): { readonly nodes: number; readonly milliseconds: number } {
    return { nodes: this.#nodes, milliseconds: performance.now() - this.#startedAt };
  }

  get left(): { readonly nodes: number; readonly milliseconds: number } {
    const { nodes = Infinity, milliseconds = Infinity } = this.limits;
    return { nodes: nodes - this.#nodes, milliseconds: milliseconds - this.spent.milliseconds };
  }

  get isSpent(): boolean {
    const { nodes, milliseconds } = this.left;
    return nodes <= 0 || milliseconds <= 0 || this.shouldStop();
  }

  /** A part of what is left, for one step. What that spends is spent here too. */
  share(part: number): Allowance {
    return new Allowance(shareOf({ ...this.left, depth: this.deepest }, part), this.shouldStop, this);
  }

  /** Holds each search of a plan to what is left. With nothing left, a search still answers, after a glance. */
  *run<Finding>(plan: SearchPlan<Finding>): SearchPlan<Finding> {
    let step = plan.next();
    while (!step.done) {
      const { nodes = Infinity, milliseconds = Infinity, depth = MAX_DEPTH, ...rest } = step.value.limits ?? {};
      const limits = {
        ...rest,
        depth: Math.min(depth, this.deepest),
        nodes: Math.max(1, Math.min(nodes, this.left.nodes)),
        milliseconds: Math.max(0, Math.min(milliseconds, this.left.milliseconds)),
      };
      const result = yield { ...step.value, limits };
      if ('nodes' in result) this.#spend(result.nodes);
      step = plan.next(result);
    }
    return step.value;
  }

  search(game: Game, limits: Limits, excluded?: readonly Point[]): SearchPlan<Progress | undefined> {
    return this.run(search(game, limits, excluded));
  }

  #spend(nodes: number): void {
    this.#nodes += nodes;
    if (this.whole) this.whole.#spend(nodes);
  }
}
