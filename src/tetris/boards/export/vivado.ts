import type { Module } from '../../../rtl/index.ts';
import { type Pin, pinsOf, type XilinxBoard } from '../boards.ts';
import type { BankVoltage } from '../names.ts';

function writePins(pins: readonly Pin[], volts: BankVoltage): string {
  const standard = `IOSTANDARD LVCMOS${volts.replace('.', '')}`;
  return pins
    .map(({ bit, pin }) => `set_property -dict {PACKAGE_PIN ${pin.padEnd(4)} ${standard}} [get_ports {${bit}}]`)
    .join('\n');
}

export function writeXdc(board: XilinxBoard, top: Module, bankVoltage: BankVoltage): string {
  const adjustable = pinsOf(board).filter(({ port }) => board.adjustable.includes(port));
  const fixed = pinsOf(board).filter(({ port }) => !board.adjustable.includes(port));
  const portsGoing = (direction: string): string =>
    top.nets
      .flatMap(({ port, name, width }) => (port === direction ? [width > 1 ? `${name}[*]` : name] : []))
      .join(' ');

  const sections = [
    `# Pins and timing for Stonefall on the ${board.title} (${board.part}).`,
    writePins(fixed, '3.3'),
    adjustable.length > 0 &&
      `# Jumper J18 sets the voltage of banks 34 and 35. These lines are for ${bankVoltage} V.
${writePins(adjustable, bankVoltage)}`,
    Object.entries(board.properties)
      .map(([name, value]) => `set_property ${name} ${value} [current_design]`)
      .join('\n'),
    `create_clock -name clk -period ${(1e9 / board.clockHz).toFixed(3)} [get_ports {clk}]`,
    `# Every register and memory in the core steps on tick, so a path between two of them has four clocks.
# The divider and tick itself are outside the core, and their paths keep to one clock.
set on_tick [get_cells -hierarchical -filter {IS_SEQUENTIAL && NAME =~ core/*}]
set_multicycle_path 4 -setup -from $on_tick -to $on_tick
set_multicycle_path 3 -hold -from $on_tick -to $on_tick`,
    `# Buttons and switches go into synchronisers. The monitor and the LEDs have no clock to keep to.
set_false_path -from [get_ports {${portsGoing('input')}}]
set_false_path -to [get_ports {${portsGoing('output')}}]`,
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

export function writeVivadoScript({ part }: XilinxBoard, top: string, sources: readonly string[]): string {
  return `# Makes a Vivado project in vivado/, and from it ${top}.bit, utilisation.rpt and timing.rpt.
#     vivado -mode batch -source build.tcl

cd [file dirname [file normalize [info script]]]
file delete ${top}.bit
create_project -force ${top} vivado -part ${part}

add_files -norecurse {
${sources.map((source) => `    ${source}`).join('\n')}
}
add_files -fileset constrs_1 -norecurse ${top}.xdc
add_files -fileset sim_1 -norecurse sim/${top}_tb.v
set_property top ${top} [get_filesets sources_1]
set_property top ${top}_tb [get_filesets sim_1]
set_property -name xsim.simulate.runtime -value all -objects [get_filesets sim_1]

launch_runs impl_1 -to_step write_bitstream -jobs 2
wait_on_run impl_1
if {[get_property PROGRESS [get_runs impl_1]] ne "100%"} {
    error "The build failed. See runme.log in vivado/${top}.runs/synth_1 and impl_1."
}

open_run impl_1
report_utilization -file utilisation.rpt
report_timing_summary -file timing.rpt
foreach check {-setup -hold} {
    if {[get_property SLACK [get_timing_paths $check]] < 0} {
        error "The design does not meet its timing. See timing.rpt."
    }
}

file copy -force vivado/${top}.runs/impl_1/${top}.bit ${top}.bit
puts "Wrote ${top}.bit"
`;
}
