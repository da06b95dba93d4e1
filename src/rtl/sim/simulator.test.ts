import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flatten } from '../flatten.ts';
import { defineModule, input, output } from '../index.ts';
import { dice } from '../testing/dice.ts';
import { randomCircuit } from '../testing/random-circuit.ts';
import { findCycle } from './dividers.ts';
import { Interpreter } from './interpreter.ts';
import { Design } from './moment.ts';
import { Simulator } from './simulator.ts';

const netExpr = (net) => ({ op: 'net', width: net.width, net });

/** Runs both on the same random inputs, in batches of any length, and compares after every clock. */
function compare(seed, watchedOf) {
  const top = randomCircuit(seed);
  const d = dice(~seed);
  const circuit = flatten(top);
  const reference = new Interpreter(circuit);
  const watched = watchedOf(circuit);
  let current = [];
  const onTrace = ({ start, end, records }) => {
    for (let clock = 0, at = 0; clock <= end - start; clock++) {
      if (clock > 0) reference.step();
      for (; records[at] === clock; at += 1 + watched.length)
        current = [...records.subarray(at + 1, at + 1 + watched.length)];
      const differing = watched.findIndex((net, index) => reference.valueOf(netExpr(net)) !== current[index]);
      if (differing >= 0) expect.fail(`${watched[differing].name} differs after clock ${start + clock}`);
    }
  };
  const simulator = new Simulator(top, { watch: watched.map(({ name }) => [name]), onTrace });
  const force = (net) => {
    const value = d.value(net.width);
    simulator.set(net.name, value);
    reference.state[reference.layout.slotOf(net)] = value;
  };

  for (let batch = 0; batch < 12; batch++) {
    for (const net of circuit.inputs) if (d.chance(50)) force(net);
    if (d.chance(10)) force(d.pick(circuit.registers));
    simulator.run(d.pick([1, 1, 2, 3, 7, 24, 61, 150]));
    const stored = (holder, length) => [...reference.state.slice(reference.layout.slotOf(holder)).slice(0, length)];
    expect(circuit.registers.map(({ name }) => simulator.get(name))).toEqual(
      circuit.registers.flatMap((net) => stored(net, 1)),
    );
    for (const memory of circuit.memories)
      expect(simulator.getMemory(memory.name)).toEqual(stored(memory, memory.depth));
  }
}

describe('the compiler agrees with the interpreter on random circuits', () => {
  const forRandomCircuits = (seed, check) =>
    fc.assert(fc.property(fc.noShrink(fc.noBias(fc.integer())), check), { seed, numRuns: 300 });

  it('on every register at every clock', () => {
    forRandomCircuits(1, (seed) => compare(seed, ({ registers }) => registers));
  });

  // What is watched is computed on every pass, so watching less leaves more of the logic under branches.
  it('with only the outputs watched', () => {
    forRandomCircuits(2, (seed) => compare(seed, ({ nets }) => nets.filter(({ name }) => name.startsWith('out0'))));
  });

  it('many of which are unrolled', () => {
    const periods = Array.from({ length: 60 }, (_, seed) => findCycle(new Design(flatten(randomCircuit(seed)))).period);
    expect(periods.filter((period) => period > 1).length).toBeGreaterThan(15);
    expect(new Set(periods).size).toBeGreaterThan(4);
  });
});

describe('a simulator', () => {
  const adder = defineModule('adder', '', { step: input(4, ''), sum: output(8, '') }, (m, { step, sum }) => {
    const total = m.register('total', 8);
    const log = m.memory('log', { width: 8, depth: 3 });
    m.clocked('', {}, () => {
      total.set(total.plus(step.widen(8)));
      log.write(step.slice(1, 0), total);
    });
    sum.set(total);
  });

  it('runs past the length of one batch, and reports each change once', () => {
    let changes = 0;
    const simulator = new Simulator(adder, {
      watch: [['sum']],
      onTrace: ({ records }) => (changes += records.length / 2),
    });
    simulator.set('step', 3);
    simulator.run(200_001);
    expect([simulator.clocks, simulator.get('sum'), changes]).toEqual([200_001, (3 * 200_001) % 256, 200_002]);
  });

  it.each([
    [(s) => s.get('nothing'), 'There is no signal nothing'],
    [(s) => s.getMemory('total'), 'There is no memory total'],
    [(s) => s.set('sum', 1), 'sum is neither an input nor a register'],
    [(s) => s.set('step', 16), '16 does not fit the 4 bits of step'],
    [(s) => s.setMemory('log', [1, 2], 2), 'log has 3 words, so 2 from 2 do not fit'],
    [(s) => s.run(1.5), 'Cannot run for 1.5 clocks'],
    [() => new Simulator(adder, { parameters: { total: 1 } }), 'adder has no parameter total'],
  ])('refuses a bad request %#', (request, message) => {
    expect(() => request(new Simulator(adder))).toThrow(message);
  });
});
