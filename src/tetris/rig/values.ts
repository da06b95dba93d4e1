// Signals' names and values as people type them.
import type { Label } from '../../rtl/netlist.ts';

export interface ValueFormat {
  readonly width: number;
  readonly labels?: readonly Label[];
  /** Four bits for each decimal digit, so that 10 is typed for what is stored as 0x10. */
  readonly isBcd?: boolean;
}

const RADIX_OF: Readonly<Record<string, number | undefined>> = { x: 16, h: 16, b: 2, d: 10 };

/** A name such as `S_hold`, or a number written as 12, 0xC, 0b1100 or 4'hC. Undefined if the signal cannot have it. */
export function parseValue({ width, labels, isBcd }: ValueFormat, text: string): number | undefined {
  const typed = text.normalize('NFKC').trim().toLowerCase();
  const label = labels?.find(({ name }) => name.toLowerCase() === typed);
  if (label) return label.value;
  const [, prefix, base, digits] = /^(?:0([xb])|\d*'([hbd]))?([\da-f]+)$/.exec(typed.replaceAll('_', '')) ?? [];
  const radix = RADIX_OF[prefix ?? base];
  if (!digits || [...digits].some((digit) => Number.parseInt(digit, 16) >= (radix ?? 10))) return undefined;
  const value = Number.parseInt(digits, radix ?? (isBcd ? 16 : 10));
  return value < 2 ** width ? value : undefined;
}

/** The paths that a typed name may mean: itself, or else those that end in it, in its own letter case if any do. */
export function pathsNamed(paths: readonly string[], text: string): string[] {
  const typed = text.normalize('NFKC').trim();
  if (paths.includes(typed)) return [typed];
  const ending = (fold: (name: string) => string): string[] =>
    paths.filter((path) => fold(`.${path}`).endsWith(fold(`.${typed}`)));
  const sameCase = ending((name) => name);
  return sameCase.length > 0 ? sameCase : ending((name) => name.toLowerCase());
}
