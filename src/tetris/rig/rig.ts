import { Button } from '../../devices/button.ts';
import { VgaMonitor } from '../../devices/vga-monitor.ts';
import type { Overrides } from '../../rtl/flatten.ts';
import { Simulator } from '../../rtl/sim/simulator.ts';
import { XILINX_HZ, zedboard } from '../boards/xilinx-tops.ts';
import { STATE, type StateName } from '../circuit/control.ts';
import { TICK_HZ } from '../circuit/signals.ts';
import { BUTTON_NAMES, type ButtonName, type Press } from './buttons.ts';
import { readGame } from './read-game.ts';

const CLOCKS_PER_TICK = XILINX_HZ / TICK_HZ;

/** A ZedBoard on the bench, from power-on: the circuit, with buttons on its inputs and a monitor on its cable. */
export class Rig {
  readonly monitor = new VgaMonitor(XILINX_HZ);
  readonly simulator: Simulator;
  private readonly buttons = new Map(BUTTON_NAMES.map((name) => [name, new Button()]));
  /** A level that lasts this long is sure to be sampled. */
  private readonly sampleClocks: number;

  constructor(parameters?: Overrides) {
    this.simulator = new Simulator(zedboard, {
      parameters,
      watch: [['vga_hs', 'vga_vs', 'vga_r', 'vga_g', 'vga_b']],
      onTrace: (trace) => this.monitor.receive(trace),
    });
    this.sampleClocks = this.simulator.get('SAMPLE_TICKS') * CLOCKS_PER_TICK;
  }

  /** A player pushes or releases a button now. However quick they are, the circuit sees each push and release. */
  push(name: ButtonName, down: boolean): void {
    this.buttons.get(name)?.move(down, this.simulator.clocks, this.sampleClocks);
  }

  /** Plays these presses exactly as timed. Where two of one button overlap, it stays down through both. */
  script(presses: readonly Press[]): void {
    for (const [name, button] of this.buttons) {
      let releaseAt = 0;
      for (const { at, hold } of presses.filter((press) => press.button === name).sort((a, b) => a.at - b.at)) {
        if (at > releaseAt) button.move(false, releaseAt);
        button.move(true, at);
        releaseAt = Math.max(releaseAt, at + hold);
      }
      button.move(false, releaseAt);
    }
  }

  /** The state, by the LEDs, and the counts. */
  summary(): { state: StateName; score: number; rows: number } {
    const { score, rowCount } = readGame(this.simulator);
    return { state: STATE.labels[this.simulator.get('led')].name, score, rows: rowCount };
  }

  /** `onStretch` hears of each stretch with steady inputs, just before it is run. */
  run(clocks: number, onStretch?: (clocks: number) => void): void {
    const { simulator } = this;
    for (const end = simulator.clocks + clocks; simulator.clocks < end; ) {
      let until = end;
      for (const [name, button] of this.buttons) {
        const level = button.takeEdges(simulator.clocks);
        if (level !== undefined) simulator.set(`btn_${name}`, Number(level));
        until = Math.min(until, button.nextEdge);
      }
      onStretch?.(until - simulator.clocks);
      simulator.run(until - simulator.clocks);
    }
  }
}
