import { unsettledProblem } from '../../fpga/import/problem.ts';
import { awaitedResetOf } from '../../fpga/sim/awaited-reset.ts';
import { BlankFinder } from '../../fpga/sim/blank.ts';
import { digitsOf, ledsOf } from '../../fpga/sim/glow-text.ts';
import { BoardMachine } from '../../fpga/sim/machine.ts';
import type { BoardModel } from '../../fpga/sim/model.ts';
import type { Script } from '../../fpga/sim/script.ts';
import { UnsettledError } from '../../rtl/sim/stepper.ts';
import { describeBlank, describeRemedy } from '../../text/fpga/project/blank.ts';
import { projectCommandText } from '../../text/fpga/project/command.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { print } from '../output.ts';
import { openProject, tellProblems } from './open-project.ts';
import type { ProjectFlags } from './project-flags.ts';
import { describeFigures, type Run, runBoard, type SimOptions } from './run.ts';

const MOST_WARNINGS_ALIKE = 2;

export async function simulateProject(
  paths: readonly string[],
  options: SimOptions & ProjectFlags,
  language: Language,
): Promise<void> {
  const { model, problems, folder } = await openProject(paths, options, language);
  tellProblems({ problems, folder }, language, MOST_WARNINGS_ALIKE);
  if (!model) return;
  try {
    const why = (machine: BoardMachine): string | undefined => whyNoPicture(machine, options, language);
    report(await runBoard(model, options, why, language), options, language);
  } catch (error) {
    if (!(error instanceof UnsettledError)) throw error;
    tellProblems({ problems: [unsettledProblem(error)], folder }, language);
  }
}

function whyNoPicture(machine: BoardMachine, { png }: SimOptions, language: Language): string | undefined {
  const blank = new BlankFinder(machine).find();
  // A design may be meant for the LEDs alone.
  if (!blank || blank.code === 'starting' || (blank.code === 'noVga' && png === undefined)) return undefined;
  const lines = [describeBlank(blank, language), ...describeRemedy(blank, language)];
  return lines.map((line) => printable(line, Infinity)).join('\n');
}

/** Of a reset that the design needs, and that the script never gives. */
function resetAdvice(model: BoardModel, script: Script, language: Language): string | undefined {
  const reset = awaitedResetOf(new BoardMachine(model, { isHeadless: true }));
  const button = model.buttons.find(({ path }) => path === reset?.path);
  if (!reset || !button) return undefined;
  if (script.some((entry) => ('button' in entry ? entry.button === button.name : entry.path === button.path)))
    return undefined;
  return printable(projectCommandText[language].awaitedReset(button.name, reset.registers), Infinity);
}

function report({ machine, figures, script }: Run, { json }: SimOptions, language: Language): void {
  const { model, lights, outputs } = machine;
  const text = projectCommandText[language];
  const has = (kind: string): boolean => model.wires.some(({ role }) => role.kind === kind);
  const leds = has('led') ? ledsOf(lights.glow) : undefined;
  const digits = has('segment') ? digitsOf(lights.glow) : undefined;
  const size = figures.frames > 0 ? outputs.monitor.size : undefined;
  const lines = json
    ? [JSON.stringify({ ...figures, ...size, leds, digits })]
    : [
        describeFigures(figures, language),
        size && text.picture(size.width, size.height),
        leds && text.leds(leds),
        digits && text.digits(digits),
        resetAdvice(model, script, language),
      ];
  print(lines.filter(Boolean).join('\n'), language);
}
