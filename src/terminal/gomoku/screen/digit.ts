import { litSegments, SEGMENTS, type Segment } from '../../../devices/seven-segment.ts';
import { isDark, mix } from '../../style.ts';
import type { Painter } from './painter.ts';

/** Each segment's pixels, which are half a cell high. */
const PIXELS = [' aaaa ', 'f    b', 'f    b', 'f    b', ' gggg ', 'e    c', 'e    c', 'e    c', ' dddd '];
const CELLS = [' aaaa ', 'f    b', ' gggg ', 'e    c', ' dddd '];

export const DIGIT = { width: 6, height: 5 } as const;

export function drawDigit(painter: Painter, x: number, y: number, digit: number): void {
  const { look, canvas } = painter;
  const lit = litSegments(digit);
  const { paper = '#000000' } = look.text;
  const ink = isDark(paper) ? '#ff4040' : '#d70000';
  const among = (segments: readonly Segment[], name: string): boolean => segments.includes(name as Segment);
  if (look.isAscii) {
    const stroke = (name: string): string => (!among(lit, name) ? ' ' : 'agd'.includes(name) ? '-' : '|');
    for (const [row, names] of CELLS.entries())
      painter.write(x, y + row, names.replace(/\w/g, stroke), { ink, isBold: true });
    return;
  }
  const pixelsOf = (segments: readonly Segment[]): boolean[][] =>
    PIXELS.map((row) => [...row].map((name) => among(segments, name)));
  // The unlit segments show faintly, as on the real thing, where there are shades enough.
  if (canvas.display.depth >= 8) painter.pixels(x, y, pixelsOf(SEGMENTS), mix(paper, '#808080', 0.2));
  painter.pixels(x, y, pixelsOf(lit), ink);
}
