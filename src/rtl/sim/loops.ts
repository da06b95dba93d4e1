// In most circuits, most of the time, a few registers count and the rest wait. So there are three loops. The hot one
// computes only what changes all the time, and stops short of any pass in which more might. The warm one adds what
// changes about once a line, and the full one all the rest.
import type { Circuit } from '../circuit/circuit.ts';
import type { Cycle } from './assumptions.ts';
import { domainsOf } from './domains.ts';
import { compile, type Loop, SHARE_RUN } from './emit.ts';
import { HotLoop } from './hot-loop.ts';
import { Learner } from './learner.ts';
import { passOf, type Request } from './pass.ts';
import type { Workspace } from './workspace.ts';

export interface Tuning {
  /** What changes once in so many passes may be hot, or is warm. */
  readonly hotEvery: number;
  readonly warmEvery: number;
  /** The passes that are made in full before the first lesson. */
  readonly firstLesson: number;
  /** It compiles again only after waking has cost about as much as that would: so many operations for each of its own. */
  readonly patience: number;
  /** In a circuit of more nodes than this, arms that are deeper than that are not compiled until they prove common. */
  readonly prune: { readonly nodes: number; readonly depth: number };
}

export const TUNING: Tuning = {
  hotEvery: 500,
  warmEvery: 20_000,
  firstLesson: 8192,
  patience: 20_000,
  prune: { nodes: 20_000, depth: 150 },
};

export interface LoopContext {
  readonly circuit: Circuit;
  readonly workspace: Workspace;
  readonly firings: ReadonlySet<number>;
  readonly tuning: Tuning;
}

/** For fewer passes it is not worth preparing the quiet loops. */
const FEWEST_QUIET_PASSES = 8;
const MAX_BURST = 1024;
/** In operations: what a waking costs. */
const WAKING = 500;

interface Quiet {
  readonly hot: HotLoop;
  /** There is none while nothing moves, as in a reset. */
  readonly warm: Loop | undefined;
  /** The number of registers that were warm when it was compiled. */
  readonly warmth: number;
}

export class Loops {
  /** The passes of the warm loop, those of the hot one by its shape, and those of the latter that were recalled. */
  readonly made = { warm: 0, whole: 0, stranded: 0, domained: 0, recalled: 0 };
  private full: Loop;
  private quiet: Quiet | undefined;
  private readonly learner: Learner;
  private firingsKnown: number;
  /** How long to stay in the warm loop, and in the full one. They grow while the loops before them get nowhere. */
  private warmBurst = 1;
  private fullBurst = 1;

  constructor(
    private readonly context: LoopContext,
    readonly cycle: Cycle,
    private readonly request: Request,
  ) {
    this.firingsKnown = context.firings.size;
    this.full = this.compileFull();
    this.learner = new Learner(context, cycle, request, this.full);
  }

  /** It grows with each register that is found to be busy. */
  get busy(): number {
    return this.learner.hot.size;
  }

  /** Takes in the firings that have been met since it was compiled. Returns whether there were any. */
  update(): boolean {
    if (this.firingsKnown === this.context.firings.size) return false;
    this.firingsKnown = this.context.firings.size;
    this.full = this.compileFull();
    return true;
  }

  /** Returns how many passes are left. If any are, the next is one that no loop can make. */
  run(passes: number): number {
    let left = passes;
    if (left < FEWEST_QUIET_PASSES) {
      this.full.prepare();
      return this.full.run(left);
    }
    for (let stretch = 0, rest = 0; left > 0 && rest === 0; left -= stretch - rest) {
      const { full, quiet } = this;
      stretch = quiet ? left : Math.min(left, this.context.tuning.firstLesson);
      full.prepare();
      rest = quiet ? this.runQuietly(stretch, quiet) : full.run(stretch);
      const outcome = this.learner.after(stretch - rest, full);
      if (outcome !== 'kept') this.quiet = outcome === 'grown' ? this.compileQuiet() : undefined;
    }
    return left;
  }

  private runQuietly(passes: number, { hot, warm }: Quiet): number {
    const { full, made, learner } = this;
    const { shape, recalled } = hot;
    let [left, asleep] = [passes, 0];
    for (let isPrepared = false; left > 0; ) {
      if (!isPrepared) {
        hot.prepare();
        warm?.prepare();
        isPrepared = true;
      }
      const slept = hot.run(left);
      asleep += slept;
      left -= slept;
      if (slept > 0) learner.stuck = 0;
      if (left === 0) break;

      this.warmBurst = slept > 0 ? 1 : Math.min(MAX_BURST, 2 * this.warmBurst);
      const wanted = Math.min(left, this.warmBurst);
      const stirred = warm ? wanted - warm.run(wanted) : 0;
      made.warm += stirred;
      left -= stirred;
      learner.stuck += stirred;
      learner.warmCost += WAKING + stirred * (warm?.size ?? 0) * SHARE_RUN;
      if (stirred === wanted) continue;

      this.fullBurst = slept + stirred > 0 ? 1 : Math.min(MAX_BURST, 2 * this.fullBurst);
      const burst = Math.min(left, this.fullBurst);
      const awake = burst - full.run(burst);
      left -= awake;
      learner.stuck += awake;
      learner.fullCost += WAKING + (awake + 2) * full.size * SHARE_RUN;
      isPrepared = false;
      if (awake < burst) break;
    }
    made[shape] += asleep;
    made.recalled += hot.recalled - recalled;
    return left;
  }

  private compileQuiet(): Quiet {
    const { cycle, request, quiet } = this;
    const { circuit, workspace, firings } = this.context;
    const { timekeepers, hot, warm, counters } = this.learner;
    const isMoving = warm.size > timekeepers.size;
    const domains = domainsOf(circuit, { cycle, firings, awake: hot, counters }, request);
    const counted = new Set(domains.flatMap(({ pass }) => pass.counters.map(({ slot }) => slot.value)));
    for (const slot of counters.keys()) {
      if (counted.has(slot)) warm.add(slot);
      else if (hot.has(slot)) counters.delete(slot);
    }
    const compileWarm = (): Loop =>
      compile(passOf(circuit, { cycle, firings, awake: warm }, request), workspace, { name: 'warm', stirring: warm });
    return {
      hot: new HotLoop(domains, workspace, warm, circuit.phase?.value),
      warm: isMoving ? (quiet?.warmth === warm.size && quiet.warm) || compileWarm() : undefined,
      warmth: warm.size,
    };
  }

  private compileFull(): Loop {
    const { circuit, workspace, firings } = this.context;
    // The other loops may have been compiled since, with firings that this one lacks.
    const stirring = { has: (slot: number): boolean => slot < circuit.stateSize };
    return compile(passOf(circuit, { cycle: this.cycle, firings }, this.request), workspace, {
      name: 'full',
      stirring,
    });
  }
}
