import { defineModule, input, mux, named, output, parameter } from '../../rtl/index.ts';
import { TICK, vgaPins } from './signals.ts';

export const vgaWith = (colourBits: number) =>
  defineModule(
    'vga',
    'VGA output, 640 x 480 at 60 Hz: 800 x 525 ticks a frame. It has no reset, so the monitor never loses its lock.',
    {
      H_FRONT: parameter(10, 16, 'front porch, in pixels'),
      H_SYNC: parameter(10, 96, 'sync pulse'),
      H_BACK: parameter(10, 48, 'back porch'),
      H_POLARITY: parameter(1, 0, 'the level of vga_hs during its pulse'),
      V_FRONT: parameter(10, 10, 'front porch, in lines'),
      V_SYNC: parameter(10, 2, 'sync pulse'),
      V_BACK: parameter(10, 33, 'back porch'),
      V_POLARITY: parameter(1, 0, 'the level of vga_vs during its pulse'),
      LEAD: parameter(10, 1, 'ticks from line_start to the first pixel of the line'),
      ...TICK,
      colour: input(3 * colourBits, 'red, green and blue for the pixel at x, y'),
      line_start: output(1, 'high for one tick, LEAD ticks before each line'),
      frame_start: output(1, 'the line that comes next is the top one'),
      ...vgaPins(colourBits),
    },
    (m, io) => {
      const H_VISIBLE = named('H_VISIBLE', 640, 10);
      const V_VISIBLE = named('V_VISIBLE', 480, 10);
      const H_SYNC_START = m.constant('H_SYNC_START', H_VISIBLE.plus(io.H_FRONT));
      const H_SYNC_END = m.constant('H_SYNC_END', H_SYNC_START.plus(io.H_SYNC));
      const H_TOTAL = m.constant('H_TOTAL', H_SYNC_END.plus(io.H_BACK));
      const V_SYNC_START = m.constant('V_SYNC_START', V_VISIBLE.plus(io.V_FRONT));
      const V_SYNC_END = m.constant('V_SYNC_END', V_SYNC_START.plus(io.V_SYNC));
      const V_TOTAL = m.constant('V_TOTAL', V_SYNC_END.plus(io.V_BACK));

      const x = m.register('x', 10, "the beam's column");
      const y = m.register(
        'y',
        10,
        'its line; it starts in the porch, so that a sync comes before the first picture',
        480,
      );
      const visible = m.wire('visible', x.lt(H_VISIBLE).and(y.lt(V_VISIBLE)), 'the beam is in the picture');
      io.line_start.set(x.eq(H_TOTAL.minus(io.LEAD)));
      io.frame_start.set(y.eq(V_TOTAL.minus(1)));

      m.clocked('The beam.', { enable: io.tick }, () => {
        m.if(x.eq(H_TOTAL.minus(1)), () => {
          x.set(0);
          y.set(mux(io.frame_start, 0, y.plus(1)));
        }).else(() => x.set(x.plus(1)));
      });

      m.clocked('Every pin comes straight from a register, so none of them glitches.', { enable: io.tick }, () => {
        io.vga_hs.set(x.lt(H_SYNC_START).or(x.ge(H_SYNC_END)).xor(io.H_POLARITY));
        io.vga_vs.set(y.lt(V_SYNC_START).or(y.ge(V_SYNC_END)).xor(io.V_POLARITY));
        io.vga_r.set(mux(visible, io.colour.field(2, colourBits), 0));
        io.vga_g.set(mux(visible, io.colour.field(1, colourBits), 0));
        io.vga_b.set(mux(visible, io.colour.field(0, colourBits), 0));
      });
    },
  );
