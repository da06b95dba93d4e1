import { type Expr, type Instance, isSignal, type Module, type Net } from '../netlist.ts';
import { expressionsOfProcess, subexpressions } from '../walk.ts';

/** Where a signal starts or ends: at an instance, at one of the module's ports, or in the module's own logic. */
export type End = Readonly<{ kind: 'instance' | 'port'; name: string } | { kind: 'logic' }>;

export interface Connection {
  readonly name: string;
  readonly width: number;
  readonly from: End;
  readonly to: readonly End[];
}

interface Structure {
  readonly instances: readonly Instance[];
  /** In the order of the module's nets. Parameters, and wires that nothing reads, are left out. */
  readonly connections: readonly Connection[];
}

const LOGIC: End = { kind: 'logic' };

/** A module's instances, and the signals between them, its ports and its own logic. */
export function structureOf(module: Module): Structure {
  const instances = module.processes.filter((process) => process.kind === 'instance');
  const sources = new Map<Net, End>();
  for (const net of module.nets) if (net.port === 'input') sources.set(net, { kind: 'port', name: net.name });
  for (const { name, outputs } of instances) {
    for (const wire of outputs.values()) sources.set(wire, { kind: 'instance', name });
  }

  const connections = new Map<string, Connection & { readonly order: number }>();
  const connect = (net: Net, end: End, { name, width } = net): void => {
    const from = sources.get(net) ?? LOGIC;
    if (from === LOGIC && end === LOGIC) return;
    const key = `${from === LOGIC ? from.kind : 'net'} ${name} ${width}`;
    const to = new Set([...(connections.get(key)?.to ?? []), end]);
    connections.set(key, { name, width, from, to: [...to], order: module.nets.indexOf(net) });
  };

  for (const process of module.processes) {
    if (process.kind !== 'instance') {
      for (const net of signalsIn(expressionsOfProcess(process))) connect(net, LOGIC);
      continue;
    }
    const end: End = { kind: 'instance', name: process.name };
    for (const [port, value] of process.inputs) {
      for (const net of signalsIn(subexpressions(value))) {
        // A part of one of the module's own nets has no name but that of the input that it feeds.
        connect(net, end, sources.has(net) || value.op === 'net' ? net : port);
      }
    }
  }
  for (const net of module.nets) if (net.port === 'output') connect(net, { kind: 'port', name: net.name });

  const sorted = [...connections.values()].sort((a, b) => a.order - b.order);
  return { instances, connections: sorted.map(({ order, ...connection }) => connection) };
}

function signalsIn(parts: readonly Expr[]): Net[] {
  return parts.flatMap((part) => ('net' in part && isSignal(part.net) ? [part.net] : []));
}
