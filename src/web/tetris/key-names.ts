import { signal } from '@preact/signals';
import { isPad } from './bindings.ts';

const ARROWS: Readonly<Record<string, string | undefined>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};
/** In the order of the standard gamepad. */
const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3', '↑', '↓', '←', '→'];

/** What is printed on each key of this keyboard, as far as we know. */
const printed = signal<ReadonlyMap<string, string>>(new Map());

type WithLayout = { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
(navigator as WithLayout).keyboard?.getLayoutMap().then(
  (layout) => (printed.value = new Map(layout)),
  () => undefined,
);

/** Few browsers tell their layout, but each press gives a key of it away. */
export function learnKey({ code, key, shiftKey }: KeyboardEvent): void {
  const isPrinted = /^\S$/u.test(key) && !shiftKey && !code.startsWith('Numpad');
  if (isPrinted && printed.peek().get(code) !== key.toLowerCase())
    printed.value = new Map(printed.peek()).set(code, key.toLowerCase());
}

export function nameOfKey(code: string): string {
  if (isPad(code)) return PAD_BUTTONS[Number(code.slice(3))] ?? code;
  const plain = code.replace(/^(Key|Digit)/, '').replace(/^(Shift)(L|R)\w+/, '$2 $1');
  return ARROWS[code] ?? printed.value.get(code)?.toUpperCase() ?? plain;
}
