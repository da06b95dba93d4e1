/**
 * What to do about a held key: let it `repeat`, or make it act `once`. `strictly-once` is for a key that must not
 * repeat even the first time that one is held, at the price of a short wait.
 */
export type Holding = 'repeat' | 'once' | 'strictly-once';

/** Systems wait this long before the first repeat. */
const FIRST_REPEAT_MS = { least: 180, most: 700, jitter: 30 } as const;
/** The slowest usual repeat is macOS's, at 90 ms. */
const REPEAT_GAP_MS = 100;
/** Nobody taps three times at this pace. */
const INHUMAN_GAP_MS = 50;
const REPEATS_TO_LEARN = 4;

/**
 * Tells a held key from taps by their rhythm, in a terminal that sends both alike: one long gap, then short ones. The
 * first repeat looks just like a second tap, so a key that may be one waits to see whether more follow.
 */
export class RepeatFilter {
  #last = { name: '', time: 0 };
  /** The events of one key since its last long gap. */
  #run = { lead: Infinity, repeats: 0, inhumanGaps: 0, isHeld: false };
  /** Learned from any key that is held. */
  #firstRepeatMs: number | undefined;
  #waiting: { readonly tap: () => void; readonly timer: NodeJS.Timeout } | undefined;

  /** Calls `tap` now, a little later, or never. Taps stay in their order. */
  hear(name: string, time: number, holding: Holding, tap: () => void): void {
    const gap = name === this.#last.name ? time - this.#last.time : Infinity;
    this.#last = { name, time };
    const isRepeat = gap < REPEAT_GAP_MS && this.#extendRun(gap);
    if (gap >= REPEAT_GAP_MS) this.#run = { lead: gap, repeats: 0, inhumanGaps: 0, isHeld: false };
    this.#endWait(!isRepeat);
    if (isRepeat && holding !== 'repeat') return;
    const mayWait = holding === 'strictly-once' || (holding === 'once' && this.#firstRepeatMs !== undefined);
    if (!mayWait || !this.#mayBeFirstRepeat(gap)) tap();
    else this.#waiting = { tap, timer: setTimeout(() => this.#endWait(true), REPEAT_GAP_MS) };
  }

  /** Drops a key that is waiting. */
  cancel(): void {
    this.#endWait(false);
  }

  #extendRun(gap: number): boolean {
    const run = this.#run;
    run.repeats++;
    run.inhumanGaps = gap < INHUMAN_GAP_MS ? run.inhumanGaps + 1 : 0;
    run.isHeld ||= this.#mayBeFirstRepeat(run.lead) || run.inhumanGaps >= 2;
    if (run.isHeld && run.repeats === REPEATS_TO_LEARN && Number.isFinite(run.lead)) this.#firstRepeatMs = run.lead;
    return run.isHeld;
  }

  #mayBeFirstRepeat(gap: number): boolean {
    const { least, most, jitter } = FIRST_REPEAT_MS;
    if (this.#firstRepeatMs === undefined) return gap >= least && gap <= most;
    return Math.abs(gap - this.#firstRepeatMs) <= jitter;
  }

  #endWait(wasTap: boolean): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    clearTimeout(waiting?.timer);
    if (wasTap) waiting?.tap();
  }
}
