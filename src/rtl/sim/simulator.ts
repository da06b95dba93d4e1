import { type Bit, bitsOf } from '../circuit/bits.ts';
import type { Circuit, CircuitMemory, CircuitSignal } from '../circuit/circuit.ts';
import { nodeOf } from '../circuit/expression.ts';
import type { Node } from '../circuit/node.ts';
import { pack } from '../circuit/pack.ts';
import { Signal } from '../language/signal.ts';
import { sized, type Value } from '../language/value.ts';
import { CircuitError, fits, MAX_WIDTH, maxOf, type Net } from '../netlist.ts';
import { Recent } from '../recent.ts';
import { TUNING, type Tuning } from './loops.ts';
import { Runner, type RunnerContext, type Statistics } from './runner.ts';
import { Stepper } from './stepper.ts';
import { Workspace } from './workspace.ts';

/** What some watched words did during a batch of clocks. Valid only until the listener returns. */
export interface Trace {
  /** The clocks from power-on to the start of the batch, and to its end. */
  readonly start: number;
  readonly end: number;
  /** For each change: the clocks since `start`, then every watched word. */
  readonly records: Uint32Array;
}

/** A signal by its path, one bit of a signal, or a bit that is always 0 or 1. */
export type Tap = string | { readonly path: string; readonly bit: number; readonly isInverted?: boolean } | 0 | 1;

/** Words that change at very different rates, such as a picture's and the LEDs', cost least in separate watches. */
export interface Watch {
  /** Each is a list of taps side by side, the most significant first. */
  readonly words: readonly (readonly Tap[])[];
  readonly onTrace: (trace: Trace) => void;
}

export interface SimulatorOptions {
  /** It is fastest with a picture's first. */
  readonly watches?: readonly Watch[];
  /** The inputs that are not 0 at power-on, by path. */
  readonly inputs?: Readonly<Record<string, number>>;
  /** It affects only speed. */
  readonly tuning?: Tuning;
}

/** All of a circuit's state, its inputs included. */
export interface Snapshot {
  readonly clocks: number;
  readonly state: Uint32Array;
}

/** One bit of logic over signals and words of memories, written in the circuit language. */
export type Condition = (signal: (path: string) => Signal<string>) => Value;

/** Enough for stepping round a state machine, where each state has a condition of its own. */
const KEPT_CONDITIONS = 16;

/**
 * Runs a circuit from power-on. Signals go by their paths, such as `core.vga.x`, and a word of a memory by one such as
 * `core.datapath.R[3]`. A change or a run throws `UnsettledError` if the circuit does not settle.
 */
export class Simulator {
  private elapsed = 0;
  private readonly context: RunnerContext;
  private readonly watches: readonly Watch[];
  private readonly watched: readonly (readonly Node[])[];
  private readonly runner: Runner;
  /** The runners for the latest conditions, each with its own compiled in. */
  private readonly stoppers = new Recent<Runner>(KEPT_CONDITIONS);
  /** Whether the watched words may have changed with no clock to cause it. */
  private disturbed = true;

  constructor(
    readonly circuit: Circuit,
    { watches = [], inputs = {}, tuning = TUNING }: SimulatorOptions = {},
  ) {
    this.watches = watches;
    this.watched = watches.map(({ words }) => words.map((taps) => this.packed(taps)));
    const workspace = new Workspace(
      circuit.image,
      watches.map(({ words }) => words.length),
    );
    const stepper = new Stepper(circuit, workspace);
    this.context = { circuit, workspace, stepper, firings: stepper.firings, tuning };
    for (const [path, value] of Object.entries(inputs)) this.storing(path, value)(workspace.words);
    stepper.powerOn();
    this.runner = new Runner(this.context, { watched: this.watched });
  }

  /** The clocks since power-on. */
  get clocks(): number {
    return this.elapsed;
  }

  get statistics(): Statistics {
    return this.runner.statistics;
  }

  get(path: string): number {
    return this.context.stepper.evaluator.valueOf(this.signal(path).node());
  }

  /** Sets an input, or forces a register or a word of a memory. Whatever that clocks or resets follows at once. */
  set(path: string, value: number): void {
    this.disturb(this.storing(path, value));
  }

  getMemory(path: string): number[] {
    const { firstSlot, depth } = this.memory(path);
    return [...this.context.workspace.words.subarray(firstSlot, firstSlot + depth)];
  }

  setMemory(path: string, values: readonly number[], from = 0): void {
    const memory = this.memory(path);
    if (!Number.isInteger(from) || from < 0 || from + values.length > memory.depth) {
      throw new CircuitError(`${path} has ${memory.depth} words, so ${values.length} from ${from} do not fit`);
    }
    if (memory.firstSlot >= this.circuit.stateSize) throw new CircuitError(`${path} is a ROM`);
    for (const value of values) checkFit(value, memory);
    this.disturb((words) => words.set(values, memory.firstSlot + from));
  }

  snapshot(): Snapshot {
    return { clocks: this.elapsed, state: this.context.workspace.words.slice(0, this.circuit.stateSize) };
  }

  /** Takes a snapshot from any simulator of the same circuit, whatever its parameters. */
  restore({ clocks, state }: Snapshot): void {
    if (state.length !== this.circuit.stateSize) throw new CircuitError('The snapshot is of another circuit');
    this.context.workspace.words.set(state);
    this.context.stepper.evaluator.forget();
    this.elapsed = clocks;
    this.noteEdit();
  }

  run(clocks: number): void {
    this.runWith(this.runner, clocks);
  }

  /** Runs up to the first clock after which the condition holds, or for `limit` clocks. Tells whether it held. */
  runUntil(condition: Condition, limit: number): boolean {
    const refuse = (): never => {
      throw new CircuitError('A condition can only read signals');
    };
    const netAt = (name: string): Net => {
      const { width, labels, about, origin } = this.signal(name);
      return { name, width, kind: 'wire', init: 0, labels, about, origin };
    };
    const bit = condition((path) => new Signal(netAt(path), refuse));
    const sources = { graph: this.circuit.graph, signal: ({ name }: Net) => this.signal(name).node(), read: refuse };
    const stop = nodeOf(sized(bit, 1, 'a condition'), sources);
    const stopper = this.stoppers.get(`${stop.id}`, () => new Runner(this.context, { watched: this.watched, stop }));
    return this.runWith(stopper, limit);
  }

  /** Returns whether the runner came to its stop. */
  private runWith(runner: Runner, clocks: number): boolean {
    if (!Number.isSafeInteger(clocks) || clocks < 0) throw new CircuitError(`Cannot run for ${clocks} clocks`);
    const { workspace, stepper } = this.context;
    let hasStopped = false;
    for (const end = this.elapsed + clocks; !hasStopped && this.elapsed < end; ) {
      const start = this.elapsed;
      workspace.startBatch();
      if (this.disturbed) this.recordNow();
      try {
        hasStopped = runner.advance(Math.min(workspace.batch, end - start), end - start <= workspace.batch);
      } finally {
        this.elapsed += workspace.words[workspace.clock];
        stepper.evaluator.forget();
      }
      for (const [index, { onTrace }] of this.watches.entries())
        onTrace({ start, end: this.elapsed, records: workspace.recordsOf(workspace.channels[index]) });
    }
    return hasStopped;
  }

  private recordNow(): void {
    const { workspace, stepper } = this.context;
    for (const [index, words] of this.watched.entries()) {
      const values = words.map((word) => stepper.evaluator.valueOf(word));
      workspace.record(workspace.channels[index], values, true);
    }
    this.disturbed = false;
  }

  private disturb(change: (words: Uint32Array) => void): void {
    this.noteEdit();
    this.context.stepper.disturb(change);
  }

  private noteEdit(): void {
    const { workspace } = this.context;
    workspace.words[workspace.edits]++;
    this.disturbed = true;
  }

  private storing(path: string, value: number): (words: Uint32Array) => void {
    const signal = this.signal(path);
    const { store } = signal;
    if (!store) throw new CircuitError(`${path} is neither an input nor a register`);
    checkFit(value, signal);
    return (words) => store(words, value);
  }

  private packed(taps: readonly Tap[]): Node {
    const { graph } = this.circuit;
    const bits = taps.toReversed().flatMap((tap): Bit[] => {
      if (typeof tap === 'number') return [{ node: graph.constant(tap), at: 0 }];
      const { node, width } = this.signal(typeof tap === 'string' ? tap : tap.path);
      if (typeof tap === 'string') return bitsOf(node(), width);
      return [
        { node: tap.isInverted ? graph.binary('xor', node(), graph.constant(maxOf(width))) : node(), at: tap.bit },
      ];
    });
    if (bits.length < 1 || bits.length > MAX_WIDTH)
      throw new CircuitError(`A watched word has 1 to ${MAX_WIDTH} bits; {${taps}} has ${bits.length}`);
    return pack(graph, bits);
  }

  private signal(path: string): CircuitSignal {
    const signal = this.circuit.signals.get(path) ?? this.word(path);
    if (signal.kind === 'clock')
      throw new CircuitError(`${path} is the clock, which rises and falls within each step of a run`);
    return signal;
  }

  private word(path: string): CircuitSignal {
    const [, name, index] = /^(.+)\[(-?\d+)\]$/.exec(path) ?? [];
    if (name === undefined) throw new CircuitError(`There is no signal ${path}`);
    const { graph, stateSize } = this.circuit;
    const { firstSlot, first, depth, width } = this.memory(name);
    const address = Number(index) - first;
    if (address < 0 || address >= depth) throw new CircuitError(`${name} has only ${depth} words`);
    const node = (): Node => graph.load(firstSlot, graph.constant(address), maxOf(width));
    const store = (words: Uint32Array, value: number): void => words.set([value], firstSlot + address);
    const word = { path, width, kind: 'register', source: path, about: '', origin: () => name, node } as const;
    return firstSlot < stateSize ? { ...word, store } : word;
  }

  private memory(path: string): CircuitMemory {
    const found = this.circuit.memories.get(path);
    if (!found) throw new CircuitError(`There is no memory ${path}`);
    return found;
  }
}

function checkFit(value: number, { path, width }: CircuitSignal | CircuitMemory): void {
  if (!fits(value, width)) throw new CircuitError(`${value} does not fit the ${width} bits of ${path}`);
}
