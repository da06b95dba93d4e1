import { type MonitorSnapshot, VgaMonitor } from '../../devices/vga-monitor.ts';
import type { Overrides } from '../../rtl/flatten.ts';
import type { Simulator, Trace } from '../../rtl/sim/simulator.ts';
import { XILINX_HZ } from '../boards/xilinx-tops.ts';
import { codeOf, STATE, type StateName } from '../circuit/control.ts';
import type { ButtonName } from './buttons.ts';
import { CLOCKS_PER_TICK } from './clock.ts';
import { type BoardSnapshot, DrivenBoard, type RunOptions } from './driven-board.ts';
import { readGame } from './registers.ts';
import { Tape } from './tape.ts';

export interface Transition {
  readonly at: number;
  readonly from: StateName;
  readonly to: StateName;
}

export interface RigSnapshot {
  readonly board: BoardSnapshot;
  readonly monitor: MonitorSnapshot;
  readonly transitions: readonly Transition[];
}

/** The LEDs ride above the monitor's pins, in the same word. */
const PINS = ['led', 'vga_hs', 'vga_vs', 'vga_r', 'vga_g', 'vga_b'];
const LED_SHIFT = 14;
const KEPT_TRANSITIONS = 1000;

/** A ZedBoard on the bench, from power-on: the circuit, with buttons on its inputs and a monitor on its cable. */
export class Rig {
  readonly monitor = new VgaMonitor(XILINX_HZ);
  private readonly board: DrivenBoard;
  /** The latest changes of the state code on the LEDs, oldest first. */
  transitions: readonly Transition[] = [];
  /** How long the contacts bounce, from the next push on. */
  bounceClocks = 0;

  constructor(parameters?: Overrides) {
    this.board = new DrivenBoard(new Tape(), { parameters, watch: [PINS], onTrace: (trace) => this.receive(trace) });
  }

  get simulator(): Simulator {
    return this.board.simulator;
  }

  get tape(): Tape {
    return this.board.tape;
  }

  get clocks(): number {
    return this.simulator.clocks;
  }

  /** A player pushes or releases a button, now or later. However quick they are, the circuit sees each push and release. */
  push(name: ButtonName, down: boolean, at = this.clocks): void {
    const sampleClocks = this.simulator.get('SAMPLE_TICKS') * CLOCKS_PER_TICK;
    this.tape.move(name, down, at, sampleClocks, this.bounceClocks);
  }

  /** The state, by the LEDs, and the counts. */
  summary(): { state: StateName; score: number; rows: number } {
    const { score, rowCount } = readGame(this.simulator);
    return { state: stateNamed(this.simulator.get('led')), score, rows: rowCount };
  }

  run(clocks: number, options?: RunOptions): void {
    this.board.run(clocks, options);
  }

  snapshot(): RigSnapshot {
    return { board: this.board.snapshot(), monitor: this.monitor.snapshot(), transitions: this.transitions };
  }

  restore({ board, monitor, transitions }: RigSnapshot): void {
    this.board.restore(board);
    this.monitor.restore(monitor);
    this.transitions = transitions;
  }

  private receive(trace: Trace): void {
    this.monitor.receive(trace);
    const { start, records } = trace;
    let from = this.transitions.at(-1)?.to ?? STATE.labels[0].name;
    let code = codeOf(from);
    for (let at = 0; at < records.length; at += 2) {
      if (records[at + 1] >> LED_SHIFT === code) continue;
      code = records[at + 1] >> LED_SHIFT;
      const to = stateNamed(code);
      this.transitions = [...this.transitions.slice(1 - KEPT_TRANSITIONS), { at: start + records[at], from, to }];
      from = to;
    }
  }
}

/** A code that is no state's can only be forced, and leads to the first. */
function stateNamed(code: number): StateName {
  return (STATE.labels[code] ?? STATE.labels[0]).name;
}
