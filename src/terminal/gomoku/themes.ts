import { graphemes, harmless, Ruler } from '../ruler.ts';
import type { Rgb } from '../style.ts';

export const THEME_NAMES = ['retro', 'wood', 'paper', 'dos', 'ascii'] as const;
type ThemeName = (typeof THEME_NAMES)[number];

export const NAMED_COLOURS = {
  black: '#000000',
  charcoal: '#262626',
  blue: '#0000aa',
  teal: '#008787',
  green: '#5faf87',
  wood: '#d7af5f',
  grey: '#c6c6c6',
  white: '#eeeeee',
} as const satisfies Record<string, Rgb>;
export type ColourName = keyof typeof NAMED_COLOURS;

/** Colours are names or `#rrggbb`. The stones are black's glyph and then white's. */
export interface Theme {
  readonly background: string;
  readonly board: string;
  readonly stones: string;
}

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  retro: { background: 'black', board: 'grey', stones: '☻☺' },
  wood: { background: 'charcoal', board: 'wood', stones: '●●' },
  paper: { background: 'white', board: 'grey', stones: '●○' },
  dos: { background: 'blue', board: 'teal', stones: '☻☻' },
  ascii: { background: 'black', board: 'grey', stones: 'XO' },
};

export const STONE_SETS = ['☻☺', '☻☻', '●○', '●●', 'XO', '黑白'] as const;

export function rgbOf(colour: string): Rgb {
  return NAMED_COLOURS[colour as ColourName] ?? colour;
}

/** A name, `#rrggbb` or `#rgb`, in the form that is stored. */
export function parseColour(text: string): string | undefined {
  const colour = text.trim().toLowerCase().replace('gray', 'grey');
  if (Object.hasOwn(NAMED_COLOURS, colour)) return colour;
  const [, digits] = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(colour) ?? [];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** Two visible characters, with or without a space or a comma between them. */
export function parseStones(text: string): string | undefined {
  const glyphs = graphemes(text).filter((glyph) => !/^[\s,，]$/.test(glyph));
  const isVisible = (glyph: string): boolean => harmless(glyph) === glyph && new Ruler().width(glyph) > 0;
  return glyphs.length === 2 && glyphs.every(isVisible) ? glyphs.join('') : undefined;
}
