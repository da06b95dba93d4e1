import { flatten } from '../../rtl/flatten.ts';
import type { Label } from '../../rtl/netlist.ts';
import { probesOf } from '../../rtl/vcd/probes.ts';
import { zedboard } from '../boards/xilinx-tops.ts';

export interface SignalInfo {
  readonly path: string;
  /** The signal that holds its value. None for the clock. */
  readonly source?: string;
  readonly width: number;
  readonly labels?: readonly Label[];
  readonly about: string;
}

const circuit = flatten(zedboard);
const nets = new Map(circuit.nets.map((net) => [net.name, net]));

export const PROBES = probesOf(circuit);

/** Everything that can be watched, by path. A port has the names of values that its source has. */
export const SIGNALS: ReadonlyMap<string, SignalInfo> = new Map(
  PROBES.filter(({ labels }) => !labels).map(({ path, source, width }) => {
    const [net, holder] = [nets.get(path), nets.get(source ?? '')];
    return [
      path,
      { path, source, width, labels: net?.labels ?? holder?.labels, about: net?.about || (holder?.about ?? '') },
    ];
  }),
);

export type Radix = 'name' | 'hex' | 'decimal' | 'binary';

export function writeValue({ width, labels }: SignalInfo, value: number, radix: Radix): string {
  if (radix === 'binary') return value.toString(2).padStart(width, '0');
  if (radix === 'decimal') return String(value);
  const name = radix === 'name' ? labels?.find((label) => label.value === value)?.name : undefined;
  return (
    name ??
    value
      .toString(16)
      .toUpperCase()
      .padStart(Math.ceil(width / 4), '0')
  );
}

const RADIX_OF: Readonly<Record<string, number | undefined>> = { x: 16, h: 16, b: 2 };

/** A name such as `S_hold`, or a number written as 12, 0xC, 0b1100 or 4'hC. Undefined if the signal cannot have it. */
export function parseValue({ width, labels }: SignalInfo, text: string): number | undefined {
  const typed = text.normalize('NFKC').trim().toLowerCase();
  const label = labels?.find(({ name }) => name.toLowerCase() === typed);
  if (label) return label.value;
  const [, prefix, base, digits] = /^(?:0([xb])|\d*'([hbd]))?([\da-f]+)$/.exec(typed.replaceAll('_', '')) ?? [];
  const radix = RADIX_OF[prefix ?? base] ?? 10;
  if (!digits || [...digits].some((digit) => Number.parseInt(digit, 16) >= radix)) return undefined;
  const value = Number.parseInt(digits, radix);
  return value < 2 ** width ? value : undefined;
}

/** The signals that a typed name may mean: a whole path, or else the end of one. Ports of one signal count once. */
export function findSignals(text: string): SignalInfo[] {
  const typed = text.normalize('NFKC').trim();
  const exact = SIGNALS.get(typed);
  if (exact) return [exact];
  const ending = (fold: (name: string) => string): SignalInfo[] =>
    [...SIGNALS.values()].filter(({ path }) => fold(`.${path}`).endsWith(fold(`.${typed}`)));
  const sameCase = ending((name) => name);
  const found = sameCase.length > 0 ? sameCase : ending((name) => name.toLowerCase());
  const holders = new Set(found.map(({ path, source }) => source ?? path));
  return [...holders].flatMap((path) => SIGNALS.get(path) ?? []);
}
