import { describe, expect, it } from 'vitest';
import { defineModule, input, mux, outputRegister, states } from '../index.ts';
import { stateMachineOf } from './state-machine.ts';

const LIGHT = states({ RED: 'stop', GREEN: 'go', AMBER: 'slow down' });

function lights(logic) {
  const ports = {
    tick: input(1, ''),
    rst: input(1, ''),
    car: input(1, ''),
    late: input(1, ''),
    queue: input(2, ''),
    light: outputRegister(LIGHT, '', 'RED'),
  };
  return stateMachineOf(defineModule('lights', '', ports, logic), 'light');
}

const listOf = ({ transitions }, part = 'condition') =>
  transitions.map((transition) => `${transition.from} > ${transition.to}: ${transition[part].join(' ')}`.trim());

describe('traffic lights', () => {
  const machine = lights((m, { tick, rst, car, late, queue, light }) => {
    m.clocked('', { enable: tick, reset: rst }, () => {
      m.switch(light, {
        RED: () => m.if(car.or(queue.any()), () => m.if(late, () => light.set('GREEN'))),
        GREEN: () => m.if(late, () => light.set('RED')).elseIf(queue.lt(2).not(), () => light.set('AMBER')),
        AMBER: () => light.set('RED'),
        default: () => light.set('AMBER'),
      });
    });
  });

  it('have their states, with the enable, the reset and the default arm set apart', () => {
    expect(machine).toMatchObject({
      width: 2,
      states: LIGHT.labels,
      initial: 'RED',
      enables: ['tick'],
      resets: ['rst'],
      recovery: 'AMBER',
    });
  });

  it('have whole conditions', () => {
    expect(listOf(machine)).toEqual([
      'RED > GREEN: (car || queue != 0) && late',
      'GREEN > RED: late',
      "GREEN > AMBER: !late && queue >= 2'd2",
      'AMBER > RED:',
    ]);
  });

  it('have the parts that decide', () => {
    expect(listOf(machine, 'decision')).toEqual([
      'RED > GREEN: late',
      'GREEN > RED: late',
      "GREEN > AMBER: queue >= 2'd2",
      'AMBER > RED:',
    ]);
  });
});

it('lets the last statement win, and joins the ways to one state', () => {
  const machine = lights((m, { car, late, light }) => {
    m.clocked('', {}, () => {
      m.if(light.is('RED').and(car), () => light.set('GREEN'));
      m.if(light.is('GREEN').and(car.not()), () => light.set('AMBER'));
      m.if(late, () => light.set('AMBER'));
    });
  });
  expect(listOf(machine)).toEqual([
    'RED > AMBER: late',
    'RED > GREEN: !late && car',
    'GREEN > AMBER: late || !late && !car',
  ]);
  expect(machine).toMatchObject({ enables: [], resets: [], recovery: undefined });
});

it('follows a next state that is worked out in a wire, by a mux or a sum', () => {
  const machine = lights((m, { tick, car, light }) => {
    const last = m.wire('last', light.ge(2));
    const next = m.wire('next', LIGHT);
    m.combinational('', () => m.if(last, () => next.set('RED')).else(() => next.set(mux(car, light.plus(1), light))));
    m.clocked('', { enable: tick }, () => light.set(next));
  });
  expect(listOf(machine)).toEqual(['RED > GREEN: car', 'GREEN > AMBER: car', 'AMBER > RED:']);
  expect(machine.recovery).toBe('RED');
});

it('reads a switch on another signal, and drops a way that contradicts itself', () => {
  const machine = lights((m, { car, queue, light }) => {
    m.clocked('', {}, () => {
      m.switch(light, {
        RED: () => m.switch(queue, { 3: () => light.set('GREEN') }),
        GREEN: () => m.if(car, () => m.if(car.not(), () => light.set('AMBER')).else(() => light.set('RED'))),
      });
    });
  });
  expect(listOf(machine)).toEqual(["RED > GREEN: queue == 2'd3", 'GREEN > RED: car']);
});

it('says why a register is not a state machine', () => {
  const loaded = (m, { queue, light }) => m.clocked('', {}, () => light.set(queue));
  expect(() => lights(loaded)).toThrow(/test.ts:\d+: light takes queue, which is not a choice of states/);
  const counting = (m, { light }) => m.clocked('', {}, () => light.set(light.plus(1)));
  expect(() => lights(counting)).toThrow('light can become 3, which has no name');
  const empty = defineModule('empty', '', {}, () => {});
  expect(() => stateMachineOf(empty, 'light')).toThrow('empty has no register light with named states');
});
