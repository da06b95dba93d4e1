// Learns from the loops' tallies which registers are hot and which are warm. That affects only speed.

import type { Cycle, Key } from './assumptions.ts';
import { countersIn } from './counters.ts';
import type { Loop } from './emit.ts';
import { Heat, type Rate } from './heat.ts';
import type { LoopContext } from './loops.ts';
import type { Request } from './pass.ts';

/** In lengths of the first lesson: a long time for the hot loop to get nowhere, and the least between two reviews. */
const STUCK = 2;
const REVIEW = 16;

export class Learner {
  /** What keeps time is never asleep: a PLL's level may be the same after every pass, and yet change within each. */
  readonly timekeepers: ReadonlySet<Key>;
  readonly hot: Set<Key>;
  readonly warm: Set<Key>;
  /** By slot, the direction of each long counter that the hot loop may leave to catch up, even one yet to move. */
  readonly counters: Map<number, number>;
  /** Since the last lesson: the passes, and in operations the cost of the warm loop and of the full one. */
  passes = 0;
  warmCost = 0;
  fullCost = 0;
  /** The passes since the hot loop last made one. */
  stuck = 0;
  private isFirst = true;
  /** It grows with each lesson that teaches nothing. */
  private patience: number;
  private readonly heat: Heat;
  /** By slot, each tally as it was at the last lesson. */
  private readonly tallied = new Map<number, number>();
  /** The passes and the hot memories' writes since the last review, and the passes at which the next is due. */
  private review = { passes: 0, writes: 0, due: 0 };

  constructor(
    private readonly context: LoopContext,
    cycle: Cycle,
    request: Request,
    full: Loop,
  ) {
    const { circuit, tuning } = context;
    const oscillating = [...circuit.oscillators.map(({ level }) => level), ...(circuit.phase ? [circuit.phase] : [])];
    this.timekeepers = new Set([...cycle.masks.keys(), ...oscillating.map(({ value }) => value)]);
    this.hot = new Set(this.timekeepers);
    this.warm = new Set(this.hot);
    // Only the few low bits of a counter can be in the cycle.
    this.counters = new Map([...countersIn(circuit)].filter(([slot]) => (cycle.masks.get(slot) ?? 0) < cycle.period));
    this.heat = new Heat(circuit, request.watched, cycle, tuning);
    this.patience = tuning.patience;
    this.ratesIn(full);
  }

  /** Is told of each stretch of passes. Returns what has become of the sets. */
  after(passes: number, full: Loop): 'kept' | 'grown' | 'forgotten' {
    this.passes += passes;
    const isDue = this.isFirst
      ? this.passes >= this.context.tuning.firstLesson
      : this.warmCost + this.fullCost > this.patience * full.size;
    if (isDue) return this.learn(full) ? 'grown' : 'kept';
    if (this.isFirst || !this.haveWritesEnded(passes)) return 'kept';
    for (const key of this.hot) if (!this.timekeepers.has(key)) this.hot.delete(key);
    this.ratesIn(full);
    this.isFirst = true;
    return 'forgotten';
  }

  private learn(full: Loop): boolean {
    const { hot, warm, isFirst } = this;
    const { tuning } = this.context;
    const before = hot.size + warm.size;
    const isFullDearer = this.fullCost >= this.warmCost;
    const rates = this.ratesIn(full);
    for (const [key, { changes }] of rates) if (isFullDearer && changes * tuning.warmEvery >= 1) warm.add(key);
    this.heat.raise(hot, rates);
    for (const key of hot) warm.add(key);
    const hasGrown = isFirst || hot.size + warm.size > before;
    this.patience = hasGrown ? tuning.patience : 2 * this.patience;
    if (hasGrown)
      this.review = { passes: 0, writes: this.hotWrites, due: this.review.due || REVIEW * tuning.firstLesson };
    this.isFirst = false;
    return hasGrown;
  }

  /** Of what has changed more than once since the last lesson. It starts the next. */
  private ratesIn({ tallies }: Loop): Map<Key, Rate> {
    const { passes, stuck } = this;
    const { workspace, tuning } = this.context;
    const growthOf = (slot: number): number => {
      const growth = (workspace.words[slot] - (this.tallied.get(slot) ?? 0)) >>> 0;
      this.tallied.set(slot, workspace.words[slot]);
      return growth;
    };
    const rates = new Map<Key, Rate>();
    for (const [key, slot] of tallies) {
      const alone = growthOf(slot + 1);
      const all = growthOf(slot) + alone;
      const hasJustStarted = stuck >= STUCK * tuning.firstLesson && 2 * all >= Math.min(stuck, passes);
      const changes = hasJustStarted ? 1 : all / passes;
      if (all > 1) rates.set(key, { changes, wakings: (this.isFirst ? all : alone) / passes });
    }
    this.passes = this.warmCost = this.fullCost = 0;
    return rates;
  }

  /** A memory that is cleared at the start would keep the hot loop from ever recalling, so then it learns afresh. */
  private haveWritesEnded(passes: number): boolean {
    const { review } = this;
    review.passes += passes;
    if (review.passes < review.due) return false;
    const writes = this.hotWrites;
    this.review = { passes: 0, writes, due: 2 * review.due };
    return writes > 0 && (writes - review.writes) * this.context.tuning.hotEvery < review.passes;
  }

  private get hotWrites(): number {
    const { workspace } = this.context;
    const tallies = [...this.heat.memories].filter((slot) => this.hot.has(slot)).map((slot) => workspace.tallyOf(slot));
    return tallies.reduce((sum, slot) => sum + workspace.words[slot] + workspace.words[slot + 1], 0);
  }
}
