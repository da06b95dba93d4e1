import { describe, expect, it } from 'vitest';
import { circuitOf } from '../circuit/of-module.ts';
import { concat, defineModule, input, mux, output } from '../index.ts';
import { TUNING } from './loops.ts';
import { Simulator } from './simulator.ts';

const [COLUMNS, ROWS] = [100, 40];
const FRAME = COLUMNS * ROWS;

/** A ball that moves in every frame, over tiles in a memory, beside a random number. */
const screen = defineModule('screen', '', { write: input(1, ''), colour: output(4, '') }, (m, { write, colour }) => {
  const [x, y, ball] = [m.register('x', 7), m.register('y', 6), m.register('ball', 7)];
  const dice = m.register('dice', 15, '', 1);
  const tiles = m.memory('tiles', { width: 4, depth: 4, contents: [1, 2, 3, 4] });
  const isLast = x.eq(COLUMNS - 1);
  m.clocked('', {}, () => {
    x.set(mux(isLast, 0, x.plus(1)));
    dice.set(concat(dice.slice(13, 0), dice.bit(14).xor(dice.bit(13))));
  });
  m.clocked('', { enable: isLast }, () => {
    y.set(mux(y.eq(ROWS - 1), 0, y.plus(1)));
    m.if(y.eq(0), () => ball.set(ball.plus(1)));
    m.if(write.and(y.eq(20)), () => tiles.write(ball.slice(1, 0), dice.slice(3, 0)));
  });
  const isOnBall = y.eq(7).and(x.ge(ball), x.lt(ball.plus(5)));
  colour.set(mux(isOnBall, 15, tiles.at(x.slice(5, 4))));
});

function pair() {
  return [Infinity, 20].map((patience) => {
    const changes = [];
    const onTrace = ({ start, records }) => {
      for (let at = 0; at < records.length; at += 2) changes.push(start + records[at], records[at + 1]);
    };
    const tuning = { ...TUNING, hotEvery: 50, firstLesson: 1000, patience };
    return {
      changes,
      simulator: new Simulator(circuitOf(screen), { watches: [{ words: [['colour']], onTrace }], tuning }),
    };
  });
}

/** The first loops make the top of each frame, and other loops the row that writes. */
function writeUnderStop(simulator) {
  simulator.set('write', 1);
  for (let frame = 0; frame < 4; frame++) {
    simulator.runUntil((signal) => signal('y').eq(25), FRAME);
    simulator.run(FRAME - 10 * COLUMNS);
  }
}

describe('recalling lines', () => {
  it('spares most of a picture in which a ball moves, beside a random number that never repeats', () => {
    const [stepped, compiled] = pair();
    for (const { simulator } of [stepped, compiled]) simulator.run(6 * FRAME);
    expect(compiled.changes).toEqual(stepped.changes);
    expect(compiled.simulator.statistics.recalled).toBeGreaterThan(0.85 * 6 * FRAME);
    expect(stepped.simulator.statistics.hot).toBe(0);
  });

  it.each([
    ['the circuit writes', (simulator) => simulator.set('write', 1)],
    ['the loops of a stop condition write', writeUnderStop],
    ['it is set', (simulator) => simulator.setMemory('tiles', [9], 1)],
    ['a snapshot brings back', (simulator, saved) => simulator.restore(saved)],
  ])('shows a word of memory that %s', (_, change) => {
    const [stepped, compiled] = pair();
    for (const { simulator } of [stepped, compiled]) {
      const saved = simulator.snapshot();
      simulator.setMemory('tiles', [7, 7, 8, 8]);
      simulator.run(FRAME + 50);
      change(simulator, saved);
      simulator.run(2 * FRAME);
    }
    expect(compiled.changes).toEqual(stepped.changes);
    expect(compiled.simulator.snapshot()).toEqual(stepped.simulator.snapshot());
    expect(compiled.simulator.statistics.recalled).toBeGreaterThan(2 * FRAME);
  });
});
