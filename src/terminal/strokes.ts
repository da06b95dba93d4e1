// Keys for a game in real time, as https://sw.kovidgoyal.net/kitty/keyboard-protocol/ reports them.

export interface Stroke {
  readonly kind: 'stroke';
  /** A character without Shift, or such as `left` or `space`. In a layout that is not Latin, it is the place. */
  readonly name: string;
  /** What a US keyboard has there. It is the name, unless the terminal says otherwise. */
  readonly place: string;
  /** No release will follow a key that was `typed`: it came as plain text. */
  readonly phase: 'press' | 'repeat' | 'release' | 'typed';
  /** Shift and the locks do not count. `other` is Alt, Super and the like, with or without Ctrl. */
  readonly chord?: 'ctrl' | 'other';
}

const FLAG = { unambiguous: 1, releases: 2, places: 4, everyKey: 8 } as const;
const WANTED = FLAG.unambiguous | FLAG.releases | FLAG.places | FLAG.everyKey;
/** The query comes second, so that its answer has the flags that were granted. Other terminals ignore all three. */
export const KITTY_KEYS = { push: `\x1b[>${WANTED}u`, query: '\x1b[?u', pop: '\x1b[<u' } as const;

const MODIFIER = { shift: 1, ctrl: 4, capsLock: 64, numLock: 128 } as const;
const PHASES = ['press', 'repeat', 'release'] as const;
const PRIVATE_USE = { first: 57_344, last: 63_743 } as const;
const KEYPAD_ZERO = 57_399;
const BY_CODE: Readonly<Record<number, string>> = {
  9: 'tab',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
  57414: 'enter',
  57417: 'left',
  57418: 'right',
  57419: 'up',
  57420: 'down',
  57441: 'shift',
  57447: 'shift',
  ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [KEYPAD_ZERO + digit, String(digit)])),
};

export const reportsReleases = (flags: number): boolean => (flags & FLAG.releases) !== 0;

/** Caps Lock makes no difference, and nor do the full-width forms of an input method. */
export function typed(text: string): Stroke {
  const name = text.normalize('NFKC').toLowerCase().replace(' ', 'space');
  return { kind: 'stroke', name, place: name, phase: 'typed' };
}

function nameOfCode(code: number): string | undefined {
  const isCharacter = code > 32 && code <= 0x10ffff && (code < PRIVATE_USE.first || code > PRIVATE_USE.last);
  return BY_CODE[code] ?? (isCharacter ? String.fromCodePoint(code).toLowerCase() : undefined);
}

/**
 * Reads `[code:shifted:place;modifiers:phase u`. An arrow or a function key has the same fields before another last
 * character, and the caller gives its name.
 */
export function readStroke(sequence: string, functionKey?: string): Stroke | undefined {
  const fields = sequence.slice(1, -1).split(';');
  const [[code, , placeCode], [modifiers, phase] = []] = fields.map((field) => field.split(':').map(Number));
  const own = sequence.endsWith('u') ? nameOfCode(code) : functionKey;
  const place = nameOfCode(placeCode) ?? own;
  if (!place) return undefined;
  const held = ((modifiers || 1) - 1) & ~(MODIFIER.shift | MODIFIER.capsLock | MODIFIER.numLock);
  return {
    kind: 'stroke',
    name: own && /^[!-~]+$/.test(own) ? own : place,
    place,
    phase: PHASES[phase - 1] ?? 'press',
    ...(held !== 0 && { chord: held === MODIFIER.ctrl ? 'ctrl' : 'other' }),
  };
}
