import { flatten } from '../../rtl/flatten.ts';
import { fits } from '../../rtl/netlist.ts';
import { probesOf } from '../../rtl/vcd/probes.ts';
import { zedboard } from '../boards/xilinx-tops.ts';
import { pathsNamed, type ValueFormat } from '../rig/values.ts';
import type { Trigger } from './triggers.ts';

export interface SignalInfo extends ValueFormat {
  readonly path: string;
  /** The signal that holds its value. None for the clock. */
  readonly source?: string;
  readonly about: string;
}

const circuit = flatten(zedboard);
const nets = new Map(circuit.nets.map((net) => [net.name, net]));

export const PROBES = probesOf(circuit);

/** Everything that can be watched, by path. A port has the names of values that its source has. */
export const SIGNALS: ReadonlyMap<string, SignalInfo> = new Map(
  PROBES.filter(({ labels }) => !labels).map(({ path, source, width }) => {
    const [net, holder] = [nets.get(path), nets.get(source ?? '')];
    const labels = net?.labels ?? holder?.labels;
    const about = net?.about || (holder?.about ?? '');
    return [path, { path, source, width, isBcd: source?.endsWith('_tally.digits'), labels, about }];
  }),
);

/** Whether the circuit has the signal, and the signal can take the value. */
export function canFire({ path, when }: Trigger): boolean {
  const signal = SIGNALS.get(path);
  return signal?.source !== undefined && (typeof when === 'string' || fits(when, signal.width));
}

export type Radix = 'name' | 'hex' | 'decimal' | 'binary';

export function writeValue({ width, labels, isBcd }: SignalInfo, value: number, radix: Radix): string {
  if (radix === 'binary') return value.toString(2).padStart(width, '0');
  if (radix === 'decimal') return value.toString(isBcd ? 16 : 10);
  const name = radix === 'name' ? labels?.find((label) => label.value === value)?.name : undefined;
  const hex = value.toString(16).toUpperCase();
  return name ?? hex.padStart(Math.ceil(width / 4), '0');
}

/** The signals that a typed name may mean. Ports that pass one signal on count once. */
export function findSignals(text: string): SignalInfo[] {
  const found = pathsNamed([...SIGNALS.keys()], text).flatMap((path) => SIGNALS.get(path) ?? []);
  const holderOf = ({ path, source }: SignalInfo): string => source ?? path;
  return [...new Set(found.map(holderOf))].map((holder) => {
    const ports = found.filter((signal) => holderOf(signal) === holder);
    // The port that is nearest to where the value is made.
    const module = holder.split('.').slice(0, 2).join('.');
    return ports.find(({ path }) => path === holder) ?? ports.find(({ path }) => path.startsWith(module)) ?? ports[0];
  });
}
