import type { BoardModel } from '../../fpga/sim/model.ts';
import { unlistedWords, vcdRecorder } from '../../fpga/sim/vcd.ts';
import { type Probe, selectProbes } from '../../rtl/vcd/probes.ts';
import type { VcdRecorder } from '../../rtl/vcd/recorder.ts';
import { fpgaText } from '../../text/fpga/command.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { CommandError, EXIT } from '../errors.ts';
import { OutputFile } from '../output.ts';

/** Times are in milliseconds. */
export interface WaveformOptions {
  readonly ms: number;
  readonly vcd?: string;
  readonly vcdFrom?: number;
  readonly vcdTo?: number;
  readonly vcdSignals?: readonly string[];
}

/** Times are in clocks. */
export interface WaveformFile {
  readonly from: number;
  readonly to: number;
  readonly recorder: VcdRecorder;
  finish(): void;
}

export const clocksIn = (ms: number, hz: number): number => Math.round(ms * (hz / 1000));

/** Checks the `--vcd` flags, and opens the file if one is asked for. */
export function openWaveform(
  model: BoardModel,
  options: WaveformOptions,
  language: Language,
): WaveformFile | undefined {
  const text = fpgaText[language].sim;
  const { ms, vcd, vcdFrom, vcdTo, vcdSignals } = options;
  if (vcd === undefined) {
    if ((vcdFrom ?? vcdTo ?? vcdSignals) !== undefined) throw new CommandError(text.needsVcd, EXIT.badInput);
    return undefined;
  }
  const [from, to] = [vcdFrom ?? 0, Math.min(vcdTo ?? ms, ms)].map((time) => clocksIn(time, model.clockHz));
  if (from >= to) throw new CommandError(text.emptyWindow, EXIT.badInput);

  const probes = probesNamed(model, vcdSignals ?? ['*'], language);
  const file = new OutputFile(vcd, language);
  const recorder = vcdRecorder(model, probes, (piece) => file.write(piece));
  const finish = (): void => {
    recorder.finish();
    file.finish();
  };
  return { from, to, recorder, finish };
}

function probesNamed(model: BoardModel, paths: readonly string[], language: Language): Probe[] {
  const { circuit, probes: listed } = model;
  // A path copied from a viewer starts with the top module, and ends with a range of bits.
  const top = `${circuit.name}.`;
  const readingsOf = (path: string): string[] =>
    [path, path === circuit.name ? '*' : path.startsWith(top) ? path.slice(top.length) : path].flatMap((each) => [
      each,
      each.replace(/\[\d+:0\]$/, ''),
    ]);
  const probes = [...listed, ...unlistedWords(model, [...new Set(paths.flatMap(readingsOf))])];
  const patterns = paths.map((path) => {
    const readings = readingsOf(path);
    return readings.find((reading) => selectProbes(probes, [reading]).ok) ?? readings[readings.length - 1];
  });
  const chosen = selectProbes(probes, patterns);
  if (chosen.ok) return chosen.value;
  const { pattern, suggestion } = chosen.error;
  const memory = circuit.memories.get(pattern);
  const example = listed.find(({ path, isRegister }) => isRegister && path.includes('.')) ?? listed.at(-1);
  throw new CommandError(
    fpgaText[language].sim.noSuchSignal(
      printable(pattern),
      memory ? `${pattern}[${memory.first}]` : suggestion,
      example?.path ?? '*',
    ),
    EXIT.badInput,
  );
}
