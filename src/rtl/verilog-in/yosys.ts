// Runs Yosys, which is loaded when it is first needed.
import type { Tree } from '@yowasp/yosys';
import { withBufferedOutput } from './buffered-output.ts';
import { withMemoryLimit } from './memory-limit.ts';
import { problemAt, VERILOG_LIMITS, type VerilogProblem } from './problem.ts';

export interface YosysRun {
  /** Its warnings and its error. */
  readonly log: string;
  /** What the script wrote, unless it failed. */
  readonly output?: string;
  /** It could not be fetched, or it ran out of memory, stack or time. */
  readonly failure?: VerilogProblem;
}

export type Yosys = typeof runYosys;

/** A word that is too wide for its memory gets a warning each time. */
const LONGEST_LOG = 1 << 22;

function treeOf(files: ReadonlyMap<string, string>): Tree {
  const root: Tree = Object.create(null);
  for (const [path, text] of files) {
    const names = path.split('/').filter((name) => !/^\.{0,2}$/.test(name));
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (typeof folder[name] !== 'object') folder[name] = Object.create(null);
      folder = folder[name] as Tree;
    }
    folder[names.at(-1) ?? ''] = text;
  }
  return root;
}

/** A netlist comes in thousands of pieces, which are decoded together. */
class TextSink {
  private bytes = new Uint8Array(1 << 16);
  private length = 0;

  constructor(private readonly longest = Number.POSITIVE_INFINITY) {}

  get text(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }

  readonly write = (piece: Uint8Array | null): void => {
    if (!piece) return;
    if (this.length + piece.length > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + piece.length));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.set(piece, this.length);
    this.length += piece.length;
    if (this.length <= this.longest) return;
    this.bytes.copyWithin(this.longest / 4, this.length - this.longest / 4, this.length);
    this.length = this.longest / 2;
  };
}

type Package = typeof import('@yowasp/yosys');
let loading: Promise<Package> | undefined;

async function load(): Promise<Package> {
  const yosys = await import('@yowasp/yosys');
  await withMemoryLimit(VERILOG_LIMITS.megabytes, () => yosys.runYosys());
  return yosys;
}

/** For a caller that has other work to do meanwhile. A failure is told by the run. */
export function preloadYosys(): void {
  loading ??= load();
  loading.catch(() => undefined);
}

/** It does not yield while it works, so whoever must be able to stop it runs it in a worker. */
export async function runYosys(script: readonly string[], files: ReadonlyMap<string, string>): Promise<YosysRun> {
  let yosys: Package;
  try {
    loading ??= load();
    yosys = await loading;
  } catch (error) {
    loading = undefined;
    return { log: String(error), failure: problemAt('yosysMissing', {}) };
  }
  const [said, written] = [new TextSink(LONGEST_LOG), new TextSink()];
  try {
    const options = { stdout: written.write, stderr: said.write, decodeASCII: false };
    await withBufferedOutput(() => yosys.runYosys(['-q', '-p', script.join('; ')], treeOf(files), options));
    return { log: said.text, output: written.text };
  } catch (error) {
    return error instanceof yosys.Exit
      ? { log: said.text }
      : { log: `${said.text}\n${error}`, failure: problemAt('yosysExhausted', {}, VERILOG_LIMITS.megabytes) };
  }
}
