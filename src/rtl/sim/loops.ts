// In most circuits, most of the time, a few registers count and the rest wait. So there are three loops. The hot one
// computes only what changes all the time, and stops short of any pass in which more might. The warm one adds what
// changes about once a line, and the full one all the rest. Which is which is learned, and affects only speed.
import type { Circuit } from '../circuit/circuit.ts';
import { countersIn } from './counters.ts';
import { domainsOf } from './domains.ts';
import { compile, type Loop } from './emit.ts';
import { hotAmong } from './heat.ts';
import { HotLoop } from './hot-loop.ts';
import { passOf, type Request } from './pass.ts';
import { Switches } from './switches.ts';
import type { Cycle, Key } from './unroll.ts';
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
  hotEvery: 1000,
  warmEvery: 20_000,
  firstLesson: 8192,
  patience: 4000,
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
/** In operations: what a call costs. Of a loop's own, about this share run in a pass. */
const CALL_COST = 100;
const SHARE_RUN = 0.25;

export class Loops {
  /** The passes that the hot loop, and the warm one, have made. */
  readonly made = { hot: 0, warm: 0 };
  private full: Loop;
  private quiet: { readonly hot: HotLoop; readonly warm: Loop } | undefined;
  private readonly hot: Set<Key>;
  private readonly warm: Set<Key>;
  /** Those that have not turned out to need counting. */
  private readonly counters: Map<number, number>;
  private readonly switches: Switches;
  private fixed: ReadonlyMap<number, number> | undefined;
  private firingsKnown: number;
  /** What has happened since the last lesson. */
  private lesson = { passes: 0, warmCost: 0, fullCost: 0 };
  /** Each tally as it was then. */
  private readonly tallied = new Map<Key, number>();
  /** How long to stay in the warm loop, and in the full one. They grow while the loops before them get nowhere. */
  private warmBurst = 1;
  private fullBurst = 1;

  constructor(
    private readonly context: LoopContext,
    readonly cycle: Cycle,
    private readonly request: Request,
  ) {
    this.hot = new Set(cycle.masks.keys());
    this.warm = new Set(this.hot);
    // Only the few low bits of a counter can be in the cycle.
    this.counters = new Map(
      [...countersIn(context.circuit)].filter(([slot]) => (cycle.masks.get(slot) ?? 0) < cycle.period),
    );
    this.switches = new Switches(context.circuit);
    this.firingsKnown = context.firings.size;
    this.full = this.compileFull();
    for (const [key, slot] of this.full.tallies) this.tallied.set(key, context.workspace.words[slot]);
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
      stretch = this.quiet ? left : Math.min(left, this.context.tuning.firstLesson);
      rest = this.runStretch(stretch);
    }
    return left;
  }

  private runStretch(passes: number): number {
    const { full, quiet, lesson } = this;
    const { tuning } = this.context;
    full.prepare();
    const left = quiet ? this.runQuietly(passes, quiet.hot, quiet.warm) : full.run(passes);
    lesson.passes += passes - left;
    if (quiet ? lesson.warmCost + lesson.fullCost > tuning.patience * full.size : lesson.passes >= tuning.firstLesson)
      this.learn();
    return left;
  }

  private runQuietly(passes: number, hot: HotLoop, warm: Loop): number {
    const { full, made, lesson } = this;
    let left = passes;
    for (let isPrepared = false; left > 0; ) {
      if (!isPrepared) {
        hot.prepare();
        warm.prepare();
        isPrepared = true;
      }
      const slept = hot.run(left);
      made.hot += slept;
      left -= slept;
      if (left === 0) break;

      this.warmBurst = slept > 0 ? 1 : Math.min(MAX_BURST, 2 * this.warmBurst);
      const wanted = Math.min(left, this.warmBurst);
      const stirred = wanted - warm.run(wanted);
      made.warm += stirred;
      left -= stirred;
      lesson.warmCost += CALL_COST + stirred * warm.size * SHARE_RUN;
      if (stirred === wanted) continue;

      this.fullBurst = slept + stirred > 0 ? 1 : Math.min(MAX_BURST, 2 * this.fullBurst);
      const burst = Math.min(left, this.fullBurst);
      const awake = burst - full.run(burst);
      left -= awake;
      lesson.fullCost += CALL_COST + (awake + 2) * full.size * SHARE_RUN;
      isPrepared = false;
      if (awake < burst) break;
    }
    return left;
  }

  private learn(): void {
    const { hot, warm } = this;
    const { circuit, workspace, firings, tuning } = this.context;
    const { passes, warmCost, fullCost } = this.lesson;
    this.lesson = { passes: 0, warmCost: 0, fullCost: 0 };
    const changes = new Map<Key, number>();
    for (const [key, slot] of this.full.tallies) {
      changes.set(key, (workspace.words[slot] - (this.tallied.get(key) ?? 0)) >>> 0);
      this.tallied.set(key, workspace.words[slot]);
    }
    const [hotBefore, warmBefore] = [hot.size, warm.size];
    const rates = new Map([...changes].flatMap(([key, count]) => (count > 1 ? [[key, count / passes]] : [])));
    if (fullCost >= warmCost) for (const [key, rate] of rates) if (rate * tuning.warmEvery >= 1) warm.add(key);
    for (const key of hotAmong(circuit, { ...this.request, ...this.cycle }, rates, hot, tuning.hotEvery)) {
      hot.add(key);
      warm.add(key);
    }
    const hasGrown = !this.quiet || hot.size > hotBefore || warm.size > warmBefore;
    const fixed = this.switches.read(workspace.words, warm, hasGrown);
    if (!hasGrown && fixed === this.fixed) return;
    this.fixed = fixed;
    const { cycle, request } = this;
    const counters = new Map([...this.counters].filter(([slot]) => hot.has(slot)));
    const domains = domainsOf(circuit, { cycle, firings, awake: hot, fixed, counters }, request);
    for (const slot of counters.keys())
      if (!domains.some(({ pass }) => pass.counters.some((counter) => counter.slot.value === slot))) this.counters.delete(slot);
    const isWarmAsItWas = warm.size === warmBefore;
    this.quiet = {
      hot: new HotLoop(domains, workspace, warm, circuit.phase?.value),
      warm:
        (isWarmAsItWas ? this.quiet?.warm : undefined) ??
        compile(passOf(circuit, { cycle, firings, awake: warm }, request), workspace, { name: 'warm', stirring: warm }),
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
