// Which tile goes where, for the well and for a box beside it.
import type { Scene, Shape } from '../../tetris/play/game.ts';
import { COLUMNS } from '../../tetris/rules/constants.ts';
import { SHOWN_ROWS } from '../../tetris/rules/modern/field.ts';
import { EMPTY } from './tile-grid.ts';
import { type Style, tileOf } from './tiles.ts';

/** Two more than the well has, to see a piece as it comes in. */
export const DRAWN_ROWS = SHOWN_ROWS + 2;
export const BOX = 4;

export function wellPicture({ field, piece, ghost, locksAt }: Scene, showsGhost: boolean, isLost: boolean): Int8Array {
  const picture = new Int8Array(COLUMNS * DRAWN_ROWS).fill(EMPTY);
  const put = (x: number, y: number, tile: number): void => {
    if (y < DRAWN_ROWS) picture[(DRAWN_ROWS - 1 - y) * COLUMNS + x] = tile;
  };
  const draw = (shape: Shape | undefined, style: Style): void => {
    if (shape) for (const [x, y] of shape.cells) put(x, y, tileOf(shape.kind, style));
  };
  for (const [y, row] of field.entries()) {
    for (const [x, kind] of row.entries()) if (kind !== null) put(x, y, tileOf(kind, isLost ? 'dull' : 'settled'));
  }
  if (showsGhost) draw(ghost, 'ghost');
  draw(piece, locksAt === undefined ? 'falling' : 'landed');
  return picture;
}

/** `slack` is the empty columns and rows, which the box shares out to centre the piece. */
export function boxPicture(shape: Shape | undefined, style: Style): { picture: Int8Array; slack: readonly number[] } {
  const picture = new Int8Array(BOX * BOX).fill(EMPTY);
  if (!shape) return { picture, slack: [0, 0] };
  const [xs, ys] = [shape.cells.map(([x]) => x), shape.cells.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.max(...ys)];
  for (const [x, y] of shape.cells) picture[(top - y) * BOX + x - left] = tileOf(shape.kind, style);
  return { picture, slack: [BOX - 1 - Math.max(...xs) + left, BOX - 1 - top + Math.min(...ys)] };
}
