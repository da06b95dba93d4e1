// Apart from the boards themselves, since loading those builds the circuit.

export const XILINX_NAMES = ['zedboard', 'basys3'] as const;
export const ICE40_NAMES = ['icebreaker', 'goboard'] as const;
export const BOARD_NAMES = [...XILINX_NAMES, ...ICE40_NAMES] as const;
export type Ice40Name = (typeof ICE40_NAMES)[number];
export type BoardName = (typeof BOARD_NAMES)[number];

/** What the ZedBoard's jumper J18 can give the buttons and switches, in volts. The first is Digilent's default. */
export const BANK_VOLTAGES = ['1.8', '2.5', '3.3'] as const;
export type BankVoltage = (typeof BANK_VOLTAGES)[number];
