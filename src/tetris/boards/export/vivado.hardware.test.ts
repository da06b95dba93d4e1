// Vivado itself is not run. Yosys's Tcl interpreter runs the scripts, with stand-ins that log Vivado's commands.
import { describe, expect, it } from 'vitest';
import { Workshop } from '../../../rtl/testing/workshop.ts';
import { exportProject } from './project.ts';

const STAND_INS = `
proc unknown {args} { puts [join $args "|"] }
foreach name {get_ports get_cells get_filesets get_runs get_timing_paths current_design} {
    proc $name {args} { return [join $args] }
}
proc add_files {args} { foreach path [lindex $args end] { close [open $path]; puts "add|$path" } }
proc get_property {name object} { expr {$name eq "SLACK" ? $::slack : $::progress} }
proc wait_on_run {run} { file mkdir vivado/$::top.runs/$run; close [open vivado/$::top.runs/$run/$::top.bit w] }
`;

function runTcl(workshop, top, script, { slack = 1.5, progress = '100%' } = {}) {
  const settings = `set top ${top}; set slack ${slack}; set progress ${progress}`;
  workshop.write('harness.tcl', `fconfigure stdout -buffering line; ${settings}\n${STAND_INS}\nsource ${script}\n`);
  const { status, output } = workshop.attempt('yosys', '-q', '-c', 'harness.tcl');
  return { status, output, lines: output.split('\n') };
}

describe.each(['zedboard', 'basys3'])('for the %s', (board) => {
  const { top, sources, files } = exportProject(board);

  it('the script adds every file, and writes both reports and the bitstream', () => {
    using workshop = new Workshop(files);
    const { status, lines } = runTcl(workshop, top, 'build.tcl');
    expect(status).toBe(0);
    const added = [...sources, `${top}.xdc`, `sim/${top}_tb.v`].map((path) => `add|${path}`);
    expect(lines.filter((line) => line.startsWith('add|'))).toEqual(added);
    expect(lines).toContain('report_utilization|-file|utilisation.rpt');
    expect(lines).toContain('report_timing_summary|-file|timing.rpt');
    expect(workshop.read(`${top}.bit`)).toBe('');
  });

  it.each([
    [{ slack: -0.1 }, 'does not meet its timing'],
    [{ progress: '40%' }, 'The build failed'],
  ])('the script leaves no bitstream after %o', (outcome, message) => {
    using workshop = new Workshop([...files, [`${top}.bit`, 'from an earlier build']]);
    expect(runTcl(workshop, top, 'build.tcl', outcome)).toMatchObject({
      status: 1,
      output: expect.stringContaining(message),
    });
    expect(() => workshop.read(`${top}.bit`)).toThrow('ENOENT');
  });

  it('the pin file is Tcl that asks for 10 ns, and four clocks within the core', () => {
    using workshop = new Workshop(files);
    const core = '-hierarchical -filter IS_SEQUENTIAL && NAME =~ core/*';
    expect(runTcl(workshop, top, `${top}.xdc`).lines.filter((line) => /clock|multicycle/.test(line))).toEqual([
      'create_clock|-name|clk|-period|10.000|clk',
      `set_multicycle_path|4|-setup|-from|${core}|-to|${core}`,
      `set_multicycle_path|3|-hold|-from|${core}|-to|${core}`,
    ]);
  });
});
