import { beforeAll, expect, it } from 'vitest';
import { circuitOfNetlist, netlistsOf } from '../yosys/testing/netlists.ts';
import { TUNING } from './loops.ts';
import { Simulator } from './simulator.ts';

const CLOCKS = 5000;
/** A PLL's parameters, and what its clock does beside a beam on the board's. */
const CASES = {
  inStep: ['.PHASE(0)', 'always @(posedge other) taken <= x;'],
  late: ['.PHASE(270000)', 'always @(posedge other) taken <= x;'],
  falling: ['.PHASE(90000)', 'always @(negedge other) taken <= x;'],
  apart: ['.PHASE(270000)', 'always @(posedge other) taken <= taken + 3;'],
  slow: ['.DIVIDE(701), .PHASE(90000)', 'always @(posedge other) if (y[2]) taken <= taken + 1;'],
};

const circuits = {};
beforeAll(async () => {
  const modules = Object.entries(CASES).map(([name, [parameters, block]]) => ({
    name,
    text: `module ${name}(input clk, output reg [9:0] x, y, taken);
      wire other;
      stonefall_oscillator #(${parameters}) pll(.in(clk), .out(other));
      always @(posedge clk) begin x <= x == 99 ? 0 : x + 1; if (x == 99) y <= y + 1; end
      ${block}
    endmodule`,
  }));
  for (const netlist of await netlistsOf(modules)) circuits[netlist.name] = circuitOfNetlist(netlist);
});

it.each(Object.keys(CASES))(
  'the hot loop runs a PLL whose level seldom or never differs between clocks: %s',
  (name) => {
    const [stepped, compiled] = [Infinity, 20].map((patience) => {
      const changes = [];
      const onTrace = ({ start, records }) =>
        changes.push(...records.map((word, at) => (at % 2 ? word : start + word)));
      const tuning = { ...TUNING, hotEvery: 50, warmEvery: 200, firstLesson: 300, patience };
      const simulator = new Simulator(circuits[name], { watches: [{ words: [['taken']], onTrace }], tuning });
      const states = Array.from({ length: 10 }, () => {
        simulator.run(CLOCKS / 10);
        return simulator.snapshot();
      });
      return { seen: { changes, states }, hot: simulator.statistics.hot };
    });
    expect(compiled.seen).toEqual(stepped.seen);
    expect(compiled.hot).toBeGreaterThan(0.8 * CLOCKS);
  },
);
