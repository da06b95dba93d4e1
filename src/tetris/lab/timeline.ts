import type { Condition } from '../../rtl/sim/simulator.ts';
import { BUTTON_NAMES, type ButtonName } from '../rig/buttons.ts';
import { CLOCKS_PER_MS } from '../rig/clock.ts';
import type { BoardSnapshot } from '../rig/driven-board.ts';
import { Rig, type RigSnapshot, type Transition } from '../rig/rig.ts';
import { type Input, pinOf } from '../rig/tape.ts';
import { HISTORY_SECONDS } from './limits.ts';

/** A step back replays half of this, on average. */
const SNAPSHOT_INTERVAL = 50 * CLOCKS_PER_MS;
const KEPT_SNAPSHOTS = (1000 * CLOCKS_PER_MS * HISTORY_SECONDS) / SNAPSHOT_INTERVAL + 1;

/** All that it takes to run the remembered stretch again, somewhere else. */
export interface Recording {
  readonly snapshots: readonly BoardSnapshot[];
  readonly inputs: readonly Input[];
  readonly transitions: readonly Transition[];
  readonly start: number;
  readonly now: number;
  readonly end: number;
}

const timeOf = ({ board }: RigSnapshot): number => board.circuit.clocks;

/** A rig that can go back in time. Going forward again repeats what happened, until somebody does something new. */
export class Timeline {
  readonly rig = new Rig();
  /** The furthest that the run has got. */
  horizon = 0;
  private snapshots = [this.rig.snapshot()];

  get now(): number {
    return this.rig.clocks;
  }

  get oldest(): number {
    return timeOf(this.snapshots[0]);
  }

  get(path: string): number {
    return this.rig.simulator.get(path);
  }

  /** With a condition it may end early: on the clock that the condition holds, or on one that changes an input. */
  advance(clocks: number, until?: Condition): void {
    const end = this.now + clocks;
    do {
      const due = timeOf(this.snapshots.at(-1) as RigSnapshot) + SNAPSHOT_INTERVAL;
      this.rig.run(Math.min(end, due) - this.now, { until });
      if (this.now === due) this.snapshots = [...this.snapshots.slice(1 - KEPT_SNAPSHOTS), this.rig.snapshot()];
    } while (!until && this.now < end);
    this.horizon = Math.max(this.horizon, this.now);
  }

  /** Goes to a clock, or as near as the history allows. */
  seek(clock: number): void {
    const target = Math.min(this.horizon, Math.max(this.oldest, Math.round(clock)));
    const snapshot = this.snapshots.findLast((candidate) => timeOf(candidate) <= target) as RigSnapshot;
    if (target < this.now || timeOf(snapshot) > this.now) this.rig.restore(snapshot);
    this.advance(target - this.now);
  }

  push(button: ButtonName, down: boolean): void {
    if (this.rig.tape.isPushed(button, this.now) !== down) {
      this.branch();
      this.rig.push(button, down);
      this.advance(0);
    } else if (!down) this.releaseAhead(button);
  }

  /** A finger may lift after time has gone back past its press, which then lasts as far as the run had got. */
  releaseAhead(button: ButtonName): void {
    if (this.rig.tape.isPushed(button, Infinity)) this.rig.push(button, false, this.horizon);
  }

  /** Sets switches, parameters or registers, by path. */
  set(values: Readonly<Record<string, number>>): void {
    const changes = Object.entries(values).filter(([path, value]) => this.get(path) !== value);
    if (changes.length === 0) return;
    this.branch();
    for (const [path, value] of changes) this.rig.tape.add({ at: this.now, path, value, cause: this.now });
    this.advance(0);
  }

  recording(): Recording {
    const { now, oldest, horizon, rig } = this;
    const ahead = (this.snapshots.at(-1) as RigSnapshot).transitions.filter(({ at }) => at > now);
    const snapshots = this.snapshots.map(({ board }) => board);
    const transitions = [...rig.transitions, ...ahead];
    return { snapshots, inputs: [...rig.tape.inputs], transitions, start: oldest, now, end: horizon };
  }

  /** Forgets the future. A button whose release was in it is released now, so that none sticks. */
  private branch(): void {
    const { now, rig } = this;
    const forgotten = new Set(rig.tape.cut(now).map(({ path }) => path));
    this.snapshots = this.snapshots.filter((snapshot) => timeOf(snapshot) <= now);
    this.horizon = now;
    for (const button of BUTTON_NAMES) if (forgotten.has(pinOf(button))) rig.push(button, false);
  }
}
