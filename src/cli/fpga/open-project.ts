// Loading a project for a command, and telling of its problems.
import { existsSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { extensionOf } from '../../base/paths.ts';
import { NO_FINDINGS } from '../../fpga/import/findings.ts';
import { type LoadedProject, loadProject, type Stage } from '../../fpga/import/load.ts';
import { isError, SurveyRefusal } from '../../fpga/import/problem.ts';
import { grouped } from '../../fpga/import/ranking.ts';
import type { Problem } from '../../rtl/yosys/problem.ts';
import { projectCommandText } from '../../text/fpga/project/command.ts';
import { describePlace, describeProblem } from '../../text/fpga/project/describe.ts';
import type { Language } from '../../text/language.ts';
import { CommandError, EXIT } from '../errors.ts';
import { showProgress } from '../process.ts';
import { withNamedFiles } from './named-files.ts';
import { choicesOf, type ProjectFlags } from './project-flags.ts';
import { YosysThread } from './yosys-thread.ts';

/** The flag that answers each doubt. */
const ANSWERS: Readonly<Record<string, string | undefined>> = {
  whichProject: '--project',
  projectInDoubt: '--project',
  whichTop: '--top',
  topInDoubt: '--top',
  projectTopUnfit: '--top',
  whichCopy: '--use',
  copyInDoubt: '--use',
  constraintsInDoubt: '--constraints',
  clockRateUnknown: '--mhz',
};

export interface OpenedProject extends LoadedProject {
  /** The way to its files' folder from the present one. A zip has none. */
  readonly folder?: string;
}

export async function openProject(
  paths: readonly string[],
  flags: ProjectFlags,
  language: Language,
): Promise<OpenedProject> {
  const { stages } = projectCommandText[language];
  const yosys = new YosysThread();
  const onStage = (stage: Stage): void => {
    showProgress(stages[stage]);
    if (stage === 'survey') yosys.start();
    if (stage === 'wire') void yosys.close();
  };
  try {
    const { files, warnings, root, choices } = await withNamedFiles(paths, choicesOf(flags), language);
    const loaded = await loadProject(files, choices, onStage, yosys.run);
    const isZip = paths.every((path) => extensionOf(path) === 'zip');
    const folder = isZip ? undefined : paths.every(isAbsolute) ? root : relative('', root);
    return { ...loaded, problems: [...loaded.problems, ...warnings], folder };
  } catch (error) {
    if (error instanceof SurveyRefusal) return { findings: NO_FINDINGS, problems: [error.problem] };
    throw error;
  } finally {
    showProgress('');
    await yosys.close();
  }
}

export function messageOf(problem: Problem, language: Language): string {
  const [words, flag] = [describeProblem(problem, language), ANSWERS[problem.code]];
  return flag ? projectCommandText[language].withAnswer(words, flag) : words;
}

/** As a compiler writes it, so that an editor can go to the place. */
export function problemLine(problem: Problem, language: Language, folder?: string): string {
  const { error, warning } = projectCommandText[language];
  const onDisk = folder && problem.file && join(folder, problem.file);
  const place = describePlace(onDisk && existsSync(onDisk) ? { ...problem, file: onDisk } : problem);
  return `${place && `${place}: `}${problem.isWarning ? warning : error}${messageOf(problem, language)}`;
}

/** The errors come last, where the eye is. Throws if there is one. */
export function tellProblems(
  { problems, folder }: Pick<OpenedProject, 'problems' | 'folder'>,
  language: Language,
  mostWarningsAlike = Infinity,
): void {
  const text = projectCommandText[language];
  const errors = problems.filter(isError);
  const kinds = grouped(problems.flatMap((each) => (each.isWarning ? [[each.code, each] as const] : [])));
  const warnings = [...kinds.values()].flatMap((alike) => alike.slice(0, mostWarningsAlike));
  const untold = problems.length - errors.length - warnings.length;
  for (const warning of warnings) console.error(problemLine(warning, language, folder));
  if (untold > 0) console.error(text.moreWarnings(untold));
  for (const error of errors) console.error(problemLine(error, language, folder));
  if (errors.length > 0) throw new CommandError(text.cannotRun(errors.length), EXIT.badInput);
}
