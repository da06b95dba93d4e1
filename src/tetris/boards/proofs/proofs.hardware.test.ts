import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { flatten } from '../../../rtl/flatten.ts';
import { Workshop } from '../../../rtl/testing/workshop.ts';
import { exportProject } from '../export/project.ts';
import { zedboard } from '../xilinx-tops.ts';

const { top, sources, files } = exportProject('zedboard');
const { nets } = flatten(zedboard);
const PATH = /\bcore\.[\w.]+/g;
const wireFor = (path) => path.replaceAll('.', '_');

/** Puts a file of assertions into the exported top module, and returns Yosys's verdict on them. */
function prove(property, fault) {
  using workshop = new Workshop(files);
  const assertions = readFileSync(new URL(`./${property}.vh`, import.meta.url), 'utf8');
  // Yosys reads no hierarchical names, so each becomes a wire that is connected after flattening.
  const probes = nets.filter(({ name }) => assertions.match(PATH)?.includes(name));
  const wires = probes.map(({ name, width }) => `(* keep *) wire [${width - 1}:0] ${wireFor(name)};`);
  workshop.edit(`${top}.v`, 'endmodule', `${wires.join('\n')}\n${assertions.replace(PATH, wireFor)}\nendmodule`);
  if (fault) workshop.edit(...fault);
  const script = [
    `read_verilog -formal ${sources.join(' ')}`,
    // The proofs hold whatever `merge` draws, so its outputs are left free, which saves most of the time.
    `hierarchy -top ${top}; cutpoint merge; proc -norom -noopt; flatten; cd ${top}`,
    ...probes.map(({ name }) => `connect -nounset -set ${wireFor(name)} ${name}`),
    // Only what the assertions depend on is kept.
    'cd; delete -output; setattr -unset keep; opt_clean; memory; opt -keepdc; dffunmap',
    'sat -tempinduct -prove-asserts -maxsteps 2',
  ];
  return /^(Induction step proven|Reached maximum number|SAT temporal induction proof finished - model found)/m.exec(
    workshop.run('yosys', '-p', script.join('; ')),
  )?.[1];
}

it.each(['state', 'pivot', 'syncs'])('Yosys proves %s.vh by induction', (property) => {
  expect(prove(property)).toBe('Induction step proven');
});

it.each([
  ['state', 'a wipe ends in code 10', 'control.v', '(STOP_FINISH) state <= S_idle', "(STOP_FINISH) state <= 4'd10"],
  ['pivot', 'the right wall is a column too far', 'datapath.v', "{6'b111111, row", "{6'b111110, row"],
  ['pivot', 'the floor is a row too low', 'datapath.v', "row_at >= 5'd24", "row_at >= 5'd25"],
  ['syncs', 'the horizontal one is a pixel too long', 'vga.v', 'x >= H_SYNC_END', 'x > H_SYNC_END'],
  ['syncs', 'a frame is a line short', 'vga.v', "V_BACK  = 10'd33", "V_BACK  = 10'd32"],
])('the proof of %s.vh fails if %s', (property, _, ...fault) => {
  expect(prove(property, fault)).toBe('Reached maximum number');
});
