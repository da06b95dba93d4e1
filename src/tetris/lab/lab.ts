import { BOUNCE_MS } from '../../devices/button.ts';
import type { ButtonName } from '../rig/buttons.ts';
import { CLOCKS_PER_MS, CLOCKS_PER_TICK } from '../rig/clock.ts';
import { writeKeys } from '../rig/keys-file.ts';
import { CLEAR_BEGINS, EXPERIMENTS, type Findings, isForgotten, isUnderWay } from './experiments.ts';
import { type Readings, readRig } from './readings.ts';
import { SAMPLE_PATH } from './settings.ts';
import { Timeline } from './timeline.ts';
import { STATE_PATH, type Trigger } from './triggers.ts';
import { firedBy, runWatching } from './watch.ts';

export type Stride = 'clock' | 'tick' | 'state' | 'line' | 'frame';

/** Why a run or a step ended before it was told to. */
type Halt = { readonly kind: 'breakpoint'; readonly trigger: Trigger } | { readonly kind: 'oldest' };

export interface LabView extends Readings {
  readonly time: { readonly now: number; readonly oldest: number; readonly horizon: number };
  readonly isRunning: boolean;
  /** Where the run is to stop by itself. */
  readonly goal: Trigger | undefined;
  readonly halt: Halt | undefined;
  readonly findings: Findings | undefined;
  /** An experiment is under way, and takes no input from the buttons and switches. */
  readonly isReserved: boolean;
  /** Goes up whenever the past or the future is rewritten. */
  readonly edition: number;
}

/** A step to the next state looks this far at once, which covers a fall. After that it waits in real time. */
const STATE_LOOKAHEAD = 260 * CLOCKS_PER_MS;

/** The bench's controls: run, pause, step, break, and the experiments. Whoever paces it calls `advance`. */
export class Lab {
  timeline = new Timeline();
  isRunning = true;
  private breakpoints: readonly Trigger[] = [];
  /** Where this run is to end, if no breakpoint comes first. */
  private goal: Trigger | undefined;
  private halt: Halt | undefined;
  private staged: Findings | undefined;
  private edition = 0;

  view(): LabView {
    const { timeline, isRunning, goal, halt, findings, isReserved, edition } = this;
    const { now, oldest, horizon } = timeline;
    const time = { now, oldest, horizon };
    return { ...readRig(timeline.rig), time, isRunning, goal, halt, findings, isReserved, edition };
  }

  run(goal?: Trigger): void {
    this.isRunning = true;
    this.goal = goal;
    this.halt = undefined;
  }

  pause(halt?: Halt): void {
    this.isRunning = false;
    this.goal = undefined;
    this.halt = halt;
  }

  advance(clocks: number): void {
    this.stopFor(runWatching(this.timeline, this.triggers, clocks));
  }

  step(stride: Stride): void {
    this.pause();
    if (stride === 'state') this.run({ path: STATE_PATH, when: 'changes' });
    this.advance(stride === 'state' ? STATE_LOOKAHEAD : this.lengthOf(stride));
  }

  stepBack(stride: Stride): void {
    const { now, rig } = this.timeline;
    const lastChange = rig.transitions.findLast(({ at }) => at < now)?.at ?? -1;
    this.seek(stride === 'state' ? lastChange : now - this.lengthOf(stride));
  }

  seek(clock: number): void {
    this.pause(clock < this.timeline.oldest ? { kind: 'oldest' } : undefined);
    this.timeline.seek(clock);
  }

  push(button: ButtonName, down: boolean): void {
    if (!this.isReserved) this.act(() => this.timeline.push(button, down));
    else if (!down) this.act(() => this.timeline.releaseAhead(button));
  }

  setSwitches(values: { readonly rst?: number; readonly speed?: number }): void {
    if (!this.isReserved) this.act(() => this.timeline.set(values));
  }

  /** Sets parameters, by path. That makes it another circuit, so it ends an experiment. */
  set(values: Readonly<Record<string, number>>): void {
    const { edition } = this;
    this.act(() => this.timeline.set(values));
    if (this.edition !== edition) this.endExperiment();
  }

  endExperiment(): void {
    this.staged = undefined;
  }

  setBreakpoints(triggers: readonly Trigger[]): void {
    this.breakpoints = triggers;
  }

  setBounce(isOn: boolean): void {
    this.timeline.rig.bounceClocks = isOn ? BOUNCE_MS * CLOCKS_PER_MS : 0;
    if (this.findings?.kind === 'bounce') this.endExperiment();
  }

  /** Starts again from power-on. Only the experiment on bounce keeps the bounce and the sample period. */
  stage(experiment: keyof typeof EXPERIMENTS): void {
    const before = this.timeline;
    this.timeline = new Timeline();
    if (experiment === 'bounce') {
      this.timeline.rig.bounceClocks = before.rig.bounceClocks;
      this.timeline.set({ [SAMPLE_PATH]: before.get(SAMPLE_PATH) });
    }
    this.staged = EXPERIMENTS[experiment](this.timeline);
    this.edition++;
    this.pause();
  }

  /** All that has been done since power-on, for `stonefall fpga sim`. */
  keysFile(name: string): string {
    const { rig, now } = this.timeline;
    return writeKeys(rig.tape.toScript(now), now, name);
  }

  private get findings(): Findings | undefined {
    return isForgotten(this.timeline) ? undefined : this.staged;
  }

  private get isReserved(): boolean {
    const { findings, timeline } = this;
    return findings !== undefined && isUnderWay(findings, timeline);
  }

  private get triggers(): readonly Trigger[] {
    const awaitsClear = this.findings?.kind === 'clear' && this.isReserved;
    return [...this.breakpoints, ...(this.goal ? [this.goal] : []), ...(awaitsClear ? [CLEAR_BEGINS] : [])];
  }

  private act(change: () => void): void {
    const { inputs } = this.timeline.rig.tape;
    const { length } = inputs;
    const fired = firedBy(this.timeline, this.triggers, change);
    if (this.timeline.rig.tape.inputs === inputs && inputs.length === length) return;
    this.edition++;
    if (this.isRunning) this.stopFor(fired);
  }

  private stopFor([trigger]: readonly Trigger[]): void {
    if (trigger) this.pause(this.breakpoints.includes(trigger) ? { kind: 'breakpoint', trigger } : undefined);
  }

  private lengthOf(stride: Exclude<Stride, 'state'>): number {
    const line = CLOCKS_PER_TICK * this.timeline.get('core.vga.H_TOTAL');
    return { clock: 1, tick: CLOCKS_PER_TICK, line, frame: line * this.timeline.get('core.vga.V_TOTAL') }[stride];
  }
}
