import { expect, it } from 'vitest';
import { defineModule, input, output, outputRegister, parameter } from '../index.ts';
import { structureOf } from './blocks.ts';

const counter = defineModule(
  'counter',
  '',
  { LAST: parameter(4, 9, ''), step: input(1, ''), count: outputRegister(4, ''), carry: output(1, '') },
  (m, { LAST, step, count, carry }) => {
    carry.set(step.and(count.eq(LAST)));
    m.clocked('', { enable: step, reset: carry }, () => count.set(count.plus(1)));
  },
);

const clock = defineModule(
  'clock',
  '',
  { LAST: parameter(4, 5, ''), pulse: input(1, ''), low: output(4, ''), odd: output(1, '') },
  (m, { LAST, pulse, low, odd }) => {
    const stages = m.synchroniser('stages', 2);
    m.clocked('', {}, () => stages.set(stages.shiftLeft(1).or(pulse.widen(2))));
    const units = m.instance('units', counter, { step: stages.bit(1), count: low });
    const tens = m.instance('tens', counter, { LAST, step: units.outputs.carry });
    odd.set(tens.outputs.count.bit(0).xor(low.bit(0)));
  },
);

it('finds the instances', () => {
  const names = structureOf(clock).instances.map(({ name, module }) => `${name}: ${module.name}`);
  expect(names).toEqual(['units: counter', 'tens: counter']);
});

it('finds each signal with its ends, but no parameter and no unread output', () => {
  const nameOf = (end) => (end.kind === 'logic' ? 'logic' : `${end.kind} ${end.name}`);
  const signals = structureOf(clock).connections.map(
    ({ name, width, from, to }) => `${name}/${width}: ${nameOf(from)} > ${to.map(nameOf).join(', ')}`,
  );
  expect(signals).toEqual([
    'pulse/1: port pulse > logic',
    'low/4: instance units > logic, port low',
    'odd/1: logic > port odd',
    'step/1: logic > instance units',
    'carry/1: instance units > instance tens',
    'count/4: instance tens > logic',
  ]);
});
