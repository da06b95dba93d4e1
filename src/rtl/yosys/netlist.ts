// The JSON that Yosys's `write_json` makes of a flattened design.

/** The number of a net of one bit, or a constant. */
export type NetBit = number | '0' | '1' | 'x' | 'z';
/** A number is a string of binary digits, the highest first. */
export type Values = Readonly<Record<string, string | undefined>>;
export type Direction = 'input' | 'output' | 'inout';

/** The lowest bit comes first. `offset` is the least index, and `upto` is 1 for a range such as `[0:7]`. */
export interface Vector {
  readonly bits: readonly NetBit[];
  readonly offset?: number;
  readonly upto?: number;
  readonly signed?: number;
}

export interface Cell {
  readonly type: string;
  readonly parameters: Values;
  readonly attributes: Values;
  /** Absent where the module is unknown. */
  readonly port_directions?: Readonly<Record<string, Direction>>;
  readonly connections: Readonly<Record<string, readonly NetBit[]>>;
}

export interface YosysNetlist {
  readonly name: string;
  readonly ports: Readonly<Record<string, Vector & { readonly direction: Direction }>>;
  readonly cells: Readonly<Record<string, Cell>>;
  readonly netnames: Readonly<Record<string, Vector & { readonly attributes: Values }>>;
}

/**
 * What a design has been through before it is read here. Nothing is optimised, so that every register keeps its name
 * and its coding. A memory's ports have no registers merged into them.
 */
export const PASSES = [
  // Without a buffer, `assign pin = 1'bz` would make the pin a constant for all that read it.
  'insbuf i:* o:* %i',
  'setattr -set keep 1 t:$_BUF_',
  'proc',
  'flatten -noscopeinfo',
  'memory_collect',
  'setattr -set keep 1 w:\\* w:*$* %d',
  'opt_clean',
];

/** The only black box. It makes a clock of MULTIPLY / DIVIDE times the rate of `in`, late by PHASE thousandths of a degree. */
export const OSCILLATOR = {
  type: 'stonefall_oscillator',
  verilog: `(* blackbox *) module stonefall_oscillator #(parameter MULTIPLY = 1, DIVIDE = 1, PHASE = 0) (input in, output out);
endmodule\n`,
} as const;

export function numberIn({ parameters }: Cell, name: string, otherwise = 0): number {
  const digits = parameters[name];
  return digits === undefined ? otherwise : Number.parseInt(digits.slice(-32).replace(/[^1]/g, '0'), 2) | 0;
}

export function bitsIn({ parameters }: Cell, name: string): NetBit[] {
  return [...(parameters[name] ?? '')].reverse() as NetBit[];
}

/** A place for each net, by its number. A design may have millions, which would make a `Map` slow. */
export function tableOfNets<Item>({ netnames }: YosysNetlist): (Item | undefined)[] {
  let last = 0;
  for (const { bits } of Object.values(netnames))
    for (const net of bits) if (typeof net === 'number' && net > last) last = net;
  return new Array(last + 1).fill(undefined);
}

/** The index by which its author knows a vector's bit. */
export function indexOf({ bits, offset = 0, upto }: Vector, bit: number): number {
  return offset + (upto ? bits.length - 1 - bit : bit);
}

/** Yosys puts `$` in the names that it makes up. */
export const isAuthors = (name: string): boolean => !name.includes('$');
