import { asWires, concat, defineModule, output } from '../../rtl/index.ts';
import { control } from './control.ts';
import { datapath } from './datapath.ts';
import { key } from './key.ts';
import { MERGE_LEAD, mergeWith } from './merge.ts';
import { BUTTONS, FALL_TICKS, SAMPLE_TICKS, SPEED, TICK_AND_RESET, vgaPins } from './signals.ts';
import { vgaWith } from './vga.ts';

/** The core, for a board with this many bits a colour. */
export const coreWith = (colourBits: number) =>
  defineModule(
    'tetris',
    'Classic Tetris for any board: buttons -> key -> control <-> datapath -> merge -> vga. Every register steps on tick.',
    {
      SAMPLE_TICKS,
      FALL_TICKS,
      ...TICK_AND_RESET,
      ...BUTTONS,
      speed: SPEED,
      ...asWires(vgaPins(colourBits)),
      state: output(4, "the control unit's state code"),
    },
    (m, io) => {
      const raw = m.synchroniser('switches_raw', 3, 'rst and speed, which may have been caught changing');
      const switches = m.synchroniser('switches', 3, 'the same, settled');
      m.clocked('The switches are not in step with the clock.', { enable: io.tick }, () => {
        raw.set(concat(io.rst, io.speed));
        switches.set(raw);
      });

      const outside = { ...io, rst: switches.bit(2), speed: switches.slice(1, 0) };
      const parts = [
        m.instance('key', key, outside),
        m.instance('control', control, outside),
        m.instance('datapath', datapath, outside),
        m.instance('merge', mergeWith(colourBits), outside),
        m.instance('vga', vgaWith(colourBits), { ...outside, LEAD: MERGE_LEAD }),
      ];
      // Every other input has the name of the output that drives it.
      const wires = Object.assign({}, ...parts.map(({ outputs }) => outputs));
      for (const part of parts) part.connect(wires);
    },
  );
