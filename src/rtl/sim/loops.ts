// In most circuits, most of the time, a few registers count and the rest wait. So there are three loops. The hot one
// computes only what changes all the time, and stops short of any pass in which more might. The warm one adds what
// changes about once a line, and the full one all the rest. Which is which is learned, and affects only speed.
import type { Circuit } from '../circuit/circuit.ts';
import { countersIn } from './counters.ts';
import { domainsOf } from './domains.ts';
import { compile, type Loop } from './emit.ts';
import { Heat, type Rate } from './heat.ts';
import { HotLoop } from './hot-loop.ts';
import { passOf, type Request } from './pass.ts';
import type { Cycle, Key } from './unroll.ts';
import type { Workspace } from './workspace.ts';

export interface Tuning {
  /** What changes once in so many passes is hot, or is warm. */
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
/** A review of the hot loop's writes is due after as many passes as so many first lessons have, and ever more seldom. */
const REVIEW_LESSONS = 16;
/** In operations: what a call costs. Of a loop's own, about this share run in a pass. */
const CALL_COST = 100;
const SHARE_RUN = 0.25;

export class Loops {
  /** The passes that the hot loop, and the warm one, have made. */
  readonly made = { hot: 0, warm: 0 };
  private full: Loop;
  private quiet: { readonly hot: HotLoop; readonly warm?: Loop } | undefined;
  private readonly hot: Set<Key>;
  private readonly warm: Set<Key>;
  /** Those that have not turned out to need counting. */
  private readonly counters: Map<number, number>;
  private readonly heat: Heat;
  private firingsKnown: number;
  /** What has happened since the last lesson. */
  private lesson = { passes: 0, warmCost: 0, fullCost: 0 };
  /** Each tally as it was then. */
  private readonly tallied = new Map<number, number>();
  /** The hot loop's passes, and its writes, when it was last asked whether those still come often. */
  private review = { passes: 0, writes: Number.NEGATIVE_INFINITY };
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
    this.heat = new Heat(context.circuit, request.watched, cycle, context.tuning);
    this.firingsKnown = context.firings.size;
    this.full = this.compileFull();
    this.ratesIn(1);
  }

  /** It grows with each register that is found to be busy. */
  get busy(): number {
    return this.hot.size;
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
    else if (quiet && this.made.hot >= 2 * this.review.passes + REVIEW_LESSONS * tuning.firstLesson)
      this.reviewWrites();
    return left;
  }

  private runQuietly(passes: number, hot: HotLoop, warm?: Loop): number {
    const { full, made, lesson } = this;
    let left = passes;
    for (let isPrepared = false; left > 0; ) {
      if (!isPrepared) {
        hot.prepare();
        warm?.prepare();
        isPrepared = true;
      }
      const slept = hot.run(left);
      made.hot += slept;
      left -= slept;
      if (left === 0) break;

      this.warmBurst = slept > 0 ? 1 : Math.min(MAX_BURST, 2 * this.warmBurst);
      const wanted = Math.min(left, this.warmBurst);
      const stirred = warm ? wanted - warm.run(wanted) : 0;
      made.warm += stirred;
      left -= stirred;
      lesson.warmCost += CALL_COST + stirred * (warm?.size ?? 0) * SHARE_RUN;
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
    const [hotBefore, warmBefore] = [hot.size, warm.size];
    const rates = this.ratesIn(passes);
    if (fullCost >= warmCost) for (const [key, { changes }] of rates) if (changes * tuning.warmEvery >= 1) warm.add(key);
    this.heat.raise(hot, rates);
    for (const key of hot) warm.add(key);
    if (this.quiet && hot.size === hotBefore && warm.size === warmBefore) return;
    const { cycle, request } = this;
    const counters = new Map([...this.counters].filter(([slot]) => hot.has(slot)));
    const domains = domainsOf(circuit, { cycle, firings, awake: hot, counters }, request);
    for (const slot of counters.keys())
      if (!domains.some(({ pass }) => pass.counters.some((counter) => counter.slot.value === slot))) this.counters.delete(slot);
    const kept = warm.size === warmBefore ? this.quiet?.warm : undefined;
    this.quiet = {
      hot: new HotLoop(domains, workspace, warm, circuit.phase?.value),
      warm: warm.size > cycle.masks.size ? (kept ?? this.compileWarm()) : undefined,
    };
  }

  /** Since it was last asked, for what has changed more than once. */
  private ratesIn(passes: number): Map<Key, Rate> {
    const { words } = this.context.workspace;
    const growthOf = (slot: number): number => {
      const growth = (words[slot] - (this.tallied.get(slot) ?? 0)) >>> 0;
      this.tallied.set(slot, words[slot]);
      return growth;
    };
    const rates = new Map<Key, Rate>();
    for (const [key, slot] of this.full.tallies) {
      const alone = growthOf(slot + 1);
      const all = growthOf(slot) + alone;
      if (all > 1) rates.set(key, { changes: all / passes, wakings: (this.quiet ? alone : all) / passes });
    }
    return rates;
  }

  /** A memory that is cleared at the start would keep the hot loop from ever recalling, so then it learns afresh. */
  private reviewWrites(): void {
    const { circuit, workspace, tuning } = this.context;
    const { made, review } = this;
    const memories = circuit.triggers.flatMap(({ writes }) => writes).filter(({ firstSlot }) => this.hot.has(firstSlot));
    const tallies = memories.map(({ firstSlot }) => workspace.tallyOf(firstSlot));
    const writes = tallies.reduce((sum, slot) => sum + workspace.words[slot] + workspace.words[slot + 1], 0);
    if (memories.length > 0 && (writes - review.writes) * tuning.hotEvery < made.hot - review.passes) {
      this.quiet = undefined;
      this.lesson = { passes: 0, warmCost: 0, fullCost: 0 };
      this.ratesIn(1);
      for (const key of this.hot) if (!this.cycle.masks.has(key)) this.hot.delete(key);
    }
    this.review = { passes: made.hot, writes };
  }

  private compileWarm(): Loop {
    const { circuit, workspace, firings } = this.context;
    const pass = passOf(circuit, { cycle: this.cycle, firings, awake: this.warm }, this.request);
    return compile(pass, workspace, { name: 'warm', stirring: this.warm });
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
