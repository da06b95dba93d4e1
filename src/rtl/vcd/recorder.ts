// Value change dumps, by IEEE 1364. The names of states are string variables, which GTKWave added to the format.
import type { Overrides } from '../flatten.ts';
import type { Label, Module } from '../netlist.ts';
import { Simulator, type Snapshot, type Trace } from '../sim/simulator.ts';
import { Output } from './output.ts';
import type { Probe } from './probes.ts';

interface RecorderOptions {
  readonly probes: readonly Probe[];
  /** An even number, so that the clock can fall half way. */
  readonly nanosecondsPerClock: number;
  readonly parameters?: Overrides;
  /** Takes the file, piece by piece. A piece is valid only until it returns. */
  readonly write: (bytes: Uint8Array) => void;
}

interface Variable {
  readonly code: string;
  /** Its place among the watched words. */
  readonly word: number;
  readonly width: number;
  readonly labels: readonly Label[] | undefined;
}

const CLOCK_CODE = '!';
const CLOCK_FALLS = `0${CLOCK_CODE}\n`;
const CLOCK_RISES = `1${CLOCK_CODE}\n`;

/**
 * Records stretches of another simulator's run, by running them again from snapshots. Watching signals keeps their
 * logic awake, so this way the rest of the run is at full speed.
 */
export class VcdRecorder {
  private simulator: Simulator;
  private parameters: Overrides | undefined;
  private readonly compile: () => Simulator;
  private readonly words: number;
  private readonly variables: readonly Variable[];
  private readonly hasClock: boolean;
  /** Each word's value in the dump so far. */
  private readonly shown: Float64Array;
  /** The latest record, held back since a change of the inputs on the same clock replaces it. */
  private readonly held: Uint32Array;
  private heldAt: number | undefined;
  private writtenAt: number | undefined;
  private readonly output: Output;

  constructor(
    top: Module,
    private readonly options: RecorderOptions,
  ) {
    const { probes, parameters } = options;
    const sources = [...new Set(probes.flatMap(({ source }) => source ?? []))];
    this.words = sources.length;
    this.shown = new Float64Array(this.words).fill(-1);
    this.held = new Uint32Array(this.words);
    this.hasClock = probes.some(({ source }) => source === undefined);
    const watch = sources.map((source) => [source]);
    const onTrace = (trace: Trace): void => this.receive(trace);
    this.parameters = parameters;
    this.compile = () => new Simulator(top, { parameters: this.parameters, watch, onTrace });
    this.simulator = this.compile();

    const variables = new Map<string, Variable>();
    const declarations = probes.map((probe) => ({ path: probe.path, text: declare(probe, sources, variables) }));
    this.variables = [...variables.values()];
    this.output = new Output(options.write);
    this.output.text(
      `$version Stonefall $end\n$timescale 1ns $end\n${scope(top.name, declarations)}$enddefinitions $end\n`,
    );
  }

  /** Each stretch must start where the last one ended. */
  record(start: Snapshot, clocks: number, parameters: Overrides | undefined = this.parameters): void {
    if (JSON.stringify(parameters ?? {}) !== JSON.stringify(this.parameters ?? {})) {
      this.parameters = parameters;
      this.simulator = this.compile();
    }
    this.simulator.restore(start);
    this.simulator.run(clocks);
  }

  finish(): void {
    this.writeHeld();
    this.moveTo(this.simulator.clocks);
    this.output.flush();
  }

  private receive({ start, records }: Trace): void {
    for (let at = 0; at < records.length; at += 1 + this.words) {
      const clock = start + records[at];
      if (clock !== this.heldAt) this.writeHeld();
      for (let word = 0; word < this.words; word++) this.held[word] = records[at + 1 + word];
      this.heldAt = clock;
    }
  }

  private writeHeld(): void {
    const { held, shown, heldAt, output } = this;
    if (heldAt === undefined) return;
    const isFirst = this.writtenAt === undefined;
    if (isFirst) {
      this.writeTime(heldAt);
      output.text(this.hasClock ? `$dumpvars\n${CLOCK_RISES}` : '$dumpvars\n');
      this.writtenAt = heldAt;
    }
    for (const variable of this.variables) {
      if (held[variable.word] === shown[variable.word]) continue;
      this.moveTo(heldAt);
      this.writeValue(variable, held[variable.word]);
    }
    for (let word = 0; word < this.words; word++) shown[word] = held[word];
    if (isFirst) output.text('$end\n');
  }

  private writeValue({ code, width, labels }: Variable, value: number): void {
    const { output } = this;
    if (labels) output.text(`s${labels.find((label) => label.value === value)?.name ?? value} `);
    else if (width === 1) output.digits(value, 2);
    else output.text('b').digits(value, 2).text(' ');
    output.text(code).text('\n');
  }

  /** Writes the time, and the clock's edges on the way to it. */
  private moveTo(clock: number): void {
    for (let at = this.writtenAt ?? clock; at < clock; ) {
      at = this.hasClock ? at + 1 : clock;
      if (this.hasClock) this.writeTime(at - 0.5).text(CLOCK_FALLS);
      this.writeTime(at).text(this.hasClock ? CLOCK_RISES : '');
    }
    this.writtenAt = clock;
  }

  private writeTime(clocks: number): Output {
    return this.output
      .text('#')
      .digits(clocks * this.options.nanosecondsPerClock, 10)
      .text('\n');
  }
}

/** The probe's line of the header. Probes of one source share a variable. */
function declare(probe: Probe, sources: readonly string[], variables: Map<string, Variable>): string {
  const { path, source, width, isRegister, labels } = probe;
  const name = path.slice(path.lastIndexOf('.') + 1);
  if (source === undefined) return `$var wire 1 ${CLOCK_CODE} ${name} $end\n`;
  const key = labels ? path : source;
  const code = variables.get(key)?.code ?? codeOf(variables.size + 1);
  variables.set(key, { code, word: sources.indexOf(source), width, labels });
  if (labels) return `$var string 1 ${code} ${name} $end\n`;
  return `$var ${isRegister ? 'reg' : 'wire'} ${width} ${code} ${name}${width > 1 ? ` [${width - 1}:0]` : ''} $end\n`;
}

/** In base 94, the printable characters. */
function codeOf(index: number): string {
  return (index >= 94 ? codeOf(Math.floor(index / 94)) : '') + String.fromCharCode(33 + (index % 94));
}

function scope(name: string, declarations: readonly { path: string; text: string }[]): string {
  const own = declarations.filter(({ path }) => !path.includes('.')).map(({ text }) => text);
  const names = new Set(declarations.flatMap(({ path }) => (path.includes('.') ? path.split('.', 1) : [])));
  const children = [...names].map((child) => {
    const inside = declarations.filter(({ path }) => path.startsWith(`${child}.`));
    return scope(
      child,
      inside.map(({ path, text }) => ({ path: path.slice(child.length + 1), text })),
    );
  });
  return `$scope module ${name} $end\n${own.join('')}${children.join('')}$upscope $end\n`;
}
