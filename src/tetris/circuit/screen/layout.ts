// The screen as 32 x 24 tiles.
import { states } from '../../../rtl/index.ts';
import { COLUMNS, HIDDEN_ROWS, ROWS } from '../../rules/constants.ts';
import { type Hue, hueOf } from './palette.ts';
import { borderName, patternOf } from './patterns.ts';

export const ROLE = states({
  FIXED: 'always its own pattern',
  CELL: 'a block, where there is one',
  PROMPT: 'a cell that has a letter while no game runs',
  DIGIT: "a digit of the counts; the pattern's number says which",
});

/** The tile of the well's top left cell. */
export const WELL = { column: 11, row: 2 } as const;
/** The tile of the next piece's pivot. Its box must lie in the last eight columns, and the well before them. */
export const PREVIEW = { column: 26, row: 5 } as const;
/** The tiles of the leftmost digits. The score's last two digits are always 0. */
const SCORE = { column: 24, row: 14 } as const;
const ROW_COUNT = { column: 26, row: 21 } as const;

const SIDE = 32;
const VISIBLE_ROWS = 24;
type Role = (typeof ROLE.labels)[number]['name'];

/** For each tile: its role in two bits, its hue in four, and its pattern in six. */
export function layoutRom(): { width: number; contents: number[]; remarks: Map<number, string> } {
  const contents: number[] = Array(SIDE * SIDE).fill(0);
  const remarks = new Map<number, string>();
  const put = (column: number, row: number, role: Role, hue: Hue, pattern: number): void => {
    const code = ROLE.labels.findIndex(({ name }) => name === role);
    contents[SIDE * row + column] = (code << 10) | (hueOf(hue) << 6) | pattern;
  };
  const fill = (left: number, top: number, width: number, height: number, role: Role, hue: Hue, name: string): void => {
    for (let i = 0; i < width * height; i++)
      put(left + (i % width), top + Math.floor(i / width), role, hue, patternOf(name));
  };
  const panel = (left: number, top: number, width: number, height: number): void => {
    remarks.set(SIDE * (top - 1) + left - 1, `a frame round ${width} x ${height} tiles`);
    const side = (at: number, length: number): number => (at < 0 ? -1 : at < length ? 0 : 1);
    for (let y = -1; y <= height; y++) {
      for (let x = -1; x <= width; x++) {
        const [across, down] = [side(x, width), side(y, height)];
        put(left + x, top + y, 'FIXED', 'border', patternOf(across || down ? borderName(across, down) : 'blank'));
      }
    }
  };
  const text = (column: number, row: number, hue: Hue, words: string, role: Role = 'FIXED'): void => {
    for (const [index, character] of [...words].entries()) put(column + index, row, role, hue, patternOf(character));
    remarks.set(SIDE * row + column, words);
  };
  const digits = ({ column, row }: { column: number; row: number }, lowest: number): void => {
    for (let place = 0; place < 4; place++) put(column + 3 - place, row, 'DIGIT', 'white', lowest + place);
  };

  fill(0, 0, SIDE, VISIBLE_ROWS, 'FIXED', 'wall', 'brick');
  for (let row = 0; row < VISIBLE_ROWS; row++) remarks.set(SIDE * row, `row ${row}`);

  panel(WELL.column, WELL.row, COLUMNS, ROWS - HIDDEN_ROWS);
  fill(WELL.column, WELL.row, COLUMNS, ROWS - HIDDEN_ROWS, 'CELL', 'well', 'vacant');
  text(13, 10, 'gold', 'PRESS', 'PROMPT');
  text(14, 12, 'gold', 'START', 'PROMPT');

  panel(2, 2, 6, 2);
  text(2, 2, 'gold', 'STONE');
  text(4, 3, 'ice', 'FALL');

  panel(2, 17, 6, 5);
  for (const [index, [arrows, action]] of [
    ['^', 'TURN'],
    ['~', 'MOVE'],
    ['v', 'DOWN'],
  ].entries()) {
    text(2, 17 + 2 * index, 'gold', arrows);
    text(4, 17 + 2 * index, 'label', action);
  }

  panel(24, 2, 6, 6);
  text(24, 2, 'label', 'NEXT');
  fill(PREVIEW.column - 1, PREVIEW.row - 1, 4, 4, 'CELL', 'well', 'blank');

  panel(24, SCORE.row - 2, 6, 3);
  text(24, SCORE.row - 2, 'label', 'SCORE');
  digits(SCORE, 0);
  text(SCORE.column + 4, SCORE.row, 'white', '00');

  panel(24, ROW_COUNT.row - 2, 6, 3);
  text(24, ROW_COUNT.row - 2, 'label', 'ROWS');
  digits(ROW_COUNT, 4);

  return { width: 12, contents, remarks };
}
