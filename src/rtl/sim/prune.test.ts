import { expect, it } from 'vitest';
import { circuitOf } from '../circuit/of-module.ts';
import { defineModule, input, mux } from '../index.ts';
import { TUNING } from './loops.ts';
import { Simulator } from './simulator.ts';

/** A divider by 4 or by 23, and a long sum that is wanted only while a key is down. */
const stirrer = defineModule('stirrer', '', { slow: input(1, ''), key: input(1, '') }, (m, { slow, key }) => {
  const [count, sum, ticks] = [m.register('count', 5), m.register('sum', 16, '', 1), m.register('ticks', 8)];
  const isLast = mux(slow, count.eq(22), count.eq(3));
  let stirred = sum.plus(1);
  for (let round = 0; round < 8; round++) stirred = stirred.xor(sum).plus(round + 3);
  m.clocked('', {}, () => {
    count.set(mux(isLast, 0, count.plus(1)));
    m.if(count.eq(0), () => ticks.set(ticks.xor(sum.slice(7, 0)).plus(ticks).plus(1)));
    sum.set(mux(key, stirred, sum));
  });
});

it('takes an arm that was left out, also after the divider that it was compiled for has gone', () => {
  const [stepped, compiled] = [Infinity, 2000].map((patience) => {
    const tuning = { ...TUNING, firstLesson: 8, patience, prune: { nodes: 0, depth: 10 } };
    const simulator = new Simulator(circuitOf(stirrer), { tuning });
    const periods = [0, 1].map((slow) => {
      simulator.set('slow', slow);
      simulator.run(400);
      return simulator.statistics.period;
    });
    simulator.set('key', 1);
    simulator.run(50);
    return { periods, state: simulator.snapshot().state };
  });
  expect(compiled).toEqual({ periods: [4, 1], state: stepped.state });
});
