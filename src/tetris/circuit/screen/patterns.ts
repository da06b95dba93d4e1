import { GLYPHS } from './font.ts';

/** A pattern is 10 x 10 dots, and a dot is 2 x 2 pixels in one of its tile's four shades. */
const DOTS = 10;
export const TILE_PIXELS = 2 * DOTS;

const [GROUND, DARK, MAIN, LIGHT] = [0, 1, 2, 3];

type Drawing = (x: number, y: number) => number;

function glyph(rows: readonly string[]): Drawing {
  const inked = (x: number, y: number): boolean => rows[y - 1]?.[x - 1] === '#';
  return (x, y) => (inked(x, y) ? (y < 4 ? LIGHT : MAIN) : inked(x - 1, y - 1) ? DARK : GROUND);
}

const block: Drawing = (x, y) => {
  if (x === DOTS - 1 || y === DOTS - 1) return GROUND;
  if (x === DOTS - 2 || y === DOTS - 2) return DARK;
  return x === 0 || y === 0 || (x + y <= 5 && x >= 2 && y >= 2) ? LIGHT : MAIN;
};

const brick: Drawing = (x, y) => (y % 5 === 4 || x === (y < 5 ? 9 : 4) ? DARK : MAIN);

/** The piece of a panel's border that lies on this side of it: -1, 0 or 1 across and down. */
function border(across: number, down: number): Drawing {
  const away = (side: number, dot: number): number => (side === 0 ? 0 : side < 0 ? DOTS - dot : dot + 1);
  return (x, y) => {
    const [dx, dy] = [away(across, x), away(down, y)];
    const distance = Math.max(dx, dy, dx + dy - 3);
    return [GROUND, GROUND, GROUND, DARK, LIGHT, MAIN, MAIN, DARK][distance] ?? GROUND;
  };
}

export function borderName(across: number, down: number): string {
  return `border ${['top', '', 'bottom'][down + 1]} ${['left', '', 'right'][across + 1]}`.replace(/ +/g, ' ').trim();
}

const SIDES = [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((across) => (across || down ? [[across, down]] : [])));

// The digits come first, so that a digit's value is its pattern's number.
const DRAWINGS: readonly (readonly [name: string, drawing: Drawing])[] = [
  ...GLYPHS.map(([character, rows]) => [character, glyph(rows)] as const),
  ['blank', () => GROUND],
  ['block', block],
  ['vacant', (x, y) => (x === 4 && y === 4 ? DARK : GROUND)],
  ['brick', brick],
  ...SIDES.map(([across, down]) => [borderName(across, down), border(across, down)] as const),
];

export function patternOf(name: string): number {
  const index = DRAWINGS.findIndex(([candidate]) => candidate === name);
  if (index < 0) throw new Error(`The screen has no pattern "${name}"`);
  return index;
}

/** 64 patterns of 16 rows. A row has two bits a dot, the leftmost lowest. */
export function patternRom(): { width: number; contents: number[]; remarks: Map<number, string> } {
  const contents: number[] = Array(64 * 16).fill(0);
  const remarks = new Map<number, string>();
  for (const [index, [name, drawing]] of DRAWINGS.entries()) {
    for (let y = 0; y < DOTS; y++) {
      const shades = Array.from({ length: DOTS }, (_, x) => drawing(x, y));
      contents[16 * index + y] = shades.reduce((word, shade, x) => word | (shade << (2 * x)), 0);
      remarks.set(16 * index + y, shades.map((shade) => '.-#@'[shade]).join('') + (y === 0 ? `  ${name}` : ''));
    }
  }
  return { width: 2 * DOTS, contents, remarks };
}
