// Ways to walk a netlist: from a net to what drives it, to what reads it, and to its names.
import {
  type Cell,
  isAuthors,
  type NetBit,
  tableOfNets,
  type Vector,
  type YosysNetlist,
} from '../../rtl/yosys/netlist.ts';
import { Readers } from '../../rtl/yosys/readers.ts';

export interface Driver {
  readonly cell: Cell;
  /** Which of the cell's output bits. */
  readonly at: number;
}

export interface NetName {
  readonly path: string;
  readonly wire: Vector;
  readonly at: number;
}

export const isFlop = ({ type }: Cell): boolean => /^\$(a?l?dff|dffsr)$/.test(type);
export const isMux = ({ type }: Cell): boolean => type === '$mux' || type === '$pmux';
export const isConstant = (bits: readonly NetBit[]): boolean => bits.every((net) => typeof net === 'string');
export const areSame = (a: readonly NetBit[], b: readonly NetBit[]): boolean =>
  a.length === b.length && a.every((net, at) => net === b[at]);
export const scopeOf = (path: string): string => path.slice(0, path.lastIndexOf('.') + 1);

/** An `x` is 0, as in the simulator. */
export const valueOfBits = (bits: readonly NetBit[]): bigint =>
  bits.reduceRight((value, net) => 2n * value + BigInt(net === '1'), 0n);

const outputsOf = ({ connections: { Y, Q, RD_DATA, out } }: Cell): readonly NetBit[] => Y ?? Q ?? RD_DATA ?? out ?? [];

export type Nets = Pick<ReadonlySet<NetBit>, 'has'>;

export class NetIndex {
  private readonly drivers: (Driver | undefined)[];
  private readonly readers: Readers;
  private readonly followers = new Map<Cell, ReadonlySet<Cell>>();
  private readonly names = new Map<NetBit, NetName[]>();

  constructor(readonly netlist: YosysNetlist) {
    this.drivers = tableOfNets(netlist);
    this.readers = new Readers(netlist, (cell, port) => !isFlop(cell) && cell.connections[port] !== outputsOf(cell));
    for (const cell of Object.values(netlist.cells)) {
      outputsOf(cell).forEach((net, at) => {
        if (typeof net === 'number') this.drivers[net] = { cell, at };
      });
    }
    for (const [path, wire] of Object.entries(netlist.netnames)) {
      if (!isAuthors(path)) continue;
      for (const [at, net] of wire.bits.entries())
        if (typeof net === 'number' && !this.names.get(net)?.push({ path, wire, at }))
          this.names.set(net, [{ path, wire, at }]);
    }
  }

  driverOf(net: NetBit): Driver | undefined {
    return typeof net === 'number' ? this.drivers[net] : undefined;
  }

  isInput(net: NetBit): boolean {
    return Object.values(this.netlist.ports).some(
      ({ direction, bits }) => direction !== 'output' && bits.includes(net),
    );
  }

  namesOf(net: NetBit): readonly NetName[] {
    return this.names.get(net) ?? [];
  }

  /** The wires that are exactly these nets. */
  pathsOf(bits: readonly NetBit[]): string[] {
    const names = this.namesOf(bits.find((net) => typeof net === 'number') ?? 'x');
    return [...new Set(names.filter(({ wire }) => areSame(wire.bits, bits)).map(({ path }) => path))];
  }

  /** These nets, and all that follow from them within a clock. */
  downstreamOf(bits: readonly NetBit[]): Nets {
    const isReached = new Uint8Array(this.drivers.length);
    const reach = (nets: readonly NetBit[]): void => {
      for (const net of nets) if (typeof net === 'number') isReached[net] = 1;
    };
    reach(bits);
    const cells = this.readers.of(bits);
    for (const cell of cells) {
      reach(outputsOf(cell));
      const followers = this.followers.get(cell) ?? this.readers.of(outputsOf(cell));
      this.followers.set(cell, followers);
      for (const follower of followers) cells.add(follower);
    }
    return { has: (net) => typeof net === 'number' && isReached[net] === 1 };
  }
}
