// Runs one strand of the hot loop: from memory where that pays, and in a way that can be taken back.
import type { Beat } from './beat.ts';
import type { Counter } from './counters.ts';
import { compileHot, type HotCode, type LoopOptions, SHARE_RUN } from './emit.ts';
import type { Pass } from './pass.ts';
import { Recall } from './recall.ts';
import type { Workspace } from './workspace.ts';

/** It judges recalling by so many calls: those of a few frames. */
const TRIAL_CALLS = 4096;
const LONGEST_REST = 16 * TRIAL_CALLS;
/** In operations: what it costs to look for a call, besides the words that it reads. */
const LOOKING = 100;

export class Strand {
  /** The passes that it has made from memory. */
  recalled = 0;
  readonly code: HotCode;
  private readonly counters: readonly Counter[];
  private readonly recall: Recall | undefined;
  /** The slots that a run changes, and their words at the last `mark`. */
  private readonly changing: Int32Array;
  private readonly marked: Int32Array;
  private trial = { calls: 0, recalled: 0 };
  /** The calls for which it will not look, and how many that will be if the next trial fails too. */
  private resting = 0;
  private nextRest = TRIAL_CALLS;

  constructor(
    pass: Pass,
    private readonly workspace: Workspace,
    options: LoopOptions,
  ) {
    this.code = compileHot(pass, workspace, options);
    this.counters = pass.counters;
    const { footprint } = this.code;
    this.changing = Int32Array.from([...footprint.written, ...footprint.channels.map(({ cursor }) => cursor)]);
    this.marked = new Int32Array(this.changing.length);
    this.recall = pass.writes.length === 0 ? new Recall(workspace, footprint, pass.clocks) : undefined;
  }

  prepare(): void {
    this.code.prepare();
    this.recall?.prepare();
  }

  mark(): void {
    const { changing, marked } = this;
    const { signed } = this.workspace;
    for (let at = 0; at < changing.length; at++) marked[at] = signed[changing[at]];
  }

  backToMark(): void {
    const { changing, marked } = this;
    const { signed } = this.workspace;
    for (let at = 0; at < changing.length; at++) signed[changing[at]] = marked[at];
  }

  /** Makes up to so many passes, at least one, and returns how many it made. */
  run(most: number): number {
    const { code, recall } = this;
    // With nothing to change, each pass is like the first.
    if (recall && this.changing.length === 0) return code.run(1) === 0 ? most : 0;
    if (!recall || this.isResting()) return most - code.run(most);
    const recalled = recall.repeat(most);
    if (recalled >= 0) {
      this.recalled += recalled;
      return recalled;
    }
    const made = most - code.run(most);
    recall.keep(made, most);
    return made;
  }

  /** Its records since the mark count its own passes from `start`. They are made to count the clocks of the run. */
  restamp(beat: Beat, start: number, phase: number): void {
    const { written, channels } = this.code.footprint;
    const { signed } = this.workspace;
    for (let at = 0; at < channels.length; at++) {
      const { cursor, width } = channels[at];
      for (let record = this.marked[written.length + at] >> 2; record < signed[cursor] >> 2; record += 1 + width)
        signed[record] = start + beat.clocksFor(phase, signed[record] - start - 1) + 1;
    }
  }

  /** Adds to the long counters what they would have counted in so many passes. */
  catchUp(passes: number): void {
    const { counters, code } = this;
    const { signed } = this.workspace;
    for (let at = 0; at < counters.length; at++) {
      const { slot, direction } = counters[at];
      signed[slot.value] =
        (signed[slot.value] + Math.imul(direction * passes, signed[code.firstCount + at])) & slot.mask;
    }
  }

  private isResting(): boolean {
    if (this.resting > 0) return this.resting-- > 0;
    if (++this.trial.calls < TRIAL_CALLS) return false;
    const { code, trial, recalled } = this;
    const spared = (recalled - trial.recalled) * code.footprint.size * SHARE_RUN;
    const pays = spared > trial.calls * (LOOKING + 2 * code.footprint.stirring.length);
    this.resting = pays ? 0 : this.nextRest;
    this.nextRest = pays ? TRIAL_CALLS : Math.min(LONGEST_REST, 2 * this.nextRest);
    this.trial = { calls: 0, recalled };
    return false;
  }
}
