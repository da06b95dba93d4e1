import { type FlatCircuit, flatten, type Overrides } from '../flatten.ts';
import { CircuitError, type Expr, fits, MAX_WIDTH, type Memory, type Module, type Net } from '../netlist.ts';
import { type Cycle, findCycle, NO_CYCLE } from './dividers.ts';
import { emitLoop, type TraceSlots } from './emit.ts';
import { Interpreter } from './interpreter.ts';
import { Design } from './moment.ts';
import { fullPass } from './pass.ts';
import { instantiate } from './wasm.ts';

/** What the watched signals did during a batch of clocks. Valid only until the listener returns. */
export interface Trace {
  /** The clocks from power-on to the start of the batch, and to its end. */
  readonly start: number;
  readonly end: number;
  /** For each change: the clocks since `start`, then every watched word. */
  readonly records: Uint32Array;
}

export interface SimulatorOptions {
  readonly parameters?: Overrides;
  /** The words to trace. Each is a list of signals side by side, the most significant first. */
  readonly watch?: readonly (readonly string[])[];
  readonly onTrace?: (trace: Trace) => void;
}

/** The trace buffer's size in words. It sets the batch, which is short enough for V8 to swap in optimised code. */
const TRACE_WORDS = 1 << 17;
const PAGE_WORDS = 1 << 14;

type Loop = (passes: number) => number;

/** Runs a circuit, compiled to WebAssembly, from power-on. Signals go by their paths, such as `core.vga.x`. */
export class Simulator {
  readonly circuit: FlatCircuit;
  private elapsed = 0;
  private readonly byPath: Map<string, Net | Memory>;
  private readonly design: Design;
  private readonly words: Uint32Array;
  /** Reads wires, which the compiled code never stores. */
  private readonly reader: Interpreter;
  private readonly watched: readonly Expr[];
  private readonly trace: TraceSlots & { readonly first: number };
  private readonly cycle: Cycle;
  private readonly byClock: Loop;
  private readonly byPeriod: Loop;
  /** Whether the watched words may have changed with no clock to cause it. */
  private disturbed = true;

  constructor(
    top: Module,
    private readonly options: SimulatorOptions = {},
  ) {
    this.circuit = flatten(top, options.parameters);
    this.byPath = new Map([...this.circuit.nets, ...this.circuit.memories].map((item) => [item.name, item]));
    this.design = new Design(this.circuit);
    this.watched = (options.watch ?? []).map((paths) => this.packed(paths));

    const { size } = this.design.layout;
    this.trace = { clock: size, cursor: size + 1, latest: size + 2, first: size + 2 + this.watched.length };
    const memory = new WebAssembly.Memory({ initial: Math.ceil((this.trace.first + TRACE_WORDS) / PAGE_WORDS) });
    this.words = new Uint32Array(memory.buffer);
    this.words.set(this.design.layout.powerOnState());
    this.reader = new Interpreter(this.circuit, this.words);

    const compile = (cycle: Cycle): Loop =>
      instantiate(emitLoop(fullPass(this.design, cycle, this.watched), this.trace), memory);
    this.cycle = findCycle(this.design);
    this.byClock = compile(NO_CYCLE);
    this.byPeriod = this.cycle === NO_CYCLE ? this.byClock : compile(this.cycle);
  }

  /** The clocks since power-on. */
  get clocks(): number {
    return this.elapsed;
  }

  get(path: string): number {
    return this.reader.valueOf(this.packed([path]));
  }

  /** Sets an input, or forces a register. */
  set(path: string, value: number): void {
    const net = this.net(path);
    if (!this.design.layout.holds(net)) throw new CircuitError(`${path} is neither an input nor a register`);
    this.store(this.design.layout.slotOf(net), [value], net);
  }

  getMemory(path: string): number[] {
    const memory = this.memory(path);
    const first = this.design.layout.slotOf(memory);
    return [...this.words.subarray(first, first + memory.depth)];
  }

  setMemory(path: string, values: readonly number[], from = 0): void {
    const memory = this.memory(path);
    if (!Number.isInteger(from) || from < 0 || from + values.length > memory.depth) {
      throw new CircuitError(`${path} has ${memory.depth} words, so ${values.length} from ${from} do not fit`);
    }
    this.store(this.design.layout.slotOf(memory) + from, values, memory);
  }

  run(clocks: number): void {
    if (!Number.isSafeInteger(clocks) || clocks < 0) throw new CircuitError(`Cannot run for ${clocks} clocks`);
    const { words, trace } = this;
    // One record may come before the first clock, and one is written past the last that is kept.
    const batch = Math.floor(TRACE_WORDS / (1 + this.watched.length)) - 2;
    for (const end = this.elapsed + clocks; this.elapsed < end; ) {
      const start = this.elapsed;
      words[trace.clock] = 0;
      words[trace.cursor] = trace.first * 4;
      if (this.disturbed) this.recordNow();
      this.advance(Math.min(batch, end - start));
      this.elapsed += words[trace.clock];
      this.options.onTrace?.({
        start,
        end: this.elapsed,
        records: words.subarray(trace.first, words[trace.cursor] / 4),
      });
    }
  }

  /** Whole periods of the dividers' cycle, and single clocks to reach it and to finish. */
  private advance(clocks: number): void {
    const { period } = this.cycle;
    let left = clocks;
    for (let tries = 0; left > 0 && tries < period && !this.atCycleStart(); tries++, left--) this.byClock(1);
    if (left >= period && this.atCycleStart()) {
      this.byPeriod(Math.floor(left / period));
      left %= period;
    }
    if (left > 0) this.byClock(left);
  }

  private atCycleStart(): boolean {
    for (const [net, value] of this.cycle.start) if (this.words[this.design.layout.slotOf(net)] !== value) return false;
    return true;
  }

  private recordNow(): void {
    const values = this.watched.map((word) => this.reader.valueOf(word));
    this.words.set(values, this.trace.latest);
    this.words.set([0, ...values], this.trace.first);
    this.words[this.trace.cursor] += 4 * (1 + values.length);
    this.disturbed = false;
  }

  private store(slot: number, values: readonly number[], { name, width }: Net | Memory): void {
    const misfit = values.findIndex((value) => !fits(value, width));
    if (misfit >= 0) throw new CircuitError(`${values[misfit]} does not fit the ${width} bits of ${name}`);
    this.words.set(values, slot);
    this.disturbed = true;
  }

  private packed(paths: readonly string[]): Expr {
    const parts = paths.map((path) => this.net(path)).map((net): Expr => ({ op: 'net', width: net.width, net }));
    const width = parts.reduce((sum, part) => sum + part.width, 0);
    if (width < 1 || width > MAX_WIDTH)
      throw new CircuitError(`A watched word has 1 to ${MAX_WIDTH} bits; {${paths}} has ${width}`);
    return { op: 'concat', width, parts };
  }

  private net(path: string): Net {
    const found = this.byPath.get(path);
    if (!found || 'depth' in found) throw new CircuitError(`There is no signal ${path}`);
    return found;
  }

  private memory(path: string): Memory {
    const found = this.byPath.get(path);
    if (!found || !('depth' in found)) throw new CircuitError(`There is no memory ${path}`);
    return found;
  }
}
