import { litSegments, type Segment } from '../../../devices/seven-segment.ts';
import { isDark } from '../../style.ts';
import type { Painter } from './painter.ts';

/** Each segment's pixels, which are half a cell high. */
const PIXELS = [' aaaa ', 'f    b', 'f    b', 'f    b', ' gggg ', 'e    c', 'e    c', 'e    c', ' dddd '];
const CELLS = [' aaaa ', 'f    b', ' gggg ', 'e    c', ' dddd '];

export const DIGIT = { width: 6, height: 5 } as const;

export function drawDigit(painter: Painter, x: number, y: number, digit: number): void {
  const { look } = painter;
  const lit = litSegments(digit);
  const { paper = '#000000' } = look.text;
  const ink = isDark(paper) ? '#ff4040' : '#d70000';
  const isLit = (name: string): boolean => lit.includes(name as Segment);
  if (look.isAscii) {
    const stroke = (name: string): string => (!isLit(name) ? ' ' : 'agd'.includes(name) ? '-' : '|');
    for (const [row, names] of CELLS.entries())
      painter.write(x, y + row, names.replace(/\w/g, stroke), { ink, isBold: true });
    return;
  }
  const pixels = PIXELS.map((row) => [...row].map(isLit));
  painter.pixels(x, y, pixels, ink);
}
