// What a netlist does with its inputs: which are clocks, and at what level one resets.
import { litSegments, SEGMENTS } from '../../devices/seven-segment.ts';
import { bitsIn, type Cell, type NetBit, numberIn, OSCILLATOR, type YosysNetlist } from '../../rtl/yosys/netlist.ts';
import { Readers } from '../../rtl/yosys/readers.ts';
import type { Level } from '../boards/board.ts';

/** A clock may pass through these on its way to a register. */
const GATES = /^\$(_BUF_|not|logic_not|and|or|xor|logic_and|logic_or|pos|mux|tribuf)$/;
const OUTPUTS = ['Y', 'Q', 'out', 'RD_DATA'];

export interface SegmentCoding {
  readonly isAFirst: boolean;
  readonly activeLevel: Level;
}

export class Evidence {
  private readonly readers: Readers;
  private readonly cells: readonly Cell[];
  private readonly registerBits: number;

  constructor(netlist: YosysNetlist) {
    this.cells = Object.values(netlist.cells);
    this.readers = new Readers(netlist, (_, port) => !OUTPUTS.includes(port));
    this.registerBits = this.cells.reduce((sum, { connections }) => sum + (connections.Q?.length ?? 0), 0);
  }

  /** How many bits of registers it clocks, through any gates, PLLs and dividers. */
  clocked(net: NetBit): number {
    const nets = new Set([net]);
    const reached = new Set<Cell>();
    for (const clock of nets) {
      for (const cell of this.readers.of([clock])) {
        const { CLK = [], WR_CLK = [], Y, Q = [], out } = cell.connections;
        const isClocked = [...CLK, ...WR_CLK].includes(clock);
        if (isClocked) reached.add(cell);
        const isGate = GATES.test(cell.type) && Y.length === 1;
        for (const next of isClocked ? Q : isGate ? Y : cell.type === OSCILLATOR.type ? (out ?? []) : [])
          nets.add(next);
      }
    }
    return [...reached].reduce((sum, { connections }) => sum + (connections.Q?.length ?? 1), 0);
  }

  /** The level at which it holds clearly more registers still than at the other, and the share of them all that is. */
  resetOf(net: NetBit): { readonly level: Level; readonly share: number } | undefined {
    const [low, high] = [this.heldBy(net, '0'), this.heldBy(net, '1')];
    const [most, least] = [Math.max(low, high), Math.min(low, high)];
    return most > 2 * least ? { level: high > low ? 1 : 0, share: (most - least) / this.registerBits } : undefined;
  }

  /** How a table of seven-segment digits is written, if the netlist has one. */
  segmentCoding(): SegmentCoding | undefined {
    const patterns = new Set<string>();
    for (const cell of this.cells) {
      const width = numberIn(cell, 'WIDTH');
      if (width !== 7 && width !== 8) continue;
      for (const bits of [cell.connections.A ?? [], cell.connections.B ?? [], bitsIn(cell, 'INIT').slice(0, 256)]) {
        for (let at = 0; at < bits.length; at += width)
          for (const from of [at, at + width - 7]) patterns.add(bits.slice(from, from + 7).join(''));
      }
    }
    const codings = [true, false].flatMap((isAFirst) =>
      ([0, 1] as const).map((activeLevel) => ({ isAFirst, activeLevel })),
    );
    const digitsIn = ({ isAFirst, activeLevel }: SegmentCoding): number =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => {
        const levels = SEGMENTS.map((segment) =>
          litSegments(digit).includes(segment) ? activeLevel : 1 - activeLevel,
        );
        return patterns.has((isAFirst ? levels : levels.reverse()).join(''));
      }).length;
    const [best] = codings.sort((a, b) => digitsIn(b) - digitsIn(a));
    return digitsIn(best) >= 7 ? best : undefined;
  }

  /** How many bits of registers come to a fixed value while it stays at this level. */
  private heldBy(input: NetBit, level: NetBit): number {
    const known = new Map([[input, level]]);
    const levelOf = (net: NetBit): NetBit | undefined => (typeof net === 'number' ? known.get(net) : net);
    let held = 0;
    const waiting = this.readers.of([input]);
    for (const cell of waiting) {
      waiting.delete(cell);
      const { Y, Q } = cell.connections;
      const settled: NetBit[] = [];
      for (const [at, value] of impliedBy(cell, levelOf).entries()) {
        const net = (Y ?? Q)[at];
        if (value === undefined || known.has(net)) continue;
        known.set(net, value);
        settled.push(net);
      }
      if (Q) held += settled.length;
      for (const reader of this.readers.of(settled)) waiting.add(reader);
    }
    return held;
  }
}

type Known = NetBit | undefined;

const not = (level: Known): Known => (level === '0' ? '1' : level === '1' ? '0' : undefined);
const any = (levels: readonly Known[]): Known =>
  levels.includes('1') ? '1' : levels.every((level) => level === '0') ? '0' : undefined;
const all = (levels: readonly Known[]): Known => not(any(levels.map(not)));

/** Those bits of a cell's output that follow from the inputs that are known. */
function impliedBy(cell: Cell, levelOf: (net: NetBit) => Known): readonly Known[] {
  const [a, b, d] = ['A', 'B', 'D'].map((port) => (cell.connections[port] ?? []).map(levelOf));
  const isActive = (port: string): boolean =>
    levelOf(cell.connections[port][0]) === `${numberIn(cell, `${port}_POLARITY`)}`;
  const isEqual = (): Known =>
    all(a.map((level, at) => (b[at] === '1' ? level : b[at] === '0' || at >= b.length ? not(level) : undefined)));
  const width = (cell.connections.Y ?? cell.connections.Q ?? []).length;
  const implied = (): readonly Known[] => {
    switch (cell.type) {
      case '$not':
        return a.map(not);
      case '$logic_not':
        return [not(any(a))];
      case '$reduce_or':
      case '$reduce_bool':
        return [any(a)];
      case '$and':
      case '$or':
        return a.map((level, at) => (cell.type === '$or' ? any : all)([level, b[at]]));
      case '$logic_and':
      case '$logic_or':
        return [(cell.type === '$logic_or' ? any : all)([any(a), any(b)])];
      case '$eq':
        return [isEqual()];
      case '$ne':
        return [not(isEqual())];
      case '$mux': {
        const select = levelOf(cell.connections.S[0]);
        return select === '1' ? b : select === '0' ? a : [];
      }
      case '$adff':
        return isActive('ARST') ? bitsIn(cell, 'ARST_VALUE') : d;
      case '$aldff':
        return isActive('ALOAD') ? d.map(() => 'x') : d;
      default:
        return cell.type === '$dff' ? d : [];
    }
  };
  return implied().slice(0, width);
}
