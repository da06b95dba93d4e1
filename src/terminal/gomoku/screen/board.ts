import { isInArea } from '../../../gomoku/match/index.ts';
import {
  columnLabel,
  coordinates,
  forbiddenPoints,
  type Notation,
  PASS,
  type Point,
  type Position,
  rowLabel,
} from '../../../gomoku/rules/index.ts';
import type { OpeningGuide } from '../../../gomoku/session/index.ts';
import { key } from '../../input.ts';
import type { Painter } from './painter.ts';

/** The cells from one point to the next. */
export interface Pitch {
  readonly across: number;
  readonly down: number;
}

export interface BoardView {
  readonly game: Position;
  readonly notation: Notation;
  readonly pitch: Pitch;
  readonly cursor?: Point;
  readonly hint?: Point;
  readonly guide?: OpeningGuide;
  /** The game with the stones that have not reached the server. */
  readonly unsent?: Position;
}

/** A click on a point arrives as a key with this before the point's number. */
export const POINT_KEY = 'point-';
/** From the frame to the first point: the row's label, and room for a mark. */
const MARGIN = { left: 5, right: 3 } as const;
const OFFER = '5';
const CROSSINGS = ['┌┬┐', '├┼┤', '└┴┘'];

export function boardExtent(size: number, { across, down }: Pitch): { width: number; height: number } {
  return { width: MARGIN.left + (size - 1) * across + 1 + MARGIN.right, height: (size - 1) * down + 4 };
}

export function drawBoard(painter: Painter, left: number, top: number, view: BoardView): void {
  const { look } = painter;
  const { game, notation, pitch, cursor, unsent = game } = view;
  const { size } = game;
  painter.box({ x: left, y: top, ...boardExtent(size, pitch) }, '', 'double', look.label);
  const cellOf = (point: Point): [number, number] => {
    const { x, y } = coordinates(point, size);
    return [left + MARGIN.left + x * pitch.across, top + 2 + y * pitch.down];
  };

  const aim = cursor === undefined ? undefined : coordinates(cursor, size);
  for (let index = 0; index < size; index++) {
    const [x, y] = cellOf(index * size + index);
    painter.write(x, top + 1, columnLabel(index, notation), aim?.x === index ? look.marks.cursor : look.label);
    painter.writeRight(left + 3, y, rowLabel(index, size, notation), aim?.y === index ? look.marks.cursor : look.label);
  }
  for (const point of game.board.stones.keys()) {
    const [x, y] = cellOf(point);
    drawCrossing(painter, x, y, point, view);
    painter.addTarget({ x: x - 1, y, width: Math.min(3, pitch.across), height: 1 }, key(POINT_KEY + point));
  }
  for (const point of forbiddenPoints(game).keys()) painter.write(...cellOf(point), '×', look.marks.forbidden);

  const offers = view.guide?.offers ?? [];
  const line = game.outcome?.kind === 'win' ? game.outcome.line : [];
  const marks = [
    ...game.moves.map((point) => [point, '  ', look.board] as const),
    ...unsent.moves.slice(game.moves.length).map((point) => [point, '..', look.label] as const),
    ...offers.map((point) => [point, '  ', look.marks.hint] as const),
    [game.moves.at(-1), '()', look.marks.last],
    ...line.map((point) => [point, look.isAscii ? '**' : '══', look.marks.win] as const),
    [cursor, '[]', look.marks.cursor],
    [view.hint, '><', look.marks.hint],
  ] as const;
  for (const [point, [before, after], style] of marks) {
    if (point === undefined || point === PASS) continue;
    const [x, y] = cellOf(point);
    const colour = unsent.board.stones[point];
    const stone = colour && look.stones[colour];
    const isForbidden = !stone && forbiddenPoints(game).has(point);
    const mark = offers.includes(point) ? OFFER : isForbidden ? '×' : '+';
    painter.write(x - 1, y, `${before}${mark}${after}`, style);
    if (stone) painter.write(x, y, stone.glyph, { ...stone.style, isMarked: style.isMarked });
  }
}

function drawCrossing(
  painter: Painter,
  x: number,
  y: number,
  point: Point,
  { game: { size }, pitch, guide }: BoardView,
): void {
  const { look } = painter;
  const { x: column, y: row } = coordinates(point, size);
  const edge = (index: number): number => (index === 0 ? 0 : index === size - 1 ? 2 : 1);
  const centre = (size - 1) / 2;
  const isCorner = (index: number): boolean => size >= 13 && (index === 3 || index === size - 4);
  const isStar = (column === centre && row === centre) || (isCorner(column) && isCorner(row));
  // An opening's allowed square is all that is drawn of the grid.
  const isOpen = (other: Point): boolean => !guide?.area || isInArea(other, guide.area, size);
  if (!isOpen(point)) {
    painter.write(x, y, look.isAscii ? ' ' : '·', look.grid);
    return;
  }
  if (look.isAscii) {
    painter.write(x, y, isStar ? '+' : '.', look.label);
    return;
  }
  painter.write(x, y, isStar ? '╋' : CROSSINGS[edge(row)][edge(column)], isStar ? look.label : look.grid);
  if (column < size - 1 && isOpen(point + 1)) painter.write(x + 1, y, '─'.repeat(pitch.across - 1), look.grid);
  if (row < size - 1 && pitch.down > 1 && isOpen(point + size)) painter.write(x, y + 1, '│', look.grid);
}
