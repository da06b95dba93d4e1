import { setImmediate } from 'node:timers/promises';
import { encode } from 'fast-png';
import { faultsOf, SCREEN } from '../devices/vga-timing.ts';
import { CLOCKS_PER_MS, type Script } from '../tetris/rig/buttons.ts';
import { MAX_KEYS_BYTES, parseKeys } from '../tetris/rig/keys-file.ts';
import { Rig } from '../tetris/rig/rig.ts';
import { type FindSettable, settablesOf } from '../tetris/rig/settable.ts';
import { fpgaText } from '../text/fpga.ts';
import type { Language } from '../text/language.ts';
import { CommandError, EXIT } from './errors.ts';
import { haveFileInCommon, isStandardOutput, OutputFile, printable, readInput } from './files.ts';
import { openWaveform, type Waveform, type WaveformOptions } from './fpga-waveform.ts';
import { exitOnSignals, showProgress } from './process.ts';

interface SimOptions extends WaveformOptions {
  readonly keys?: string;
  readonly png?: string;
  readonly json?: boolean;
}

/** Between stretches the progress is redrawn and Ctrl-C is heard. */
const STRETCH = 100 * CLOCKS_PER_MS;
const RECORDED_STRETCH = CLOCKS_PER_MS;

export async function simulate(options: SimOptions, language: Language): Promise<void> {
  const text = fpgaText[language].sim;
  const outputs = [options.png, options.vcd];
  if (haveFileInCommon([options.keys === '-' ? undefined : options.keys, ...outputs]))
    throw new CommandError(text.sameFile, EXIT.badInput);
  const rig = new Rig();
  const script =
    options.keys === undefined ? [] : await readKeys(options.keys, settablesOf(rig.simulator.circuit), language);
  exitOnSignals();
  const png = options.png === undefined ? undefined : new OutputFile(options.png, language);

  rig.tape.script(script);
  const waveform = openWaveform(rig.simulator.circuit, options, language);
  const started = performance.now();
  await runShowingProgress(rig, options.clocks, waveform, text.progress);
  const mhz = options.clocks / (performance.now() - started) / 1000;

  const { frames, picture, timing } = rig.monitor;
  const faults = faultsOf(timing).map((quantity) => text.faults[quantity](Number(timing[quantity]?.toFixed(2))));
  const lost = faults.length > 0 ? text.outOfRange(faults) : undefined;
  if (png && frames === 0) throw new CommandError(lost ?? text.noFrame, EXIT.badInput);
  if (lost) console.error(lost);
  png?.write(encode({ ...SCREEN, data: picture }));
  waveform?.finish();
  png?.finish();

  const late = script.filter((entry) => 'button' in entry && entry.at >= options.clocks).length;
  if (late > 0 && process.stderr.isTTY) console.error(text.late(late));
  const { state, score, rows } = rig.summary();
  const report = outputs.some(isStandardOutput) ? console.error : console.log;
  if (options.json) {
    const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
    report(
      JSON.stringify({ cycles: options.clocks, frames, mhz: Number(mhz.toPrecision(4)), peakMb, state, score, rows }),
    );
  } else {
    report(text.ran(options.clocks.toLocaleString('en'), frames, mhz.toFixed(1)));
    report(text.ended(state, score, rows));
  }
}

async function readKeys(path: string, find: FindSettable, language: Language): Promise<Script> {
  const text = fpgaText[language];
  const parsed = parseKeys(await readInput(path, MAX_KEYS_BYTES, language), find);
  if (parsed.ok) return parsed.value;
  const { code, line, found } = parsed.error;
  const file = path === '-' ? text.standardInput : path;
  throw new CommandError(text.atLine(file, line, text.keysError[code](printable(found))), EXIT.badInput);
}

async function runShowingProgress(
  rig: Rig,
  clocks: number,
  waveform: Waveform | undefined,
  describe: (done: number, total: number) => string,
): Promise<void> {
  const runTo = async (end: number, stretch: number, recorder?: Waveform['recorder']): Promise<void> => {
    while (rig.clocks < end) {
      showProgress(describe(Math.floor(rig.clocks / CLOCKS_PER_MS), clocks / CLOCKS_PER_MS));
      rig.run(Math.min(stretch, end - rig.clocks), { recorder });
      await setImmediate();
    }
  };
  try {
    if (waveform) {
      await runTo(waveform.from, STRETCH);
      await runTo(waveform.to, RECORDED_STRETCH, waveform.recorder);
    }
    await runTo(clocks, STRETCH);
  } finally {
    showProgress('');
  }
}
