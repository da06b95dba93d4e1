import { expect, it } from 'vitest';
import { CircuitError, defineModule, input, outputRegister, parameter, Simulation } from './library.ts';

const counter = defineModule(
  'counter',
  'Counts, and logs each count.',
  { STEP: parameter(4, 1, ''), enable: input(1, ''), count: outputRegister(4, '') },
  (m, { STEP, enable, count }) => {
    const log = m.memory('log', { width: 4, depth: 4 });
    m.clocked('', { enable }, () => {
      count.set(count.plus(STEP));
      log.write(count.slice(1, 0), count);
    });
  },
);

const changesIn = (vcd) => vcd.split('$enddefinitions $end\n')[1].trim().replaceAll('\n', ' ');

it('runs, stops on a condition, and reads and writes signals and memories', () => {
  const simulation = new Simulation(counter, { parameters: { STEP: 3 } });
  simulation.setMemory('log', [7], 1);
  simulation.run(5);
  simulation.set('enable', 1);
  expect(simulation.runUntil((signal) => signal('count').eq(9), 100)).toBe(true);
  expect([simulation.clocks, simulation.get('count'), simulation.getMemory('log')]).toEqual([8, 9, [0, 7, 6, 3]]);
  expect(simulation.runUntil((signal) => signal('enable').not(), 10)).toBe(false);
  expect(simulation.clocks).toBe(18);
});

it('records through runs, stops and changes of input, and goes on after the waveform is read', () => {
  const options = { parameters: { STEP: 2 }, record: ['enable', 'count'], nanosecondsPerClock: 40 };
  const simulation = new Simulation(counter, options);
  simulation.run(2);
  simulation.set('enable', 1);
  simulation.runUntil((signal) => signal('count').eq(4), 100);
  const first = '#0 $dumpvars 0" b0 # $end #80 1" #120 b10 # #160 b100 #';
  expect(changesIn(simulation.vcd())).toBe(first);
  simulation.set('enable', 0);
  simulation.run(6);
  expect(changesIn(simulation.vcd())).toBe(`${first} 0" #400`);
});

it.each([
  [() => new Simulation(counter).vcd(), "Give the simulation { record: ['*'] }"],
  [() => new Simulation(counter, { record: ['*'] }).vcd(), 'Run at least one clock'],
  [() => new Simulation(counter, { record: ['Count'] }), 'There is no signal Count to record. Try count.'],
  [() => new Simulation(counter, { nanosecondsPerClock: 5 }), 'an even whole number above 0, not 5'],
  [() => new Simulation(counter, { nanosecondsPerClock: 0 }), 'an even whole number above 0, not 0'],
  [() => new Simulation(counter, { record: ['*'] }).run(-1), 'Cannot run for -1 clocks'],
])('says what is wrong with request %#', (request, message) => {
  expect(request).toThrow(CircuitError);
  expect(request).toThrow(message);
});
