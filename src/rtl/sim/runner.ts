// Advances a circuit by the fastest way that fits: whole periods of its divider, single clocks, or the `Stepper`.
// Nothing is compiled until stepping has cost about as much, so a short run, or a clock of 1 Hz, needs no code.

import { type Cycle, NO_CYCLE } from './assumptions.ts';
import { CycleFinder } from './cycle.ts';
import { type LoopContext, Loops } from './loops.ts';
import type { Request } from './pass.ts';
import { pruned } from './prune.ts';
import type { Stepper } from './stepper.ts';

export interface RunnerContext extends LoopContext {
  readonly stepper: Stepper;
}

/** How a run has gone about its clocks: the period of the divider that it has unrolled, and the clocks made in each way. */
export type Statistics = Readonly<Record<'period' | 'warm' | 'hot' | 'stranded' | 'domained' | 'recalled', number>>;

/** In evaluations for each node of the circuit, at a `patience` of 1. */
const FIRST_PRICE = 1 / 1000;
const LATER_PRICE = 1 / 50;
/** It looks for a cycle again each time that a run has become this many times as long. */
const SEARCH_SPACING = 8;
/** A clock evaluates little of a circuit that is larger than this. */
const LARGE = 5000;
/** So many steps in a row are likely to go on, as they do while a reset is held. */
const LONG_ROW = 32;
const LONGEST_STRAY = 1 << 14;

export class Runner {
  /** What it compiles, which may be a pruned circuit. */
  private context: RunnerContext;
  private cycle: Cycle = NO_CYCLE;
  private cyclic: Loops | undefined;
  private plain: Loops | undefined;
  private readonly finder: CycleFinder;
  /** The stepper's work since the last compiling. */
  private work = 0;
  private stepsInRow = 0;
  /** The clocks that it has made, and those since it was last at the start of its cycle. */
  private clocks = 0;
  private strayed = 0;
  private busyAtSearch = 0;
  private nextSearch = { clocks: 0, strayed: 0 };

  constructor(
    private readonly whole: RunnerContext,
    private readonly request: Request,
  ) {
    this.context = whole;
    this.finder = new CycleFinder(whole.circuit, whole.stepper.firings, request.watched.flat());
  }

  get statistics(): Statistics {
    const { period } = this.cycle;
    const of = (name: keyof Loops['made']): number =>
      (this.cyclic?.made[name] ?? 0) * period + (this.plain?.made[name] ?? 0);
    const [stranded, domained] = [of('stranded'), of('domained')];
    const hot = of('whole') + stranded + domained;
    return { period, warm: of('warm'), hot, stranded, domained, recalled: of('recalled') };
  }

  /**
   * Returns whether it ended on a clock after which `stop` holds. Unless `isLast`, it may leave the odd clocks at the
   * end to the next call.
   */
  advance(clocks: number, isLast: boolean): boolean {
    for (let left = clocks; left > 0; ) {
      this.search();
      const { period } = this.cycle;
      const isAtStart = this.cyclic !== undefined && this.isAtStart();
      if (isAtStart && left < period && left < clocks && !isLast) break;
      let made = 0;
      if (isAtStart && left >= period) {
        const passes = Math.floor(left / period);
        made = period * (passes - (this.cyclic as Loops).run(passes));
        if (made > 0) this.strayed = 0;
      }
      if (made === 0) {
        made = this.runPlainly(left);
        this.strayed += Math.max(1, made);
      }
      this.clocks += Math.max(1, made);
      left -= Math.max(1, made);
      this.stepsInRow = made === 0 ? this.stepsInRow + 1 : 0;
      if (made === 0 && this.step()) return true;
    }
    return false;
  }

  /** Near the cycle it goes by single clocks. Far from it, each stretch ends one clock further round. */
  private runPlainly(left: number): number {
    if (!this.plain) return 0;
    const { period } = this.cycle;
    const periods = Math.floor(Math.min(this.strayed, LONGEST_STRAY) / period / 8);
    const wanted = Math.min(
      left,
      this.cyclic ? 1 + period * periods : Math.max(1, this.nextSearch.clocks - this.clocks),
    );
    return wanted - this.plain.run(wanted);
  }

  private step(): boolean {
    const { workspace, stepper } = this.context;
    const { watched, stop } = this.request;
    const { evaluator } = stepper;
    const { work } = evaluator;
    const { written } = stepper;
    stepper.step();
    if (stepper.written > written) workspace.words[workspace.edits]++;
    workspace.words[workspace.clock]++;
    for (const [index, channel] of workspace.channels.entries()) {
      const values = watched[index].map((word) => evaluator.valueOf(word));
      workspace.record(channel, values, false);
    }
    const holds = stop !== undefined && evaluator.valueOf(stop) === 1;
    this.work += evaluator.work - work + 1;
    this.compileIfDue();
    return holds;
  }

  private compileIfDue(): void {
    const { circuit, tuning, workspace } = this.whole;
    const { size } = circuit.graph;
    const isFirst = !this.cyclic && !this.plain;
    const price = tuning.patience * (isFirst ? FIRST_PRICE * Math.min(size, LARGE) : LATER_PRICE * size);
    if (this.work * (this.stepsInRow > LONG_ROW && !isFirst ? LONG_ROW : 1) < price) return;
    this.work = 0;
    // It is the first again once a divider has gone. A circuit that was pruned twice would lose its earlier doubts.
    if (isFirst && size > tuning.prune.nodes)
      this.context = { ...this.whole, circuit: pruned(circuit, workspace.words, tuning.prune.depth) };
    if (isFirst) this.findCycle();
    const hasNewFirings = this.plain?.update();
    const isExplained = this.cyclic !== undefined && (isFirst || this.cyclic.update());
    if (!this.plain) this.plain = isExplained ? undefined : new Loops(this.context, NO_CYCLE, this.request);
    else if (!isExplained && !hasNewFirings && this.context !== this.whole) {
      this.context = this.whole;
      this.plain = new Loops(this.whole, NO_CYCLE, this.request);
      this.cyclic &&= new Loops(this.whole, this.cycle, this.request);
    }
  }

  /** A divider may start late, as one behind a power-on reset does, or change its ways. */
  private search(): void {
    const { nextSearch } = this;
    const loops = this.cyclic ?? this.plain;
    const hasStrayed = this.cyclic !== undefined && this.strayed >= nextSearch.strayed;
    if (!loops || (this.clocks < nextSearch.clocks && !hasStrayed)) return;
    if (hasStrayed || loops.busy !== this.busyAtSearch) this.findCycle();
    else nextSearch.clocks *= 2;
    this.busyAtSearch = loops.busy;
  }

  private findCycle(): void {
    const { workspace, tuning } = this.context;
    const clocks = Math.max(SEARCH_SPACING * this.clocks, 8 * tuning.firstLesson);
    const hasStrayed = this.strayed >= this.nextSearch.strayed;
    const strayed = Math.max(hasStrayed ? this.strayed * 2 : this.nextSearch.strayed, tuning.firstLesson);
    this.nextSearch = { clocks, strayed };
    const found = this.finder.find(workspace.words, this.cycle);
    if (found === this.cycle) return;
    this.cycle = found;
    this.cyclic = found === NO_CYCLE ? undefined : new Loops(this.context, found, this.request);
    this.strayed = 0;
  }

  private isAtStart(): boolean {
    const { words } = this.context.workspace;
    const { masks, example } = this.cycle;
    for (const [slot, mask] of masks) if ((words[slot] ^ example[slot]) & mask) return false;
    return true;
  }
}
