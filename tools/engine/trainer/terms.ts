// Most rows are seldom met in play. So each half of a row is a sum of terms that it shares with its like: with its mirror
// image, with the other colour's, and with lines that differ only far away. A rare one is left to its shared terms.
import { LINE_CLASSES, THREAT_SETS } from '../../../src/gomoku/engine/kernel/constants.ts';
import { SIDES, WIDTH } from '../../../src/gomoku/engine/kernel/evaluator/layout.ts';

/** By the first word of a term's name: how widely it is scattered at the start, and how hard it is pulled to 0. */
export const KINDS: Readonly<Record<string, { readonly spread: number; readonly decay: number }>> = {
  shape: { spread: 0, decay: 0.3 },
  near: { spread: 0.02, decay: 0.01 },
  reach: { spread: 0.02, decay: 0.01 },
  lines: { spread: 0, decay: 0.1 },
  line: { spread: 0.1, decay: 0.001 },
  bias: { spread: 0.02, decay: 0 },
  matrix: { spread: 0.1, decay: 0.001 },
  flags: { spread: 0, decay: 0.1 },
  flag: { spread: 0.02, decay: 0.001 },
  nearness: { spread: 0, decay: 0.01 },
};

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const VIEWS = [0, 1];

/** Each is four line classes, highest first. */
export function allPatterns(lines = 4, highest = LINE_CLASSES - 1): number[][] {
  if (lines === 0) return [[]];
  return range(highest + 1).flatMap((line) => allPatterns(lines - 1, line).map((rest) => [line, ...rest]));
}

/** Its points up to the wall, nearest first: `x` is a stone of the view's colour, and `o` is the other's. */
function sideText(side: number, view: number): string {
  return side === 0 ? '' : (view ? '.ox' : '.xo')[(side - 1) % 3] + sideText(Math.floor((side - 1) / 3), view);
}

function shapeTerms(shape: number, view: number): string[] {
  const sides = [Math.floor(shape / SIDES), shape % SIDES].map((side) => sideText(side, view));
  const cut = (kind: string, part: (side: string) => string): string => `${kind} ${sides.map(part).sort()}`;
  return [
    cut('shape', (side) => side),
    cut('near', (side) => side.slice(0, 2)),
    cut('reach x', (side) => side.split('o')[0]),
    cut('reach o', (side) => side.split('x')[0]),
  ];
}

function patternTerms(lines: readonly number[], isOwn: boolean): string[] {
  const pairs = lines.flatMap((line, at) => lines.slice(at + 1).map((other) => `lines ${isOwn} ${line},${other}`));
  const whole = [lines.slice(0, 3), lines].map((part) => `lines ${isOwn} ${part}`);
  return ['bias', ...lines.map((line) => `line ${isOwn} ${line}`), ...new Set(pairs), ...whole];
}

/** For each half row of a head. Where a half is a view of the features, it is named as the mover's or the waiter's. */
function headTerms(mover: number): string[][] {
  const half = WIDTH / 2;
  const rows = (count: number, byView: boolean, termsOf: (row: number, part: number) => string[]): string[][] =>
    range(count).flatMap((row) => VIEWS.map((part) => termsOf(row, byView ? part ^ mover : part)));
  const flags = (layer: string) => (row: number, part: number) => {
    const [place, set] = [`${layer} ${Math.floor(row / THREAT_SETS)} ${part}`, row % THREAT_SETS];
    return [
      `flags ${place} ${set}`,
      ...[0, 1, 2, 4, 8, 16].filter((bit) => (set & bit) === bit).map((bit) => `flag ${place} ${bit}`),
    ];
  };
  return [
    ...rows(WIDTH, false, (input, part) => [`matrix mix ${input ^ (mover * half)} ${part}`]),
    ...rows(WIDTH, true, (input, part) => [`matrix order ${input} ${part}`]),
    ...rows(2 * THREAT_SETS, false, flags('mix')),
    ...rows(2 * THREAT_SETS, true, flags('order')),
    ...rows(1, false, (_, part) => [`matrix value ${part}`]),
    ...rows(1, true, (_, part) => [`matrix direct ${part}`]),
  ];
}

/** For each half row of the weights, in order. Where the colours differ, as in renju, each has terms of its own too. */
export function termsOfHalves(coloursDiffer: boolean): string[][] {
  const of = (colour: number, shared: readonly string[]): string[] => [
    ...shared,
    ...(coloursDiffer ? shared.filter((term) => !term.startsWith('shape')).map((term) => `${term} for ${colour}`) : []),
  ];
  const patterns = allPatterns();
  return [
    ...range(SIDES * SIDES).flatMap((shape) => VIEWS.map((view) => of(view, shapeTerms(shape, view)))),
    ...VIEWS.flatMap((owner) =>
      patterns.flatMap((lines) => VIEWS.map((view) => of(view, patternTerms(lines, view === owner)))),
    ),
    ...VIEWS.flatMap((mover) => headTerms(mover).map((terms) => of(mover, terms))),
    ...VIEWS.flatMap((mover) => VIEWS.map((part) => of(mover, [`nearness ${part}`]))),
  ];
}
