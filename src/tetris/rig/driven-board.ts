import type { Overrides } from '../../rtl/flatten.ts';
import { Recent } from '../../rtl/recent.ts';
import { type Condition, Simulator, type SimulatorOptions, type Snapshot } from '../../rtl/sim/simulator.ts';
import type { Probe } from '../../rtl/vcd/probes.ts';
import { VcdRecorder } from '../../rtl/vcd/recorder.ts';
import { XILINX_HZ, zedboard } from '../boards/xilinx-tops.ts';
import type { Tape } from './tape.ts';

export interface BoardSnapshot {
  readonly circuit: Snapshot;
  readonly parameters: Overrides;
  /** The place on the tape, which has the edges that bouncing buttons have yet to make. */
  readonly played: number;
}

export interface RunOptions {
  /** With this, the run ends early at the next input, or once the condition holds. */
  readonly until?: Condition;
  /** Records the run, which must have no `until`. */
  readonly recorder?: VcdRecorder;
}

/** Going back and forth across a change of parameters should not compile the circuit each time. */
const KEPT_SIMULATORS = 4;

/** By period. Each restarts when its period is set, since one that is past it would run all the way round first. */
const TIMERS = new Map([
  ['SAMPLE_TICKS', 'core.key.count'],
  ['FALL_TICKS', 'core.control.timer'],
]);

export function boardRecorder(probes: readonly Probe[], write: (piece: Uint8Array) => void): VcdRecorder {
  return new VcdRecorder(zedboard, { probes, nanosecondsPerClock: 1e9 / XILINX_HZ, write });
}

/** The ZedBoard design, driven by a tape. At any clock, the inputs up to and including that clock are in place. */
export class DrivenBoard {
  private current: Simulator;
  private overrides: Overrides;
  private played = 0;
  private readonly simulators = new Recent<Simulator>(KEPT_SIMULATORS);
  private readonly parameterPaths: ReadonlySet<string>;

  constructor(
    public tape: Tape,
    private readonly options: SimulatorOptions = {},
  ) {
    this.overrides = options.parameters ?? {};
    this.current = this.simulatorFor(this.overrides);
    const parameters = this.current.circuit.nets.filter(({ kind }) => kind === 'parameter');
    this.parameterPaths = new Set(parameters.map(({ name }) => name));
  }

  /** It is another one after a parameter has changed. */
  get simulator(): Simulator {
    return this.current;
  }

  snapshot(): BoardSnapshot {
    return { circuit: this.current.snapshot(), parameters: this.overrides, played: this.played };
  }

  restore({ circuit, parameters, played }: BoardSnapshot): void {
    this.overrides = parameters;
    this.current = this.simulatorFor(parameters);
    this.current.restore(circuit);
    this.played = played;
  }

  run(clocks: number, { until, recorder }: RunOptions = {}): void {
    const end = this.current.clocks + clocks;
    this.applyInputs();
    while (this.current.clocks < end) {
      const stretch = Math.min(end, this.tape.inputs[this.played]?.at ?? end) - this.current.clocks;
      recorder?.record(this.current.snapshot(), stretch, this.overrides);
      if (until) this.current.runUntil(until, stretch);
      else this.current.run(stretch);
      this.applyInputs();
      if (until) return;
    }
  }

  private applyInputs(): void {
    const { inputs } = this.tape;
    let parameters = this.overrides;
    for (; inputs[this.played]?.at <= this.current.clocks; this.played++) {
      const { path, value } = inputs[this.played];
      const timer = TIMERS.get(path.slice(path.lastIndexOf('.') + 1));
      if (timer) this.current.set(timer, 0);
      if (this.parameterPaths.has(path)) parameters = { ...parameters, [path]: value };
      else this.current.set(path, value);
    }
    if (parameters !== this.overrides) this.restore({ ...this.snapshot(), parameters });
  }

  private simulatorFor(parameters: Overrides): Simulator {
    const key = String(Object.entries(parameters).sort());
    return this.simulators.get(key, () => new Simulator(zedboard, { ...this.options, parameters }));
  }
}
