// Finds the registers that may hold a state: those that take only constants.

import { definedArmsOf } from '../../rtl/yosys/arms.ts';
import { nearestTo } from '../../rtl/yosys/names.ts';
import { bitsIn, type Cell, type NetBit, numberIn } from '../../rtl/yosys/netlist.ts';
import { areSame, isConstant, isMux, type NetIndex, type Nets, valueOfBits } from './net-index.ts';

export interface StateRegister {
  readonly cell: Cell;
  /** Its name in the module that sets it. */
  readonly path: string;
  readonly bits: readonly NetBit[];
  /** Its other names, and those of the wires that its next value passes through. */
  readonly aliases: readonly string[];
  /** The muxes' selects on the way to it. */
  readonly selects: ReadonlySet<NetBit>;
  /** It is also stepped or shifted, or some bit is set by gates, which suits only some kinds of machine. */
  readonly isStepped: boolean;
  readonly hasGates: boolean;
  /** A wire on the way to it that some branch leaves unset. */
  readonly latches: readonly Cell[];
}

export const MOST_STATE_BITS = 32;
const GATE = /^\$(logic_(and|or|not)|and|or|not|reduce_(or|bool|and))$/;

export function stateRegistersOf(index: NetIndex): StateRegister[] {
  return Object.entries(index.netlist.cells).flatMap(([name, cell]) => {
    const { Q } = cell.connections;
    if ((cell.type !== '$dff' && cell.type !== '$adff') || Q.length > MOST_STATE_BITS) return [];
    const paths = index.pathsOf(Q);
    const path = nearestTo({ name }, paths);
    const sources = path === undefined ? undefined : sourcesOf(cell, index);
    if (path === undefined || !sources) return [];
    const { wires, ...rest } = sources;
    return [{ cell, path, bits: Q, aliases: [...new Set([...paths, ...wires])], ...rest }];
  });
}

function sourcesOf(
  { connections: { D, Q } }: Cell,
  index: NetIndex,
): (Pick<StateRegister, 'selects' | 'isStepped' | 'hasGates' | 'latches'> & { wires: string[] }) | undefined {
  const [selects, latches, wires] = [new Set<NetBit>(), new Set<Cell>(), new Set<string>()];
  let [isStepped, hasGates] = [false, false];
  const isOwn = (bits: readonly NetBit[]): boolean => bits.every((net, at) => net === (Q[at] ?? '0'));
  const nets = new Set<NetBit>();
  const places = new Map<NetBit, number>();
  const reach = (net: NetBit, place: number): void => {
    // A bit that comes from another of the register's own is a shift.
    if (Q.includes(net) && net !== Q[place]) isStepped = true;
    nets.add(net);
    places.set(net, place);
  };
  for (const [place, net] of D.entries()) reach(net, place);
  for (const net of nets) {
    const place = places.get(net) ?? 0;
    if (typeof net === 'string' || Q.includes(net)) continue;
    const { cell, at } = index.driverOf(net) ?? {};
    if (!cell || at === undefined) return undefined;
    const { A, B } = cell.connections;
    if (isMux(cell)) {
      const { arms, otherwise } = definedArmsOf(cell.connections);
      for (const { select, bits } of arms) {
        selects.add(select);
        reach(bits[at], place);
      }
      reach(otherwise[at], place);
    } else if (cell.type === '$dlatch') {
      latches.add(cell);
      reach(cell.connections.D[at], place);
    } else if (/^\$(add|sub)$/.test(cell.type) && isOwn(A) && isConstant(B)) isStepped = true;
    else if (GATE.test(cell.type)) hasGates = true;
    else return undefined;
  }
  for (const net of nets) {
    for (const { path, wire } of index.namesOf(net)) {
      const isNext = wire.bits.length === Q.length && wire.bits.every((bit) => nets.has(bit) || isConstant([bit]));
      if (isNext && !hasGates) wires.add(path);
    }
  }
  return { selects, isStepped, hasGates, latches: [...latches], wires: [...wires, ...index.pathsOf(D)] };
}

/** How many of its values the muxes on the way to it test for by themselves, as the arms of a `case` do. */
export function valuesTestedOf({ selects, bits }: StateRegister, index: NetIndex): number {
  const tests = [...selects].flatMap((select) => index.driverOf(select)?.cell ?? []);
  const values = tests.flatMap(({ type, connections: { A, B = [] } }) =>
    (type === '$eq' || type === '$logic_not') && areSame(A.slice(0, bits.length), bits) && isConstant(B)
      ? [valueOfBits(B)]
      : [],
  );
  return new Set(values).size;
}

/** A test that comes before all others, whatever the state: it is a reset or an enable while its net has this level. */
export interface Gate {
  readonly net: NetBit;
  readonly level: boolean;
  /** What a reset loads. */
  readonly code?: number;
}

/** The resets and enables in their order, and what is loaded when they let it. */
export function gatesOf(
  { cell, bits: own }: StateRegister,
  index: NetIndex,
  dependents: Nets,
): { gates: Gate[]; next: readonly NetBit[] } {
  const gates: Gate[] = [];
  if (cell.type === '$adff') {
    const code = Number(valueOfBits(bitsIn(cell, 'ARST_VALUE')));
    gates.push({ net: cell.connections.ARST[0], level: numberIn(cell, 'ARST_POLARITY') === 1, code });
  }
  for (let next = cell.connections.D; ; ) {
    const mux = index.driverOf(next[0])?.cell;
    if (!mux || !isMux(mux) || !areSame(mux.connections.Y, next)) return { gates, next };
    const { arms, otherwise } = definedArmsOf(mux.connections);
    if (arms.length === 0) {
      next = otherwise;
      continue;
    }
    const [{ select, bits }] = arms;
    const sides = [otherwise, bits];
    const fixed = sides.findIndex((side) => isConstant(side) || areSame(side, own));
    const rest = sides[1 - fixed];
    if (arms.length > 1 || fixed < 0 || dependents.has(select) || !dependents.has(rest[0]) || areSame(rest, own))
      return { gates, next };
    const code = isConstant(sides[fixed]) ? Number(valueOfBits(sides[fixed])) : undefined;
    const isAnotherReset = code !== undefined && gates.some((gate) => gate.code !== undefined && gate.code !== code);
    if (isAnotherReset) return { gates, next };
    gates.push({ net: select, level: (fixed === 1) === (code !== undefined), code });
    next = rest;
  }
}
