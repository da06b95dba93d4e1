import { describe, expect, it } from 'vitest';
import { Simulator } from '../../rtl/sim/simulator.ts';
import { zedboard } from '../boards/xilinx-tops.ts';
import { cellsOf, matrixOf } from '../rules/classic.ts';
import { ORIENTATIONS } from '../rules/shapes.ts';
import { pieceOf } from '../testing/drawing.ts';
import { writeGame } from '../testing/probe.ts';
import { colourAt, previewIn, textIn, wellIn } from '../testing/screen.ts';
import { CLOCKS_PER_MS } from './clock.ts';
import { readGame } from './registers.ts';
import { Rig } from './rig.ts';

const FRAME = 1_680_000;
const DATAPATH = 'core.datapath';

function tap(rig, button) {
  rig.push(button, true);
  rig.push(button, false);
}

function started() {
  const rig = new Rig();
  tap(rig, 'start');
  rig.run(FRAME);
  return rig;
}

describe('the ZedBoard top', () => {
  it('has exactly these ports, besides the clock', () => {
    const ports = zedboard.nets.filter(({ port }) => port).map(({ port, name, width }) => `${port} ${name} ${width}`);
    expect(ports.join(', ')).toBe(
      'input rst 1, input btn_up 1, input btn_down 1, input btn_left 1, input btn_right 1, input btn_start 1, ' +
        'input speed 2, output vga_r 4, output vga_g 4, output vga_b 4, output vga_hs 1, output vga_vs 1, output led 4',
    );
  });

  it('keeps VGA timing to the clock, and is black outside the visible area', () => {
    const changes = [];
    const onTrace = ({ start, records }) => {
      for (let at = 0; at < records.length; at += 2) changes.push([start + records[at], records[at + 1]]);
    };
    new Simulator(zedboard, { watch: [['vga_hs', 'vga_vs', 'vga_r', 'vga_g', 'vga_b']], onTrace }).run(2 * FRAME);
    const edges = (isHigh) =>
      changes.filter(([, pins], at) => at > 0 && isHigh(pins) !== isHigh(changes[at - 1][1])).map(([time]) => time);
    const [hs, vs, lit] = [0x2000, 0x1000, 0xfff].map((mask) => edges((pins) => (pins & mask) !== 0));
    const place = (time) => {
      const pixel = ((time - lit[0] + FRAME) % FRAME) / 4;
      return { x: pixel % 800, y: Math.floor(pixel / 800) };
    };
    expect(hs.map((time) => place(time).x)).toEqual(Array(1050).fill([656, 752]).flat());
    expect(vs.map(place)).toEqual(
      Array(2)
        .fill([
          { x: 0, y: 490 },
          { x: 0, y: 492 },
        ])
        .flat(),
    );
    expect(lit.slice(0, 960).map(place)).toEqual(
      Array.from({ length: 480 }, (_, y) => [
        { x: 0, y },
        { x: 640, y },
      ]).flat(),
    );
  });
});

describe('the monitor shows', () => {
  it('a prompt and an empty well from power-on', () => {
    const rig = new Rig();
    rig.run(FRAME);
    const { picture, frames } = rig.monitor;
    expect([frames, rig.simulator.get('led')]).toEqual([1, 0]);
    expect([textIn(picture, 13, 10, 5), textIn(picture, 14, 12, 5)]).toEqual(['PRESS', 'START']);
    expect([...wellIn(picture), ...previewIn(picture)].join('')).toMatch(/^\.+$/);
  });

  it('a block on exactly its own pixels', () => {
    const rig = started();
    writeGame(rig.simulator, { ...readGame(rig.simulator), matrix: matrixOf('F.........') }, DATAPATH);
    rig.run(2 * FRAME);
    const shades = ['001', 'f9a', 'f9a', 'f34'];
    expect([219, 220, 221, 222].map((x) => colourAt(rig.monitor.picture, x, 430))).toEqual(shades);
    expect([419, 420, 421, 422].map((y) => colourAt(rig.monitor.picture, 230, y))).toEqual(shades);
  });

  const rig = started();
  it.each(ORIENTATIONS.flat().map((orientation, index) => [orientation.name, orientation, index]))(
    'the settled cells, the counts, the next piece and %s',
    (name, { kind }, index) => {
      const lines = ['A........G', 'GFEDCBA.AB'];
      const piece = pieceOf(name, 3 + index, 1 + (index % 7));
      const [next, digits] = [index % 7, '01234567890123456789012345678'.slice(index, index + 8)];
      const counts = { score: 100 * Number(digits.slice(0, 4)), rowCount: Number(digits.slice(4)) };
      rig.simulator.set('core.control.beats', 0);
      rig.simulator.set('core.control.timer', 0);
      writeGame(rig.simulator, { matrix: matrixOf(...lines), piece, next, ...counts }, DATAPATH);
      rig.run(2 * FRAME);

      const draw = (grid, cells, letter) =>
        grid.map((line, row) =>
          [...line].map((mark, column) => (cells.map(String).includes(`${row},${column}`) ? letter : mark)).join(''),
        );
      const { picture } = rig.monitor;
      expect(wellIn(picture)).toEqual(
        draw([...Array(22).fill('..........'), ...lines], cellsOf(piece), 'ABCDEFG'[kind]).slice(4),
      );
      expect(previewIn(picture)).toEqual(
        draw(Array(4).fill('....'), cellsOf({ orientation: ORIENTATIONS[next][0], n: 1, m: 1 }), 'ABCDEFG'[next]),
      );
      expect(textIn(picture, 24, 14, 6) + textIn(picture, 26, 21, 4)).toBe(`${digits.slice(0, 4)}00${digits.slice(4)}`);
      expect(textIn(picture, 13, 10, 5)).toBe('?????');
    },
  );
});

describe('buttons', () => {
  const columnOf = (rig) => rig.simulator.get('core.m');

  it('turn each tap into one press, however short and however close together', () => {
    const rig = started();
    for (const gap of [0, 1, 123_456]) {
      tap(rig, 'left');
      rig.run(gap);
    }
    rig.run(40 * CLOCKS_PER_MS);
    expect(columnOf(rig)).toBe(2);
  });

  it('follow a script as it is timed, so that presses that overlap are one, and a very short one is missed', () => {
    const rig = new Rig();
    const press = (button, at, hold) => ({ button, at: at * CLOCKS_PER_MS, hold: hold * CLOCKS_PER_MS });
    rig.tape.script([
      press('left', 25, 2),
      press('start', 0, 6),
      press('left', 12, 20),
      press('left', 41, 1),
      press('left', 50, 6),
    ]);
    rig.run(70 * CLOCKS_PER_MS);
    expect(columnOf(rig)).toBe(3);
  });
});

describe('a setting', () => {
  it('of a shorter period takes effect at once, though the timers are past it', () => {
    const rig = started();
    rig.tape.script(['SAMPLE_TICKS', 'FALL_TICKS'].map((path) => ({ at: rig.clocks, path, value: 1000 })));
    rig.tape.script([{ button: 'left', at: rig.clocks, hold: 5000 }]);
    rig.run(6000);
    expect(readGame(rig.simulator).piece).toMatchObject({ n: 2, m: 4 });
  });

  it('of a digit past 9 still leaves a number for the score', () => {
    const rig = new Rig();
    rig.simulator.set('core.datapath.score_tally.units', 15);
    expect(rig.summary().score).toBe(1500);
  });
});
