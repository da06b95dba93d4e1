import type { Colour } from '../../../gomoku/rules/index.ts';
import type { Display } from '../../canvas.ts';
import { graphemes } from '../../ruler.ts';
import { isDark, mix, type Rgb, type Style } from '../../style.ts';
import type { Settings } from '../settings.ts';
import { rgbOf, THEMES } from '../themes.ts';

export interface Stone {
  readonly glyph: string;
  readonly style: Style;
}

type Role =
  'text' | 'faint' | 'frame' | 'accent' | 'error' | 'bar' | 'barKey' | 'selected' | 'board' | 'grid' | 'label';

/** A theme worked out for one terminal. */
export interface Look extends Readonly<Record<Role, Style>> {
  readonly isAscii: boolean;
  readonly stones: Readonly<Record<Colour, Stone>>;
  readonly marks: Readonly<Record<'cursor' | 'last' | 'win' | 'hint' | 'forbidden', Style>>;
}

const [BLACK, WHITE] = ['#000000', '#ffffff'];

function inkOn(paper: Rgb): Rgb {
  return isDark(paper) ? WHITE : BLACK;
}

export function lookOf(settings: Settings, display: Display): Look {
  const { theme } = settings;
  const [paper, board] = [rgbOf(theme.background), rgbOf(theme.board)];
  const isNight = isDark(paper);
  const shade = (share: number): Rgb => mix(paper, inkOn(paper), share);
  const accent = isNight ? '#ffd75f' : '#005faf';
  const red = isDark(board) ? '#ffaf87' : '#c00000';
  return {
    isAscii: settings.value.theme === 'ascii' || !display.hasLineArt,
    text: { paper, ink: shade(0.88) },
    faint: { paper, ink: shade(0.62) },
    frame: { paper, ink: shade(0.42) },
    accent: { paper, ink: accent, isBold: true },
    error: { paper, ink: isNight ? '#ff6b6b' : '#c00000', isBold: true },
    bar: { paper: shade(0.16), ink: shade(0.9) },
    barKey: { paper: shade(0.16), ink: accent, isBold: true },
    selected: { paper: accent, ink: inkOn(accent), isBold: true, isMarked: true },
    board: { paper: board, ink: inkOn(board) },
    grid: { paper: board, ink: mix(board, inkOn(board), 0.33) },
    label: { paper: board, ink: mix(board, inkOn(board), 0.75) },
    stones: stonesOf(theme.stones, board, display),
    marks: {
      cursor: { paper: '#5fd7ff', ink: BLACK, isBold: true },
      last: { paper: board, ink: red, isBold: true },
      win: { paper: '#ff875f', ink: '#870000', isBold: true, isMarked: true },
      hint: { paper: '#5fd75f', ink: BLACK, isBold: true },
      forbidden: { paper: board, ink: red, isBold: true },
    },
  };
}

function stonesOf(chosen: string, board: Rgb, { depth, hasLineArt, ruler }: Display): Look['stones'] {
  const [first, second] = graphemes(chosen);
  const isShowable = hasLineArt || ruler.isAmbiguousWide || /^[ -~]+$/.test(chosen);
  // Two stones of one shape differ only by their ink.
  const isClear = first !== second || depth > 1;
  const [black, white] = graphemes(!isShowable ? THEMES.ascii.stones : isClear ? chosen : THEMES.paper.stones);
  const isSolid = black === white;
  // A thin white figure is lost on a light board, so it is drawn in black on a white ground; and the reverse.
  return {
    black: {
      glyph: black,
      style: { ink: BLACK, paper: isDark(mix(board, WHITE, 0.2)) ? '#949494' : undefined, isBold: true },
    },
    white: {
      glyph: white,
      style: isSolid || isDark(board) ? { ink: WHITE, isBold: true } : { ink: BLACK, paper: WHITE },
    },
  };
}
