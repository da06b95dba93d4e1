// A whole game as a list of presses, so that any simulator can play it blind.
import type { Overrides } from '../../rtl/flatten.ts';
import type { ButtonName, Press } from '../rig/buttons.ts';
import { CLOCKS_PER_TICK } from '../rig/clock.ts';
import { readGame } from '../rig/registers.ts';
import { Rig } from '../rig/rig.ts';
import { planPiece } from './bot.ts';

export interface ScriptedGame {
  readonly parameters: Overrides;
  readonly presses: readonly Press[];
  readonly clocks: number;
}

/** Longer than a lock, a clear and a wipe together. */
const SETTLING_CLOCKS = 800;

/** A bot clears this many rows, and then drops its pieces unsteered until the game is over. */
export function scriptGame(parameters: Overrides, rows: number, clocksAfter = 0): ScriptedGame {
  const rig = new Rig(parameters);
  const { simulator } = rig;
  const hold = CLOCKS_PER_TICK * simulator.get('SAMPLE_TICKS');
  const presses: Press[] = [];
  const press = (button: ButtonName): void => {
    presses.push({ button, at: simulator.clocks, hold });
    rig.tape.script(presses.slice(-1));
    rig.run(2 * hold + SETTLING_CLOCKS);
  };

  press('start');
  for (let game = readGame(simulator); game.piece; game = readGame(simulator)) {
    const plan = game.rowCount < rows ? planPiece(game, false) : [];
    for (const move of plan) if (move !== 'down') press(move === 'rotate' ? 'up' : move);
    while (String(readGame(simulator).matrix) === String(game.matrix)) press('down');
  }
  const ending = rig.summary();
  if (ending.rows < rows || ending.state !== 'S_idle') throw new Error(`The bot ended at ${JSON.stringify(ending)}`);
  return { parameters, presses, clocks: simulator.clocks + clocksAfter };
}

/** Each change of a button, in order of time. */
export function edgesOf(presses: readonly Press[]): [clock: number, port: string, level: number][] {
  return presses.flatMap(({ button, at, hold }) => [
    [at, `btn_${button}`, 1],
    [at + hold, `btn_${button}`, 0],
  ]);
}
