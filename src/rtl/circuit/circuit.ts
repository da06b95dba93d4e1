// A circuit as the simulator takes it, whether it was written in our language or in Verilog: words of state, and
// formulas for how they change. A _clock_ of a run is one period of the fastest clock that it uses.
import type { NamedValue } from '../netlist.ts';
import type { Graph } from './graph.ts';
import type { Node } from './node.ts';

/** A slot, and a formula for it. */
export interface Setting {
  readonly slot: Node;
  readonly value: Node;
}

/** `edge` says more simply what `value` does, where it can: on that condition the level turns, and else it stays. */
export interface ClockSetting extends Setting {
  readonly edge?: { readonly when: Node; readonly isRise: boolean };
}

export interface WritePort {
  readonly firstSlot: number;
  /** The bits of the memory's words. */
  readonly mask: number;
  readonly enable: Node;
  /** It is within the memory even while `enable` is low. */
  readonly address: Node;
  readonly value: Node;
  /** Those of the word's bits that it writes. */
  readonly bits: Node;
}

/** What happens when one signal rises. Of several settings of a slot at one instant, the last wins. */
export interface Trigger {
  readonly edge: Node;
  /** A set or a reset, which also acts if it is high at power-on. These come before the clocks. */
  readonly isAsynchronous: boolean;
  readonly flops: readonly Setting[];
  readonly writes: readonly WritePort[];
  /** Only in a circuit that has been pruned. Where one of these holds, its flops are not the true ones. */
  readonly doubts?: readonly Node[];
}

/** It follows `value` at once while `enable` is high. */
export interface Latch extends Setting {
  readonly enable: Node;
  /** It reads itself, or a latch that comes after it. */
  readonly isInLoop: boolean;
}

/** A clock that runs by itself, such as a PLL's output. It makes `cycles` cycles in `clocks` clocks of a run. */
export interface Oscillator {
  readonly level: Node;
  readonly cycles: number;
  readonly clocks: number;
  /** The share of a cycle by which its rise comes late. */
  readonly delay: number;
  /** Not if it is used only for its rise. */
  readonly fallMatters: boolean;
  /** For each value of the circuit's `phase`: whether it rises in that clock, and whether it is high before it. */
  readonly rises: Uint8Array;
  readonly levels: Uint8Array;
}

/** At most 32 bits. A wider signal is several of these, named as `board[63:32]`. */
export interface CircuitSignal {
  readonly path: string;
  readonly width: number;
  /** A `clock` rises and falls within each clock of a run, so it has no value to read. */
  readonly kind: 'input' | 'register' | 'wire' | 'clock' | 'parameter' | 'constant';
  /** The signal that holds its value, which ports and wires may pass on under many names. */
  readonly source: string;
  readonly about: string;
  readonly labels?: readonly NamedValue[];
  readonly isSigned?: boolean;
  /** Where it is declared, as `file:line`. */
  origin(): string;
  node(): Node;
  /** Only for an input or a register. */
  store?(words: Uint32Array, value: number): void;
}

export interface CircuitMemory {
  readonly path: string;
  readonly width: number;
  readonly depth: number;
  /** The address of its first word, as its author numbers them. */
  readonly first: number;
  readonly firstSlot: number;
  readonly isWritable: boolean;
}

export interface Circuit {
  readonly name: string;
  readonly graph: Graph;
  /** Every slot at power-on. Those from `stateSize` on never change, and are in no snapshot. */
  readonly image: Uint32Array;
  readonly stateSize: number;
  /** The fastest clock's level, which is low between clocks of a run. */
  readonly clock: Node;
  /** The slower ones. */
  readonly oscillators: readonly Oscillator[];
  /** With those: a slot that counts clocks, and starts again when all are back in step. */
  readonly phase?: Node;
  /** The instants within one clock of a run. At each some clocks change level, and the circuit settles. */
  readonly instants: readonly (readonly ClockSetting[])[];
  readonly triggers: readonly Trigger[];
  readonly latches: readonly Latch[];
  readonly signals: ReadonlyMap<string, CircuitSignal>;
  readonly memories: ReadonlyMap<string, CircuitMemory>;
}

/** The instants of a circuit that has no slower oscillator. */
export function riseAndFall(graph: Graph, clock: Node): Setting[][] {
  return [graph.one, graph.zero].map((value) => [{ slot: clock, value }]);
}

/** Each word by its name, such as `R[3]`. */
export function wordPathsOf({ path, depth, first }: CircuitMemory): string[] {
  return Array.from({ length: depth }, (_, address) => `${path}[${first + address}]`);
}

/** All that a circuit works out, apart from the edges of its triggers. */
export function formulasOf({ triggers, latches }: Pick<Circuit, 'triggers' | 'latches'>): Node[] {
  return [
    ...triggers.flatMap(({ flops }) => flops.map(({ value }) => value)),
    ...triggers.flatMap(({ writes }) =>
      writes.flatMap(({ enable, address, value, bits }) => [enable, address, value, bits]),
    ),
    ...latches.flatMap(({ enable, value }) => [enable, value]),
  ];
}
