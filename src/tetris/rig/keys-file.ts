// A script of presses, one a line: `TIME_MS BUTTON [HOLD_MS]`. `#` starts a comment.
import { BUTTON_NAMES, CLOCKS_PER_MS, type Press } from './buttons.ts';

export const MAX_KEYS_BYTES = 4_000_000;
/** A day. */
export const MAX_MS = 86_400_000;
const DEFAULT_HOLD_MS = 20;

export interface KeysError {
  readonly code: 'bad-time' | 'no-button' | 'bad-button' | 'bad-hold' | 'extra' | 'decimal-comma';
  readonly line: number;
  /** The text at fault. */
  readonly found: string;
}

export type ParsedKeys =
  { readonly ok: true; readonly value: Press[] } | { readonly ok: false; readonly error: KeysError };

/** Milliseconds as clocks, or undefined for anything but a number from 0 to `MAX_MS`. */
export function parseMs(text: string): number | undefined {
  const number = /^(\+?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)(?:ms)?$/i.exec(text)?.[1];
  return number !== undefined && Number(number) <= MAX_MS ? Math.round(Number(number) * CLOCKS_PER_MS) : undefined;
}

/** Windows tools write UTF-16, with a byte-order mark or without. Only comments can be anything but ASCII. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function parsePress(content: string): Press | Omit<KeysError, 'line'> {
  const ambiguous = /\d{1,12},\d{1,12}/.exec(content);
  if (ambiguous) return { code: 'decimal-comma', found: ambiguous[0] };
  const [time, name, holdText = `${DEFAULT_HOLD_MS}`, extra] = content.split(/[\s,;]+/).filter(Boolean);
  const [at, hold] = [parseMs(time), parseMs(holdText)];
  const button = BUTTON_NAMES.find((candidate) => candidate === name?.toLowerCase());
  if (at === undefined) return { code: 'bad-time', found: time };
  if (name === undefined) return { code: 'no-button', found: time };
  if (!button) return { code: 'bad-button', found: name };
  if (!hold) return { code: 'bad-hold', found: holdText };
  return extra === undefined ? { button, at, hold } : { code: 'extra', found: extra };
}

export function parseKeys(bytes: Uint8Array): ParsedKeys {
  // NFKC turns what a Chinese input method types into ASCII. The rest are invisible, or DOS's end of file.
  const text = decode(bytes)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\x1a', '')
    .replaceAll('。', '.');
  const presses: Press[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [content] = line.split('#', 1);
    if (/^[\s,;]*$/.test(content)) continue;
    const press = parsePress(content);
    if ('code' in press) return { ok: false, error: { ...press, line: index + 1 } };
    presses.push(press);
  }
  return { ok: true, value: presses };
}
