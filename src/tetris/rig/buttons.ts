export const BUTTON_NAMES = ['up', 'down', 'left', 'right', 'start'] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

/** The simulated board's clock is 100 MHz. */
export const CLOCKS_PER_MS = 100_000;
export const CLOCKS_PER_TICK = 4;

/** Times are in clocks from power-on. */
export interface Press {
  readonly button: ButtonName;
  readonly at: number;
  readonly hold: number;
}

/** Gives an input, a parameter, a register or a word of memory a value. */
export interface Setting {
  readonly at: number;
  readonly path: string;
  readonly value: number;
}

export type Script = readonly (Press | Setting)[];
