// Finishes, in the netlist, what `mend/resets.ts` and `mend/drivers.ts` marked in the text.
import type { Cell, NetBit, Values, YosysNetlist } from '../yosys/netlist.ts';
import type { Place } from '../yosys/problem.ts';

export const RESET_MARKER = {
  type: 'stonefall_reset',
  verilog: '(* blackbox *) module stonefall_reset (input clock, active, output marked, load); endmodule\n',
} as const;

export const DRIVER_MARKER = {
  type: 'stonefall_driver',
  verilog: '(* blackbox *) module stonefall_driver (input A, output Y); endmodule\n',
} as const;

/** Its value is an index into a draft's `drivers`. */
export const SHARED_ATTRIBUTE = 'stonefall_shared';

type Named = readonly [string, Cell];
const binary = (value: number): string => value.toString(2).padStart(32, '0');
const mapValues = <From, To>(record: Readonly<Record<string, From>>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

export const netsOf = ({ connections, port_directions }: Cell, isOutput: boolean): NetBit[] =>
  // On wide vectors, `flatMap` is many times slower.
  ([] as NetBit[]).concat(
    ...Object.entries(connections).map(([port, bits]) =>
      (port_directions?.[port] === 'output') === isOutput ? bits : [],
    ),
  );

function rebuilt(netlist: YosysNetlist, cells: readonly Named[], aliases: ReadonlyMap<NetBit, NetBit>): YosysNetlist {
  const resolve = (net: NetBit): NetBit => {
    let found = net;
    for (let steps = 0; aliases.has(found) && steps <= aliases.size; steps++) found = aliases.get(found) as NetBit;
    return found;
  };
  const renamed = <Vector extends { bits: readonly NetBit[] }>(vector: Vector): Vector => ({
    ...vector,
    bits: vector.bits.map(resolve),
  });
  return {
    name: netlist.name,
    ports: mapValues(netlist.ports, renamed),
    netnames: mapValues(netlist.netnames, renamed),
    cells: mapValues(Object.fromEntries(cells), (cell) => ({
      ...cell,
      connections: mapValues(cell.connections, (bits) => bits.map(resolve)),
    })),
  };
}

function cellOf(
  type: string,
  parameters: Values,
  attributes: Values,
  inputs: Cell['connections'],
  outputs: Cell['connections'],
): Cell {
  const port_directions = {
    ...mapValues(inputs, () => 'input' as const),
    ...mapValues(outputs, () => 'output' as const),
  };
  return { type, parameters, attributes, port_directions, connections: { ...inputs, ...outputs } };
}

/** A marked register's input chooses, last of all, between its value under the reset and its usual one. */
export function withResets(netlist: YosysNetlist): YosysNetlist {
  const all = Object.entries(netlist.cells);
  const markers = all.filter(([, { type }]) => type === RESET_MARKER.type).map(([, { connections }]) => connections);
  if (markers.length === 0) return netlist;
  const loads = new Map(markers.map(({ marked, load }) => [marked[0], load[0]]));
  const loading = new Set(loads.values());
  const choices = new Map<NetBit, { usual: NetBit; reset: NetBit }>();
  for (const [
    ,
    {
      type,
      connections: { A, B, S, Y },
    },
  ] of all)
    if (type === '$mux' && loading.has(S[0]))
      for (const [at, net] of Y.entries()) choices.set(net, { usual: A[at], reset: B[at] });

  const cells = all.flatMap(([name, cell]): Named[] => {
    const { type, connections, parameters, attributes } = cell;
    const load = type === '$dff' ? loads.get(connections.CLK[0]) : undefined;
    if (load === undefined) return type === RESET_MARKER.type ? [] : [[name, cell]];
    const bits = connections.Q.map((q, at) => ({
      q,
      ...(choices.get(connections.D[at]) ?? { usual: connections.D[at], reset: connections.D[at] }),
    }));
    const kindOf = ({ q, reset }: (typeof bits)[number]): string =>
      reset === q ? '$dff' : typeof reset === 'string' ? '$adff' : '$aldff';
    return [...new Set(bits.map(kindOf))].map((kind) => {
      const own = bits.filter((bit) => kindOf(bit) === kind);
      const values = own.map(({ reset }) => reset);
      const [settings, inputs] = (
        {
          $adff: [{ ARST_POLARITY: '1', ARST_VALUE: values.toReversed().join('') }, { ARST: [load] }],
          $aldff: [{ ALOAD_POLARITY: '1' }, { ALOAD: [load], AD: values }],
        } as Record<string, [Values, Cell['connections']]>
      )[kind] ?? [{}, {}];
      const all = { CLK: connections.CLK, D: own.map(({ usual }) => usual), ...inputs };
      return [
        `${name}${kind}`,
        cellOf(kind, { ...parameters, ...settings, WIDTH: binary(own.length) }, attributes, all, {
          Q: own.map(({ q }) => q),
        }),
      ];
    });
  });
  const aliases = markers.flatMap(
    ({ clock, active, marked, load }) =>
      [
        [marked[0], clock[0]],
        [load[0], active[0]],
      ] as const,
  );
  return rebuilt(netlist, cells, new Map(aliases));
}

/** Whether a constant from outside meets a driver inside, on an input port. */
export const drivesConstant = ({ cells }: YosysNetlist): boolean =>
  Object.values(cells).some(
    ({ type, connections: { A, Y } }) =>
      type === DRIVER_MARKER.type && /^[01]$/.test(String(Y[0])) && typeof Y[0] === 'string' && A[0] !== Y[0],
  );

/** A net's only driver is joined to it. Several stay apart as cells, which the importer judges. */
export function withDrivers(netlist: YosysNetlist, places: readonly (readonly Place[])[]): YosysNetlist {
  const all = Object.entries(netlist.cells);
  const isMarker = ([, { type }]: Named): boolean => type === DRIVER_MARKER.type;
  if (!all.some(isMarker)) return netlist;
  const cells = all.filter((named) => !isMarker(named));
  const pins = Object.values(netlist.ports).flatMap(({ direction, bits }) => (direction === 'output' ? [] : bits));
  const driven = new Set<NetBit>(['0', '1', ...pins, ...cells.flatMap(([, cell]) => netsOf(cell, true))]);
  const markers = new Map<NetBit, Named[]>();
  for (const named of all.filter(isMarker))
    markers.set(named[1].connections.Y[0], [...(markers.get(named[1].connections.Y[0]) ?? []), named]);
  const placesOf = new Map<NetBit, readonly Place[]>();
  for (const { bits, attributes } of Object.values(netlist.netnames)) {
    const found = places[Number.parseInt(attributes[SHARED_ATTRIBUTE] ?? '', 2)] ?? [];
    for (const net of bits) if (found.length > (placesOf.get(net)?.length ?? 0)) placesOf.set(net, found);
  }
  const hasValue = (net: NetBit, seen: readonly NetBit[] = []): boolean =>
    driven.has(net) ||
    (!seen.includes(net) &&
      (markers.get(net) ?? []).some(([, { connections }]) => hasValue(connections.A[0], [...seen, net])));

  const aliases = new Map<NetBit, NetBit>();
  for (const [net, named] of markers) {
    const sources = new Map(
      named
        .map(([name, { connections }]) => [connections.A[0], name] as const)
        .filter(([source]) => source !== net && hasValue(source)),
    );
    if (typeof net === 'string' || sources.size === 0) continue;
    if (sources.size === 1 && !driven.has(net)) aliases.set(net, [...sources.keys()][0]);
    else {
      const [declaration, ...writers] = placesOf.get(net) ?? [];
      for (const [at, [source, name]] of [...sources].entries()) {
        const { file, line } =
          (writers.length === sources.size ? writers[at] : writers.length === 2 ? writers[0] : declaration) ?? {};
        // The importer sees through a multiplexer to a `z` behind it.
        const inputs = { A: [source], B: [source], S: ['0' as const] };
        cells.push([
          name,
          cellOf('$mux', { WIDTH: binary(1) }, file ? { src: `${file}:${line}.1-${line}.1` } : {}, inputs, {
            Y: [net],
          }),
        ]);
      }
    }
  }
  return rebuilt(netlist, cells, aliases);
}
