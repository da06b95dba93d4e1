import { writeVerilog } from '../../../rtl/verilog/module.ts';
import { BOARDS } from '../boards.ts';
import { BANK_VOLTAGES, type BankVoltage, type BoardName } from '../names.ts';
import { writeMakefile, writePcf } from './icestorm.ts';
import { writeNote } from './note.ts';
import { writeTestBench } from './test-bench.ts';
import { writeVivadoScript, writeXdc } from './vivado.ts';

export interface Project {
  readonly top: string;
  /** The files that go to synthesis. */
  readonly sources: readonly string[];
  /** Every file's text, by its path. */
  readonly files: ReadonlyMap<string, string>;
}

/** Everything that it takes to put the game on a board. It depends on its arguments alone. */
export function exportProject(name: BoardName, bankVoltage: BankVoltage = BANK_VOLTAGES[0]): Project {
  const board = BOARDS[name];
  const module = board.top();
  const top = module.name;
  const files = writeVerilog(module);
  const sources = [...files.keys()].filter((path) => !path.startsWith('sim/'));
  if (board.family === 'xilinx') {
    files.set(`${top}.xdc`, writeXdc(board, module, bankVoltage));
    files.set('build.tcl', writeVivadoScript(board, top, sources));
  } else {
    files.set(`${top}.pcf`, writePcf(board));
    files.set('Makefile', writeMakefile(board, top, sources));
  }
  files.set(`sim/${top}_tb.v`, writeTestBench(board, module));
  files.set('README.md', writeNote(name, board, top, bankVoltage));
  return { top, sources, files };
}
