import { asWires, defineModule, input, output } from '../../rtl/index.ts';
import { core } from '../circuit/core.ts';
import { BUTTONS, FALL_TICKS, SAMPLE_TICKS, SPEED, VGA_PINS } from '../circuit/signals.ts';

export const ZEDBOARD_HZ = 100_000_000;

export const zedboard = defineModule(
  'stonefall_zedboard',
  'Stonefall on the ZedBoard. The clock is 100 MHz; the pixel tick is an enable, not a second clock.',
  {
    SAMPLE_TICKS,
    FALL_TICKS,
    rst: input(1, 'slide switch 7; high resets'),
    ...BUTTONS,
    speed: SPEED,
    ...asWires(VGA_PINS),
    led: output(4, "the control unit's state code"),
  },
  (m, io) => {
    const divider = m.register('divider', 2);
    const tick = m.register('tick', 1, 'high on one clock in four');
    m.clocked('100 MHz to 25 MHz.', {}, () => {
      divider.set(divider.plus(1));
      tick.set(divider.eq(2));
    });
    m.instance('core', core, { ...io, tick, state: io.led });
  },
);
