import { expect, it } from 'vitest';
import { defineModule, input, output, parameter } from '../index.ts';
import { compareWithIcarus } from '../testing/against-icarus.ts';
import { icarusHistory } from '../testing/icarus.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

it('random circuits do the same under Icarus, on every register and output at every clock', () => {
  const runs = seeds(120).map((seed) => compareWithIcarus(seed));
  expect(runs.flatMap(({ differences }) => differences)).toEqual([]);
  expect(runs.filter(({ changes }) => changes > 300).length).toBeGreaterThan(80);
});

it.each([
  [' >> ', ' << '],
  [' >= ', ' > '],
  [' - ', ' + '],
])('the comparison notices a writer that turns%sinto%s', (right, wrong) => {
  const tamper = (workshop) => workshop.write('random.v', workshop.read('random.v').replaceAll(right, wrong));
  expect(seeds(150).some((seed) => compareWithIcarus(seed, tamper).differences.length > 0)).toBe(true);
});

it.each([
  ['reads no signal', (m, { P, y }) => m.switch(P, { 0: () => y.set(5), default: () => y.set(1) })],
  ['shifts its signal away', (_, { a, y }) => y.set(a.shiftRight(9).plus(5))],
  ['reads one only under a parameter', (m, { P, a, y }) => m.if(P, () => y.set(a)).else(() => y.set(5))],
])('a combinational block runs at power-on even if it %s', (_, body) => {
  const ports = { P: parameter(1, 0, ''), a: input(4, ''), y: output(4, '') };
  const top = defineModule('steady', '', ports, (m, io) => {
    const unused = m.register('unused', 1);
    m.clocked('', {}, () => unused.set(0));
    m.combinational('', () => body(m, io));
  });
  const { paths, changes } = icarusHistory(top, { inputs: [], clocks: 1 });
  expect(changes[paths.indexOf('y')]).toEqual([0, 5]);
});
