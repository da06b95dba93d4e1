// What the netlist shows that its author would want to know.
import { nearestTo } from '../yosys/names.ts';
import {
  type Cell,
  isAuthors,
  type NetBit,
  numberIn,
  tableOfNets,
  type Values,
  type YosysNetlist,
} from '../yosys/netlist.ts';
import { type Place, placeOf, writePlace } from '../yosys/problem.ts';
import type { Notes } from './draft.ts';
import { MODEL_MARK } from './listing.ts';
import { netsOf } from './marked.ts';
import { type VerilogProblem, warningAt } from './problem.ts';

const isInModel = (attributes: Values): boolean => attributes.src?.startsWith(MODEL_MARK) === true;
const lastName = (path: string): string => path.slice(path.lastIndexOf('.') + 1).replace(/^\\|\[\d+\]$/g, '');

export function warningsAbout(netlist: YosysNetlist, { loads }: Notes): VerilogProblem[] {
  const cells = Object.values(netlist.cells);
  const ports = Object.values(netlist.ports);
  const drivers = tableOfNets<Cell>(netlist);
  for (const cell of cells) for (const net of netsOf(cell, true)) if (typeof net === 'number') drivers[net] = cell;
  const isLive = new Uint8Array(drivers.length);
  const liveCells = new Set<Cell>();
  const reach = (nets: readonly NetBit[]): void => {
    for (const net of nets) {
      if (typeof net !== 'number' || isLive[net]) continue;
      isLive[net] = 1;
      if (drivers[net]) liveCells.add(drivers[net]);
    }
  };
  for (const { direction, bits } of ports) if (direction !== 'input') reach(bits);
  for (const cell of liveCells) reach(netsOf(cell, false));
  const named = Object.entries(netlist.netnames).filter(([path]) => isAuthors(path));
  const warnings: VerilogProblem[] = [];
  const latches = new Map<string, [Place, Set<string>]>();
  for (const { type, connections, attributes } of liveCells) {
    if (type !== '$dlatch') continue;
    const { file } = placeOf(attributes);
    const paths = named.filter(([, { bits }]) => bits.includes(connections.Q[0]));
    const own = paths.filter(([, net]) => placeOf(net.attributes).file === file).map(([path]) => path);
    const path = own.reduce(
      (a, b) => (b.split('.').length > a.split('.').length ? b : a),
      nearestTo(undefined, own) ?? '',
    );
    const key = writePlace(placeOf(attributes));
    if (path && file && !isInModel(attributes))
      latches.set(key, [placeOf(attributes), (latches.get(key)?.[1] ?? new Set<string>()).add(lastName(path))]);
  }
  for (const [place, names] of latches.values())
    warnings.push(warningAt('inferredLatch', place, [...names].sort().join(', ')));
  const pins = new Set(ports.flatMap(({ direction, bits }) => (direction === 'output' ? [] : bits)));
  const outputs = new Set(ports.flatMap(({ bits }) => bits));
  const told = new Set<NetBit>();
  for (const [path, { bits, attributes }] of named.toSorted(([a], [b]) => a.split('.').length - b.split('.').length)) {
    const isFloating = bits.every(
      (net) => typeof net === 'number' && !drivers[net] && !pins.has(net) && !told.has(net),
    );
    if (
      !isFloating ||
      path.endsWith(']') ||
      !placeOf(attributes).file ||
      isInModel(attributes) ||
      !bits.some((net) => isLive[net as number] && !outputs.has(net))
    )
      continue;
    for (const net of bits) told.add(net);
    warnings.push(warningAt('neverDriven', placeOf(attributes), lastName(path)));
  }
  for (const { memory, path, words, place } of loads) {
    const sizes = cells
      .filter(
        ({ parameters, attributes }) =>
          lastName(parameters.MEMID ?? '') === memory && placeOf(attributes).file === place.file,
      )
      .map((cell) => numberIn(cell, 'SIZE'));
    if (sizes.length > 0 && Math.max(...sizes) < words)
      warnings.push(warningAt('memoryFileTooLong', place, path, words, memory, Math.max(...sizes)));
  }
  return warnings;
}
