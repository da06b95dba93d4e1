import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  CircuitError,
  defineModule,
  definePrimitive,
  input,
  output,
  outputRegister,
  parameter,
  Simulation,
  writeVerilog,
} from '../library.ts';

const source = readFileSync(import.meta.filename, 'utf8').split('\n');
const PORTS = { pin: input(1, ''), other: input(1, ''), ON: parameter(1, 1, '') };

const counter = defineModule('counter', '', { edge_in: input(1, ''), count: outputRegister(8, '') }, (m, io) => {
  m.clockFrom(io.edge_in);
  m.clocked('', {}, () => io.count.set(io.count.plus(1)));
});
const gate = definePrimitive('BUFGCE', '', { I: input(1, ''), CE: input(1, ''), O: output(1, '') }, (_, io) =>
  io.O.set(io.I.and(io.CE)),
);
const count = (m, edge_in, name = 'u') => m.instance(name, counter, { edge_in });

function divider(m) {
  const divided = m.register('divider', 2);
  m.clocked('', {}, () => divided.set(divided.plus(1)));
  return divided;
}

/** Its line of source, and what it says. */
function refusalOf(body, options) {
  const top = defineModule('top', '', PORTS, body);
  expect(writeVerilog(top).get('top.v')).toContain('module top');
  try {
    new Simulation(top, options);
  } catch (error) {
    expect(error).toBeInstanceOf(CircuitError);
    const [, line, message] = /^clock\.test\.ts:(\d+): (.*)/.exec(error.message);
    return [source[line - 1].trim(), message];
  }
}

describe('a circuit that can be written as Verilog, but not simulated, is refused at its line', () => {
  it.each([
    ['a divided clock', (m) => count(m, divider(m).bit(1)), 'u.edge_in, which is made from divider.'],
    ['a gated clock', (m, { pin, other }) => count(m, pin.and(other)), 'which is made from pin, other.'],
    ['an inverted clock', (m, { pin }) => count(m, pin.not()), 'which is made from pin.'],
    ['a clock that is tied off', (m) => count(m, 0), 'u.edge_in, which never changes.'],
    [
      "a clock that a vendor's part gates",
      (m, { pin, other }) => count(m, m.instance('gate', gate, { I: pin, CE: other }).outputs.O),
      'which is made from pin, other.',
    ],
    ['a pin beside the implicit clock', (m, { pin }) => [divider(m), count(m, pin)], 'beside the clock clk.'],
    ['two pins', (m, { pin, other }) => [count(m, pin), count(m, other, 'v')], 'v.edge_in beside the clock pin.'],
  ])('for %s', (_, body, message) => {
    expect(refusalOf(body)).toEqual(['m.clockFrom(io.edge_in);', expect.stringContaining(message)]);
  });

  it('for a clock that a parameter stops', () => {
    const body = (m, { pin, ON }) => count(m, pin.and(ON));
    expect(refusalOf(body)).toBeUndefined();
    expect(refusalOf(body, { parameters: { ON: 0 } })[1]).toContain('cannot simulate the clock u.edge_in');
  });

  it('for a wire that reads the clock', () => {
    const refusal = refusalOf((m, { pin, other }) => {
      count(m, pin);
      m.wire('strobe', pin.and(other));
    });
    expect(refusal).toEqual([
      "m.wire('strobe', pin.and(other));",
      'cannot simulate strobe, which reads the clock pin as data',
    ]);
  });

  it('for a register that reads the clock, under another name', () => {
    const refusal = refusalOf((m, { pin, other }) => {
      const [copy, innocent, seen] = [m.wire('copy', pin), m.register('innocent', 1), m.register('seen', 1)];
      m.clockFrom(pin);
      m.clocked('', { enable: other }, () => {
        innocent.set(1);
        m.if(copy, () => seen.set(1));
      });
    });
    expect(refusal).toEqual([
      'm.if(copy, () => seen.set(1));',
      'cannot simulate seen, which reads the clock pin as data',
    ]);
  });
});

describe('a clock that comes unchanged from an input', () => {
  const top = defineModule('top', '', { pin: input(1, ''), clk: input(1, ''), sent_on: output(1, '') }, (m, io) => {
    const { O } = m.instance('gate', gate, { I: io.pin, CE: 1 }).outputs;
    m.clockFrom(O);
    divider(m);
    count(m, io.pin);
    io.sent_on.set(O);
  });

  it('steps every module that it reaches', () => {
    const simulation = new Simulation(top);
    simulation.run(41);
    expect([simulation.get('u.count'), simulation.get('divider')]).toEqual([41, 1]);
  });

  it('is the clock in the waveform under each of its names, and a signal that is only named clk is not', () => {
    const simulation = new Simulation(top, { record: ['pin', 'clk', 'sent_on', 'u.edge_in'] });
    simulation.run(1);
    const vcd = simulation.vcd();
    const variables = Array.from(vcd.matchAll(/\$var wire 1 (\S+ \w+)/g), ([, variable]) => variable);
    expect(variables).toEqual(['! pin', '" clk', '! sent_on', '! edge_in']);
    expect(vcd).toMatch(/\$dumpvars\n1!\n0"\n\$end\n#5\n0!\n#10\n1!\n$/);
  });

  it.each([
    [(simulation) => simulation.set('pin', 1)],
    [(simulation) => simulation.get('sent_on')],
    [(simulation) => simulation.runUntil((signal) => signal('O'), 10)],
  ])('has no value to set or read, request %#', (request) => {
    expect(() => request(new Simulation(top))).toThrow('is the clock, which rises and falls within each step');
  });
});
