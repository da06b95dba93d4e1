// A run of any circuit on its board, with the keys that it plays and the files that it leaves.
import { setImmediate } from 'node:timers/promises';
import { encode } from 'fast-png';
import { MAX_KEYS_BYTES, parseKeys } from '../../fpga/sim/keys-file.ts';
import { BoardMachine } from '../../fpga/sim/machine.ts';
import type { BoardModel } from '../../fpga/sim/model.ts';
import { keysOf } from '../../fpga/sim/pins.ts';
import { inputsOf, type Script } from '../../fpga/sim/script.ts';
import { TapePlayer } from '../../lab/tape-player.ts';
import { UnsettledError } from '../../rtl/sim/stepper.ts';
import { fpgaText } from '../../text/fpga/command.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { CommandError, EXIT } from '../errors.ts';
import { readText } from '../files.ts';
import { OutputFile } from '../output.ts';
import { exitOnSignals, showProgress } from '../process.ts';
import { clocksIn, openWaveform, type WaveformFile, type WaveformOptions } from './waveform.ts';

export interface SimOptions extends WaveformOptions {
  readonly keys?: string;
  readonly png?: string;
  readonly json?: boolean;
}

/** `cycles` and `mhz` count the board's clock. */
export interface Figures {
  readonly cycles: number;
  readonly frames: number;
  readonly mhz: number;
  readonly peakMb: number;
}

export interface Run {
  readonly machine: BoardMachine;
  readonly script: Script;
  readonly figures: Figures;
}

/** About so often the run pauses between two stretches, to redraw the progress and to hear Ctrl-C. */
const PAUSE_REAL_MS = 100;
const FIRST_STRETCH = 10_000;
/** A circuit that was idle may at any clock become a thousand times slower. */
const LONGEST_STRETCH = 4_000_000;

/** `whyNoPicture` has nothing to say of a good picture, nor of one that only needs more time. */
export async function runBoard(
  model: BoardModel,
  options: SimOptions,
  whyNoPicture: (machine: BoardMachine) => string | undefined,
  language: Language,
): Promise<Run> {
  const text = fpgaText[language].sim;
  const { keys, ms } = options;
  // All that can be refused comes before the machine, which takes a while to compile.
  const script = keys === undefined ? [] : await readKeys(keys, model, language);
  exitOnSignals();
  const png = options.png === undefined ? undefined : new OutputFile(options.png, language);
  const waveform = openWaveform(model, options, language);

  const machine = new BoardMachine(model);
  const started = performance.now();
  try {
    await runShowingProgress(machine, script, ms, waveform, text.progress);
  } catch (error) {
    // A waveform is wanted most where a run goes wrong, here and where there is no picture.
    if (error instanceof UnsettledError) waveform?.finish();
    throw error;
  }
  const cycles = clocksIn(ms, model.boardHz);
  const mhz = Number((cycles / (performance.now() - started) / 1000).toPrecision(4));

  const { frames, picture, size } = machine.outputs.monitor;
  const why = whyNoPicture(machine);
  waveform?.finish();
  if (png && frames === 0) throw new CommandError(why ?? text.noFrame, EXIT.badInput);
  if (why) console.error(why);
  png?.write(encode({ ...size, data: picture }));
  png?.finish();

  const levels = new Map([...model.switches, ...keysOf(model)].map(({ path, activeLevel }) => [path, activeLevel]));
  const isPress = (entry: Script[number]): boolean => 'button' in entry || levels.get(entry.path) === entry.value;
  const late = script.filter((entry) => isPress(entry) && entry.at >= machine.clocks).length;
  if (late > 0 && process.stderr.isTTY) console.error(text.late(late));
  return {
    machine,
    script,
    figures: { cycles, frames, mhz, peakMb: Math.round(process.resourceUsage().maxRSS / 1024) },
  };
}

export function describeFigures({ cycles, frames, mhz }: Figures, language: Language): string {
  return fpgaText[language].sim.ran(cycles.toLocaleString('en'), frames, mhz.toFixed(1));
}

async function readKeys(path: string, model: BoardModel, language: Language): Promise<Script> {
  const text = fpgaText[language];
  const parsed = parseKeys(await readText(path, MAX_KEYS_BYTES, language), model);
  if (parsed.ok) return parsed.value;
  const { code, line, found } = parsed.error;
  const file = path === '-' ? text.standardInput : path;
  const buttons = model.buttons.map(({ name }) => name).join(', ');
  throw new CommandError(text.atLine(file, line, text.keysError[code](printable(found), buttons)), EXIT.badInput);
}

async function runShowingProgress(
  machine: BoardMachine,
  script: Script,
  ms: number,
  waveform: WaveformFile | undefined,
  describe: (done: number, total: number) => string,
): Promise<void> {
  const { buttons, clockHz } = machine.model;
  const player = new TapePlayer(machine);
  player.tape.schedule(inputsOf(script, buttons));
  const runTo = async (end: number, record?: (clocks: number) => void): Promise<void> => {
    for (let stretch = FIRST_STRETCH; machine.clocks < end; ) {
      showProgress(describe(Math.floor((1000 * machine.clocks) / clockHz), ms));
      const pause = performance.now() + PAUSE_REAL_MS;
      while (machine.clocks < end && performance.now() < pause) {
        const started = performance.now();
        player.run(Math.min(stretch, end - machine.clocks), record);
        const isQuick = performance.now() - started < PAUSE_REAL_MS;
        stretch = isQuick ? Math.min(2 * stretch, LONGEST_STRETCH) : Math.max(stretch >> 1, FIRST_STRETCH);
      }
      await setImmediate();
    }
  };
  try {
    if (waveform) {
      await runTo(waveform.from);
      await runTo(waveform.to, (stretch) => machine.record(waveform.recorder, stretch));
    }
    await runTo(clocksIn(ms, clockHz));
  } finally {
    showProgress('');
  }
}
