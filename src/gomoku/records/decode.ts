import { ENCODINGS, encodingNamed } from './encodings.ts';
import { MAX_PREAMBLE } from './limits.ts';
import { plausibility } from './plausibility.ts';

interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** Whether every byte made sense. */
  readonly isClean: boolean;
}

const SAMPLE_BYTES = 4096;
/** Enough to settle a close call, and too little to save a declaration that is plainly wrong. */
const TRUST_IN_DECLARATION = 0.25;
const DECLARATION = /\bCA\s*\[([\w -]{1,30})\]|\bencoding\s*=\s*["']([\w-]{1,30})/i;

/** A chosen encoding wins. Then come a byte-order mark, UTF-16 without one, strict UTF-8, and the likeliest other. */
export function decode(bytes: Uint8Array, chosen?: string): Decoded {
  const wide = wideEncoding(bytes);
  // "UTF-16" does not say which byte comes first.
  const known = chosen?.startsWith('utf-16') ? (wide ?? chosen) : (chosen ?? wide);
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const body = hasMark ? bytes.subarray(3) : bytes;
  const clean = decodeStrictly(body, known ?? 'utf-8');
  if (clean) return clean;
  const encoding = known ?? likeliestEncoding(body);
  return decodeStrictly(body, encoding) ?? { text: new TextDecoder(encoding).decode(body), encoding, isClean: false };
}

/** For bytes that cannot be UTF-16. */
export function narrowEncoding(bytes: Uint8Array): string {
  return decodeStrictly(bytes, 'utf-8') ? 'utf-8' : likeliestEncoding(bytes);
}

function decodeStrictly(bytes: Uint8Array, encoding: string): Decoded | undefined {
  try {
    return { text: new TextDecoder(encoding, { fatal: true }).decode(bytes), encoding, isClean: true };
  } catch {
    return undefined;
  }
}

/** In UTF-16, every other byte of ASCII is zero, and no other text has zeros but as padding. */
function wideEncoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const length = Math.min(bytes.length, SAMPLE_BYTES);
  let lead = 0;
  for (let at = 0; at + 1 < length; at += 2) lead += Number(bytes[at + 1] === 0) - Number(bytes[at] === 0);
  if (Math.abs(lead) < Math.max(2, length / 40)) return undefined;
  return lead > 0 ? 'utf-16le' : 'utf-16be';
}

function likeliestEncoding(bytes: Uint8Array): string {
  const [, sgfLabel, xmlLabel] = DECLARATION.exec(new TextDecoder().decode(bytes.subarray(0, MAX_PREAMBLE))) ?? [];
  const declared = encodingNamed(sgfLabel ?? xmlLabel ?? '');
  const sample = sampleOf(bytes);
  const score = (encoding: string): number =>
    plausibility(sample, encoding) + (encoding === declared ? TRUST_IN_DECLARATION : 0);
  return [...ENCODINGS, ...(declared ? [declared] : [])]
    .filter((encoding) => !encoding.startsWith('utf-16'))
    .map((encoding) => ({ encoding, score: score(encoding) }))
    .reduce((best, next) => (next.score > best.score ? next : best)).encoding;
}

/** The first stretches that are not ASCII, with a byte on either side: a neighbour, or the end of a character. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  for (let at = 0; at < bytes.length && sample.length < 2 * SAMPLE_BYTES; at++) {
    if (bytes[at] >= 0x80 || bytes[at - 1] >= 0x80 || bytes[at + 1] >= 0x80) sample.push(Math.max(bytes[at], 0x20));
    else if (sample.length >= SAMPLE_BYTES) break;
    else if (sample.at(-1) !== 0x20) sample.push(0x20);
  }
  return Uint8Array.from(sample);
}
