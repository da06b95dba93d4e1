// The wires that run between the modules, each described once.
import { input, output, outputRegister, parameter } from '../../rtl/index.ts';
import { FALL_SECONDS } from '../rules/constants.ts';

export const TICK_HZ = 25_000_000;

export const TICK = { tick: input(1, 'the 25 MHz pixel tick: nothing steps without it') };
export const TICK_AND_RESET = { ...TICK, rst: input(1, 'high resets') };

const SAMPLE_SECONDS = 0.005;

/** The two periods, as parameters, for a tick of this rate. */
export function timersAt(tickHz: number) {
  const [sample, fall] = [SAMPLE_SECONDS, FALL_SECONDS[0]].map((seconds) => Math.round(seconds * tickHz));
  return {
    SAMPLE_TICKS: parameter(20, sample, 'ticks between samples of the buttons, below 2^20: 5 ms'),
    FALL_TICKS: parameter(23, fall, 'ticks between falls at speed 00, even and below 2^23: 0.25 s'),
  };
}

export const { SAMPLE_TICKS, FALL_TICKS } = timersAt(TICK_HZ);

export const BUTTONS = {
  btn_up: input(1, 'rotate; each button is high while pressed'),
  btn_down: input(1, 'one row down'),
  btn_left: input(1, 'one column left'),
  btn_right: input(1, 'one column right'),
  btn_start: input(1, 'start a game'),
};

export const SPEED = input(2, 'fall period: 00 0.25 s, 01 0.5 s, 10 1 s, 11 0.125 s');

/** Each move's bit in `opcode`, `pending` and `take`. */
export const MOVE_BIT = { right: 3, left: 2, down: 1, rotate: 0 } as const;

/** From the control unit to the datapath. */
export const COMMANDS = {
  idle: output(1, 'no game is running'),
  new_game: output(1, 'zero the counts'),
  gen_random: output(1, 'spawn a piece'),
  hold: output(1, 'low only in S_hold; high stops the fall timer'),
  move: output(1, 'test whether the move fits'),
  shift: output(1, 'apply the move or the fall'),
  move_down: output(1, 'test whether one row down fits'),
  remove_1: output(1, 'write the piece into R'),
  remove_2: output(1, 'clear full rows'),
  isdie: output(1, 'test row 3'),
  stop: output(1, 'wipe the board'),
  auto_down: outputRegister(1, 'the timer caused this fall'),
  opcode: outputRegister(4, 'the press in hand: right, left, down, rotate'),
};

/** From the datapath to the control unit. */
export const STATUS = {
  READY: output(1, 'the board has been wiped since the last reset'),
  SCAN_FINISH: output(1, 'move, move_down, remove_1 or isdie is done, and its answer is valid'),
  MOVE_ABLE: output(1, 'the move fits'),
  DOWN_ABLE: output(1, 'one row down fits'),
  SHIFT_FINISH: output(1, 'the piece has moved'),
  REMOVE_2_FINISH: output(1, 'all four rows are dealt with'),
  DIE_TRUE: output(1, 'row 3 is not empty'),
  STOP_FINISH: output(1, 'the last row is being wiped'),
};

export const vgaPins = (colourBits: number) => ({
  vga_r: outputRegister(colourBits, 'red; all colours are 0 outside the visible area'),
  vga_g: outputRegister(colourBits, 'green'),
  vga_b: outputRegister(colourBits, 'blue'),
  vga_hs: outputRegister(1, 'horizontal sync, active low', 1),
  vga_vs: outputRegister(1, 'vertical sync, active low', 1),
});
