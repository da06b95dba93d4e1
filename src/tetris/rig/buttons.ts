export const BUTTON_NAMES = ['up', 'down', 'left', 'right', 'start'] as const;
export type ButtonName = (typeof BUTTON_NAMES)[number];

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
