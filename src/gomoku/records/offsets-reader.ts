import { pointAt } from '../rules/index.ts';
import type { Collector } from './collection.ts';
import { LineBuilder } from './line-builder.ts';
import { type Line, linesOf } from './typed-text.ts';

const OFFSETS = /^\s*-?\d{1,2}\s*,\s*-?\d{1,2}[\s,]*/;

function offsetsOf(text: string): RegExpExecArray[] {
  const pairs = [...text.matchAll(new RegExp(OFFSETS.source.slice(1), 'gy'))];
  const last = pairs.at(-1);
  return last && last.index + last[0].length === text.length ? pairs : [];
}

/** A manager's list of openings, as `0,0, 1,0, 1,3`: a game a line, counted from the centre. */
export function looksLikeOffsets(lines: readonly Line[]): boolean {
  const counts = lines.map(({ text }) => offsetsOf(text).length);
  return counts.some((count) => count > 1) && 2 * counts.filter(Boolean).length >= counts.length;
}

export function readOffsets(text: string, collector: Collector, size: number): void {
  const centre = Math.floor(size / 2);
  for (const { text: folded, offset } of linesOf(text, collector)) {
    if (!OFFSETS.test(folded)) continue;
    const [line, pairs] = [new LineBuilder(size, collector), offsetsOf(folded)];
    collector.begin(offset);
    if (pairs.length === 0) line.stop('not-a-point', offset, folded);
    for (const { 0: pair, index } of pairs) {
      const [x, y] = pair.split(',').map((part) => Number.parseInt(part, 10));
      line.play(pointAt(centre + x, centre + y, size), offset + index, `${x},${y}`);
    }
    collector.end(line.entry());
  }
}
