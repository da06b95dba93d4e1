import {
  asInputs,
  bits,
  concat,
  defineModule,
  input,
  mux,
  named,
  output,
  outputRegister,
  type Value,
} from '../../rtl/index.ts';
import { COLUMNS, HIDDEN_ROWS } from '../rules/constants.ts';
import { VIEW } from './datapath.ts';
import { layoutRom, PREVIEW, ROLE, WELL } from './screen/layout.ts';
import { hueOf, paletteRom } from './screen/palette.ts';
import { patternOf, patternRom, TILE_PIXELS } from './screen/patterns.ts';
import { shape } from './shape.ts';
import { TICK } from './signals.ts';

/** Ticks from `line_start` to the first pixel's colour: one to restart, two tiles of fetching, one for the palette. */
export const MERGE_LEAD = 1 + 2 * TILE_PIXELS + 1;

export const mergeWith = (colourBits: number) =>
  defineModule(
    'merge',
    'Merges the board, the pieces and the counts into a colour for each pixel, as the beam passes. The screen is ' +
      '32 x 24 tiles of 20 x 20 pixels. While one tile is drawn, the next is fetched and the one after is looked up.',
    {
      ...TICK,
      line_start: input(1, 'a line is coming'),
      frame_start: input(1, 'it is the top one'),
      idle: input(1, 'no game is running'),
      ...asInputs(VIEW),
      view_read: output(1, 'asks for a row of the board'),
      view_row: output(5, 'which row'),
      colour: outputRegister(3 * colourBits, 'red, green and blue'),
    },
    (m, io) => {
      const { tick, idle, view_row } = io;
      const LAYOUT = m.rom('LAYOUT', layoutRom(), 'At 32 * row + column: role (2 bits), hue (4) and pattern (6).');
      const PATTERNS = m.rom(
        'PATTERNS',
        patternRom(),
        'At 16 * pattern + row: ten dots of two bits, the leftmost lowest.',
      );
      const PALETTE = m.rom('PALETTE', paletteRom(colourBits), 'At 4 * hue + shade. Hues 0 to 6 are the kinds.');
      const LAST_PIXEL = named('LAST_PIXEL', TILE_PIXELS - 1, 5, 'of a tile, across or down');

      const pixel = m.register('pixel', 5, 'across the tile');
      const line = m.register('line', 5, 'down the tile');
      const column = m.register('column', 5, 'of the tile that is being looked up');
      const row = m.register('row', 5, 'of the same tile');
      const next_tile = m.wire('next_tile', pixel.eq(LAST_PIXEL), 'the last pixel of a tile: stages 1 and 2 step');

      m.clocked('Where on the screen we are.', { enable: tick }, () => {
        m.if(io.line_start, () => {
          pixel.set(0);
          column.set(0);
          line.set(mux(io.frame_start.or(line.eq(LAST_PIXEL)), 0, line.plus(1)));
          m.if(io.frame_start, () => row.set(0)).elseIf(line.eq(LAST_PIXEL), () => row.set(row.plus(1)));
        })
          .elseIf(next_tile, () => {
            pixel.set(0);
            column.set(column.plus(1));
          })
          .else(() => pixel.set(pixel.plus(1)));
      });

      io.view_read.set(column.eq(0));
      view_row.set(row.plus(HIDDEN_ROWS - WELL.row));

      // One table of shapes serves both pieces, since they never share a column.
      // Two bits tell them apart. A comparison here would begin the longest path, and cost the iCEBreaker its margin.
      const lastQuarter = column.slice(4, 3).all();
      const preview = m.wire('in_preview', lastQuarter, 'from column 24 on, the piece is the next one');
      const piece = m.wire('piece', mux(preview, io.NEW_BLOCK, io.BLOCK), 'the piece that may be on this tile');
      const { cells } = m.instance('shape', shape, { BLOCK: piece }).outputs;
      const top = mux(preview, PREVIEW.row + HIDDEN_ROWS - WELL.row, io.n);
      const down = m.wire('down', view_row.plus(1).minus(top), "rows from the top of the piece's 4 x 4 box");
      const left = mux(preview, PREVIEW.column - WELL.column, io.m).widen(5);
      const across = m.wire('across', column.minus(WELL.column - 1).minus(left), 'columns from its left');
      const inBox = down.slice(4, 2).eq(0).and(across.slice(4, 2).eq(0));
      const shown = mux(preview, idle.not(), io.falling);
      const isCell = cells.bit(concat(down.slice(1, 0), across.slice(1, 0)));
      const on_piece = m.wire('on_piece', shown.and(inBox, isCell), 'one of its cells is on this tile');

      const well_column = m.wire('well_column', column.slice(3, 0).minus(WELL.column), "the tile's column in the well");
      const atColumn = (name: string, plane: Value): Value =>
        m.wire(name, plane.widen(16), 'by well_column').bit(well_column);
      const settled = atColumn('settled_cells', io.view_cells).and(preview.not());
      const kindBits = [2, 1, 0].map((bit) => atColumn(`kind_bit_${bit}`, io.view_kinds.field(bit, COLUMNS)));

      const tile = m.register('tile', 12, 'its word of LAYOUT');
      const filled = m.register('filled', 1, 'a piece or a settled cell is there');
      const kind = m.register('kind', 3, 'and this is its kind');
      m.clocked('Stage 1: what is on this tile?', { enable: tick.and(next_tile) }, () => {
        tile.set(LAYOUT.at(concat(row, column)));
        filled.set(on_piece.or(settled));
        kind.set(mux(on_piece, piece.slice(6, 4), concat(...kindBits)));
      });

      const role = m.wire('role', ROLE, 'what the tile is for');
      role.set(tile.slice(11, 10));
      const counts = m.wire('counts', concat(io.row_count, io.score), 'eight decimal digits');
      const pattern = m.wire('pattern', 6, 'its picture in PATTERNS');
      const tile_hue = m.wire('tile_hue', 4, 'its colours in PALETTE');
      m.combinational('What the tile looks like.', () => {
        pattern.set(tile.slice(5, 0));
        tile_hue.set(tile.slice(9, 6));
        m.if(role.is('DIGIT'), () => pattern.set(counts.field(tile.slice(2, 0), 4).widen(6)))
          .elseIf(role.is('CELL', 'PROMPT').and(filled), () => {
            pattern.set(named('BLOCK_PATTERN', patternOf('block'), 6));
            tile_hue.set(concat(bits('0'), kind));
          })
          .elseIf(role.is('PROMPT').and(idle.not()), () => {
            pattern.set(named('VACANT_PATTERN', patternOf('vacant'), 6));
            tile_hue.set(named('WELL_HUE', hueOf('well'), 4));
          });
      });

      const dots = m.register('dots', PATTERNS.memory.width, 'one row of the pattern');
      const hue = m.register('hue', 4, 'of the tile that is being drawn');
      m.clocked(
        'Stage 2: fetch its dots for this line. A dot is two pixels square.',
        { enable: tick.and(next_tile) },
        () => {
          dots.set(PATTERNS.at(concat(pattern, line.slice(4, 1))));
          hue.set(tile_hue);
        },
      );

      const shades = m.wire('shades', dots.widen(32), 'two bits for each dot');
      m.clocked('Stage 3: draw them.', { enable: tick }, () => {
        io.colour.set(PALETTE.at(concat(hue, shades.field(pixel.slice(4, 1), 2))));
      });
    },
  );
