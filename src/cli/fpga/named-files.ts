// A flag names a file by the end of its path in the project, or else as the shell does, perhaps outside the project.
import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { cleanPath } from '../../base/paths.ts';
import type { Choices } from '../../fpga/import/choices.ts';
import { kindOf } from '../../fpga/import/files.ts';
import type { Language } from '../../text/language.ts';
import { type DiskFiles, diskFiles } from './disk-files.ts';

/** A file that is named as the shell does joins the project, and is then chosen by its whole path there. */
export async function withNamedFiles(
  paths: readonly string[],
  choices: Choices,
  language: Language,
): Promise<DiskFiles & { choices: Choices }> {
  const given = await diskFiles(paths, language);
  const { project, use, constraints } = choices;
  const [, top, module = ''] = /^(.+?)(:[\w$]+)?$/.exec(choices.top ?? '') ?? [];
  const endsAPath = (typed: string): boolean =>
    given.files.entries.some(({ path }) => `/${path}`.endsWith(`/${typed.replaceAll('\\', '/')}`));
  const named = [project ?? [], top ?? [], use ?? [], constraints ?? []]
    .flat()
    .filter((typed) => kindOf(typed) !== undefined && !endsAPath(typed) && existsSync(typed));
  if (named.length === 0) return { ...given, choices };
  const joined = await diskFiles([...paths, ...named], language);
  const pathOf = (typed: string): string => (named.includes(typed) ? cleanPath(relative(joined.root, typed)) : typed);
  return {
    ...joined,
    choices: {
      ...choices,
      project: project && pathOf(project),
      top: top ? pathOf(top) + module : choices.top,
      use: use?.map(pathOf),
      constraints: constraints?.map(pathOf),
    },
  };
}
