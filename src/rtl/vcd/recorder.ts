// Value change dumps, by IEEE 1364. The names of states are string variables, which GTKWave added to the format.
import type { Overrides } from '../flatten.ts';
import type { Module } from '../netlist.ts';
import { Simulator, type Snapshot, type Trace } from '../sim/simulator.ts';
import type { Probe } from './probes.ts';

export interface RecorderOptions {
  readonly probes: readonly Probe[];
  /** An even number, so that the clock can fall half way. */
  readonly nanosecondsPerClock: number;
  readonly parameters?: Overrides;
  /** Takes the text, piece by piece. */
  readonly write: (text: string) => void;
}

interface Variable {
  readonly code: string;
  /** Its place among the watched words. */
  readonly word: number;
  readonly line: (value: number) => string;
}

const CLOCK_CODE = '!';
const FLUSH_LENGTH = 1 << 16;

/**
 * Records stretches of another simulator's run, by running them again from snapshots. Watching signals keeps their
 * logic awake, so this way the rest of the run is at full speed.
 */
export class VcdRecorder {
  private readonly simulator: Simulator;
  private readonly words: number;
  private readonly variables = new Map<string, Variable>();
  private readonly hasClock: boolean;
  /** Each word's value in the dump so far. */
  private readonly shown: Float64Array;
  /** The latest record, held back since a change of the inputs on the same clock replaces it. */
  private readonly held: Uint32Array;
  private heldAt: number | undefined;
  private writtenAt: number | undefined;
  private text = '';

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
    this.simulator = new Simulator(top, { parameters, watch, onTrace: (trace) => this.receive(trace) });

    const declarations = probes.map((probe) => ({ path: probe.path, text: this.declare(probe, sources) }));
    this.text = `$version Stonefall $end\n$timescale 1ns $end\n${scope(top.name, declarations)}$enddefinitions $end\n`;
  }

  /** Each stretch must start where the last one ended. */
  record(start: Snapshot, clocks: number): void {
    this.simulator.restore(start);
    this.simulator.run(clocks);
  }

  finish(): void {
    this.writeHeld();
    this.moveTo(this.simulator.clocks);
    this.options.write(this.text);
  }

  private declare({ path, source, width, isRegister, labels }: Probe, sources: readonly string[]): string {
    const name = path.slice(path.lastIndexOf('.') + 1);
    if (source === undefined) return `$var wire 1 ${CLOCK_CODE} ${name} $end\n`;
    const key = labels ? path : source;
    const code = this.variables.get(key)?.code ?? codeOf(this.variables.size + 1);
    const line = (value: number): string => {
      if (labels) return `s${labels.find((label) => label.value === value)?.name ?? value} ${code}\n`;
      return width === 1 ? `${value}${code}\n` : `b${value.toString(2)} ${code}\n`;
    };
    this.variables.set(key, { code, word: sources.indexOf(source), line });
    if (labels) return `$var string 1 ${code} ${name} $end\n`;
    return `$var ${isRegister ? 'reg' : 'wire'} ${width} ${code} ${name}${width > 1 ? ` [${width - 1}:0]` : ''} $end\n`;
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
    const { held, shown, heldAt } = this;
    if (heldAt === undefined) return;
    let changes = '';
    for (const { word, line } of this.variables.values()) if (held[word] !== shown[word]) changes += line(held[word]);
    shown.set(held);
    if (this.writtenAt === undefined) {
      const clock = this.hasClock ? `1${CLOCK_CODE}\n` : '';
      this.text += `#${heldAt * this.options.nanosecondsPerClock}\n$dumpvars\n${clock}${changes}$end\n`;
      this.writtenAt = heldAt;
    } else if (changes) {
      this.moveTo(heldAt);
      this.text += changes;
    }
  }

  /** Writes the time, and the clock's edges on the way to it. */
  private moveTo(clock: number): void {
    const period = this.options.nanosecondsPerClock;
    for (let at = this.writtenAt ?? clock; at < clock; ) {
      at = this.hasClock ? at + 1 : clock;
      const time = at * period;
      this.text += this.hasClock ? `#${time - period / 2}\n0${CLOCK_CODE}\n#${time}\n1${CLOCK_CODE}\n` : `#${time}\n`;
      if (this.text.length > FLUSH_LENGTH) {
        this.options.write(this.text);
        this.text = '';
      }
    }
    this.writtenAt = clock;
  }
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
