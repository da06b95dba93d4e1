import { projectCommandText } from '../../text/fpga/project/command.ts';
import type { Language } from '../../text/language.ts';
import { print } from '../output.ts';
import { findingsReport } from './findings-report.ts';
import { messageOf, openProject, tellProblems } from './open-project.ts';
import type { ProjectFlags } from './project-flags.ts';

export async function checkProject(
  paths: readonly string[],
  flags: ProjectFlags & { readonly json?: boolean },
  language: Language,
): Promise<void> {
  const { findings, problems, model, folder } = await openProject(paths, flags, language);
  if (flags.json) {
    const told = problems.map((each) => ({
      ...each,
      isWarning: each.isWarning ?? false,
      message: messageOf(each, language),
    }));
    print(JSON.stringify({ ok: model !== undefined, ...findings, problems: told }), language);
  } else for (const line of findingsReport(findings, language)) print(line, language);
  tellProblems({ problems, folder }, language);
  if (!flags.json) print(projectCommandText[language].ready, language);
}
