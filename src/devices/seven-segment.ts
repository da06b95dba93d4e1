/** Clockwise from the top bar, then g in the middle. */
export const SEGMENTS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'] as const;
export type Segment = (typeof SEGMENTS)[number];

/** For the digits 0 to 9, with segment a in bit 0. */
const PATTERNS = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

export function litSegments(digit: number): Segment[] {
  if (!(digit in PATTERNS)) throw new RangeError(`A seven-segment digit shows 0 to 9, not ${digit}`);
  return SEGMENTS.filter((_, bit) => (PATTERNS[digit] >> bit) & 1);
}

const POINT = 0x80;
const CAPITALS = [0x77, 0x39, 0x79, 0x71, 0x76, 0x38, 0x73, 0x3e];
const SMALL_LETTERS = [0x7c, 0x58, 0x5e, 0x74, 0x54, 0x5c, 0x50, 0x78, 0x1c, 0x6e];
/** The ten digits, other shapes of 7 and 9, and then the letters and signs that programs show. */
const SHAPES = [...PATTERNS, 0x27, 0x67, ...CAPITALS, ...SMALL_LETTERS, 0x40, 0x08, 0];
const SIGNS = '012345678979ACEFHLPUbcdhnortuy-_ ';

/** How a pattern reads, with its point in bit 7. A shape that is no known sign is `?`. */
export function readDigit(pattern: number): string {
  return (SIGNS[SHAPES.indexOf(pattern & ~POINT)] ?? '?') + (pattern & POINT ? '.' : '');
}
