// A netlist's cells as _parts_: pieces that each read some nets and drive others.
import { type Cell, type NetBit, numberIn, OSCILLATOR, type YosysNetlist } from './netlist.ts';

export interface Part {
  readonly name: string;
  readonly cell: Cell;
  /** Its cell's, or else `$read` for a memory's read port, or `$bus` for a net that has several drivers or a pin. */
  readonly type: string;
  readonly inputs: Readonly<Record<string, readonly NetBit[]>>;
  readonly outputs: NetBit[];
  /** Of its cell's result, so many low bits are not among its outputs. */
  readonly skipped: number;
}

/** What these drive does not follow at once from what they read. */
export const STATEFUL = new Set(['$dff', '$adff', '$aldff', '$dffsr', '$dlatch', '$mem_v2', OSCILLATOR.type]);
/** They have no effect on a chip. */
const IGNORED = new Set([
  '$print',
  '$check',
  '$assert',
  '$assume',
  '$cover',
  '$scopeinfo',
  '$specify2',
  '$specify3',
  '$specrule',
]);
const BITWISE = new Set(['$not', '$pos', '$buf', '$and', '$or', '$xor', '$xnor']);
/** No bit of their result depends on a higher one. */
const RIPPLING = new Set(['$add', '$sub', '$neg', '$mul']);

export const netsReadBy = ({ inputs }: Part): NetBit[] => ([] as NetBit[]).concat(...Object.values(inputs));

export function partsOf({ cells }: YosysNetlist): Part[] {
  return Object.entries(cells).flatMap(([name, cell]): Part[] => {
    const { type, connections, port_directions: directions } = cell;
    if (IGNORED.has(type)) return [];
    if (type === '$mem_v2') return memoryParts(name, cell);
    // A choice among one, so that it passes a `z` on as a mux does.
    if (type === '$_BUF_')
      return [
        {
          name,
          cell,
          type: '$pmux',
          inputs: { A: connections.A, B: [], S: [] },
          outputs: [...connections.Y],
          skipped: 0,
        },
      ];
    const ports = Object.entries(connections);
    const inputs = Object.fromEntries(ports.filter(([port]) => directions?.[port] !== 'output'));
    const outputs = ([] as NetBit[]).concat(
      ...ports.map(([port, bits]) => (directions?.[port] === 'output' ? bits : [])),
    );
    return [{ name, cell, type, inputs, outputs, skipped: 0 }];
  });
}

/** The memory itself, which has the write ports, and then each read port. */
function memoryParts(name: string, cell: Cell): Part[] {
  const { RD_ADDR, RD_DATA, WR_CLK, WR_EN, WR_ADDR, WR_DATA } = cell.connections;
  const [width, addressWidth] = [numberIn(cell, 'WIDTH'), numberIn(cell, 'ABITS')];
  const reads = Array.from({ length: numberIn(cell, 'RD_PORTS') }, (_, port) => ({
    type: '$read',
    inputs: { ADDR: RD_ADDR.slice(port * addressWidth, (port + 1) * addressWidth) },
    outputs: RD_DATA.slice(port * width, (port + 1) * width),
  }));
  const itself = { type: cell.type, inputs: { WR_CLK, WR_EN, WR_ADDR, WR_DATA }, outputs: [] };
  return [itself, ...reads].map((part) => ({ name, cell, skipped: 0, ...part }));
}

export function extended(bits: readonly NetBit[], width: number, isSigned: boolean): NetBit[] {
  const fill = (isSigned ? bits.at(-1) : undefined) ?? '0';
  return bits.slice(0, width).concat(new Array(Math.max(0, width - bits.length)).fill(fill));
}

export const isSigned = (cell: Cell): boolean =>
  numberIn(cell, 'A_SIGNED') !== 0 && numberIn(cell, 'B_SIGNED', 1) !== 0;

/** A part for each of its bits, which reads only what that bit depends on. */
export function bitByBit(part: Part): Part[] {
  const { type, inputs, outputs, cell } = part;
  const width = outputs.length;
  const operands = Object.entries(inputs).map(([port, bits]) => [port, extended(bits, width, isSigned(cell))] as const);
  const inputsOf = (bit: number): Part['inputs'] | undefined => {
    if (BITWISE.has(type)) return Object.fromEntries(operands.map(([port, bits]) => [port, [bits[bit]]]));
    if (RIPPLING.has(type)) return Object.fromEntries(operands.map(([port, bits]) => [port, bits.slice(0, bit + 1)]));
    if (type !== '$mux' && type !== '$pmux') return undefined;
    return { A: [inputs.A[bit]], B: inputs.S.map((_, arm) => inputs.B[arm * width + bit]), S: inputs.S };
  };
  if (width < 2 || !inputsOf(0)) return [part];
  return outputs.map((output, bit) => ({
    ...part,
    inputs: inputsOf(bit) as Part['inputs'],
    outputs: [output],
    skipped: RIPPLING.has(type) ? bit : 0,
  }));
}
