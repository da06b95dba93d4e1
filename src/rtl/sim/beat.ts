// Tells an oscillator's cycles from the clocks of a run, and back. Both count from a _phase_: a clock of the round.
import type { Oscillator } from '../circuit/circuit.ts';

export class Beat {
  /** The clocks in which all the oscillators come back in step. */
  readonly round: number;
  /** For each phase, and for the round's end: the rises before it. */
  private readonly risesBefore: Int32Array;
  /** For each rise of a round: the phase of the clock that it is in. */
  private readonly phases: Int32Array;

  constructor(readonly oscillator: Oscillator) {
    const { rises } = oscillator;
    this.round = rises.length;
    this.risesBefore = new Int32Array(this.round + 1);
    for (let phase = 0; phase < this.round; phase++)
      this.risesBefore[phase + 1] = this.risesBefore[phase] + rises[phase];
    this.phases = new Int32Array(this.risesBefore[this.round]);
    for (let phase = 0; phase < this.round; phase++) if (rises[phase]) this.phases[this.risesBefore[phase]] = phase;
  }

  risesIn(phase: number, clocks: number): number {
    const { round, risesBefore } = this;
    const rounds = ((phase + clocks) / round) | 0;
    return rounds * this.phases.length + risesBefore[phase + clocks - rounds * round] - risesBefore[phase];
  }

  /** The most clocks that have no more rises than so many. */
  clocksFor(phase: number, rises: number): number {
    const { phases } = this;
    const next = this.risesBefore[phase] + rises;
    const rounds = (next / phases.length) | 0;
    return rounds * this.round + phases[next - rounds * phases.length] - phase;
  }

  /** A late clock starts low, whatever its table says. */
  levelAfter(phase: number, clocks: number, level: number): number {
    const isHigh = this.oscillator.levels[(phase + clocks) % this.round] === 1;
    return Number(isHigh && (level === 1 || this.risesIn(phase, clocks) > 0));
  }
}
