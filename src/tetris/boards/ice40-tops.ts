// Both boards have four buttons and no switches, so rotate also starts a game. Their clock is the pixel clock.
import {
  asWires,
  defineModule,
  definePrimitive,
  input,
  type Module,
  named,
  output,
  parameter,
} from '../../rtl/index.ts';
import { codeOf } from '../circuit/control.ts';
import { coreWith } from '../circuit/core.ts';
import { BUTTONS, timersAt, vgaPins } from '../circuit/signals.ts';

export const GOBOARD_HZ = 25_000_000;
export const ICEBREAKER_CRYSTAL_HZ = 12_000_000;

const PLL = { DIVR: 0, DIVF: 66, DIVQ: 5, FILTER_RANGE: 1 };
export const ICEBREAKER_HZ = (ICEBREAKER_CRYSTAL_HZ * (PLL.DIVF + 1)) / (PLL.DIVR + 1) / 2 ** PLL.DIVQ;

const { btn_down, btn_left, btn_right } = BUTTONS;

const pll = definePrimitive(
  'SB_PLL40_PAD',
  "A stand-in for the iCE40's PLL, for simulators and linters only. It passes its input through, so a test bench " +
    'drives it at the pixel rate.',
  {
    DIVR: parameter(4, 0, 'divides the input by DIVR + 1'),
    DIVF: parameter(7, 0, 'multiplies it by DIVF + 1'),
    DIVQ: parameter(3, 0, 'divides the result by 2 to this power, 1 to 6'),
    FILTER_RANGE: parameter(3, 0, "the loop filter's band, from 1"),
    PACKAGEPIN: input(1, 'the crystal'),
    RESETB: input(1, 'low resets'),
    BYPASS: input(1, 'high passes the input through'),
    PLLOUTGLOBAL: output(1, 'the new clock'),
    LOCK: output(1, 'high once it is steady'),
  },
  (m, io) => {
    const multiplies = io.DIVF.gt(io.DIVR.widen(7));
    const isSetUp = m.constant('IS_SET_UP', multiplies.and(io.DIVQ.ge(1), io.DIVQ.le(6), io.FILTER_RANGE.any()));
    io.LOCK.set(io.RESETB.and(isSetUp));
    io.PLLOUTGLOBAL.set(io.PACKAGEPIN.and(io.LOCK.or(io.BYPASS)));
  },
);

export function icebreakerTop(): Module {
  const ports = {
    ...timersAt(ICEBREAKER_HZ),
    clk: input(1, '12 MHz'),
    btn_up_n: input(1, 'the main button, low while pressed: rotate, and start'),
    btn_down,
    btn_left: input(1, 'one column left; these three are high while pressed'),
    btn_right,
    ...asWires(vgaPins(4)),
    led_red_n: output(1, 'low, which is lit, between games'),
    led_green_n: output(1, 'low during a game'),
  };
  const about = 'Stonefall on the iCEBreaker, with a Pmod VGA on PMOD 1A and 1B. A PLL makes a 25.125 MHz pixel clock.';
  return defineModule('stonefall_icebreaker', about, ports, (m, io) => {
    const pixelClock = m.wire('pixel_clk', 1, 'from the PLL');
    const locked = m.wire('locked', 1, 'the PLL is steady');
    m.instance('pll', pll, {
      ...PLL,
      PACKAGEPIN: io.clk,
      RESETB: 1,
      BYPASS: 0,
      PLLOUTGLOBAL: pixelClock,
      LOCK: locked,
    });
    m.clockFrom(pixelClock);
    const up = m.wire('btn_up', io.btn_up_n.not(), 'high while pressed');
    const fixed = { tick: 1, speed: 0, rst: locked.not() };
    const { state } = m.instance('core', coreWith(4), { ...io, ...fixed, btn_up: up, btn_start: up }).outputs;
    io.led_green_n.set(state.eq(named('S_idle', codeOf('S_idle'), state.width)));
    io.led_red_n.set(io.led_green_n.not());
  });
}

export function goboardTop(): Module {
  const ports = {
    ...timersAt(GOBOARD_HZ),
    btn_up: input(1, 'rotate, and start; each button is high while pressed'),
    btn_down,
    btn_left,
    btn_right,
    ...asWires(vgaPins(3)),
    led: output(4, "the control unit's state code"),
  };
  const about = 'Stonefall on the Nandland Go Board. Its 25 MHz clock is the pixel clock, and it has 3 bits a colour.';
  return defineModule('stonefall_goboard', about, ports, (m, io) => {
    m.instance('core', coreWith(3), { ...io, tick: 1, speed: 0, rst: 0, btn_start: io.btn_up, state: io.led });
  });
}
