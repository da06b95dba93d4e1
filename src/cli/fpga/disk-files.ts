// The folders, zips and files that a command is given, as one project.
import { opendirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { byteString } from '../../base/byte-string.ts';
import { cleanPath, extensionOf, sharedStart, stemOf } from '../../base/paths.ts';
import { decoderOfNames } from '../../base/zip.ts';
import { isSystemFile, isWorthKeeping, PROJECT_LIMITS, type ProjectFiles } from '../../fpga/import/files.ts';
import { refuse, type SurveyProblem, warning } from '../../fpga/import/problem.ts';
import { zipFiles } from '../../fpga/import/zip-files.ts';
import { codeOf, explainSystemError } from '../../terminal/files.ts';
import { filesText } from '../../text/files.ts';
import type { Language } from '../../text/language.ts';
import { CommandError, EXIT } from '../errors.ts';
import { EXACT, noteRead, readInput } from '../files.ts';

interface Entry {
  readonly size: number;
  read(): Uint8Array | string | undefined;
}

// A zip that was unpacked on Linux may leave names in its own code page, so paths are kept as a character for each byte.
const rawOf = (path: string): string => byteString(Buffer.from(path));
const bytesOf = (raw: string): Buffer => Buffer.from(raw, 'latin1');
const realOf = (raw: string): string => realpathSync.native(bytesOf(raw), 'latin1');

/** What goes wrong with one file among many does not stop the others. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function entryOf(raw: string, { size }: Stats): Entry {
  const read = (): Buffer => {
    noteRead(statSync(bytesOf(raw), EXACT));
    return readFileSync(bytesOf(raw));
  };
  return { size, read: () => attempt(read) };
}

class Walk {
  /** By their raw paths below the folder that was given. */
  readonly files = new Map<string, Entry>();
  readonly skipped = new Map<string, 'linkLeadsOut' | 'unreadableFile'>();

  /** `given` are the real paths of all that the command was given. */
  constructor(
    private readonly given: readonly string[],
    private readonly count: () => void,
  ) {}

  enter(folder: string, prefix = ''): void {
    const listing = attempt(() => opendirSync(bytesOf(folder), { encoding: 'latin1' }));
    if (!listing) return void this.skipped.set(prefix, 'unreadableFile');
    const folders: string[] = [];
    try {
      for (let item = listing.readSync(); item; item = listing.readSync()) {
        const [raw, path] = [`${folder}${sep}${item.name}`, `${prefix}${item.name}`];
        if (isSystemFile(path)) continue;
        this.count();
        const stats = attempt(() => statSync(bytesOf(raw)));
        if (item.isDirectory()) folders.push(item.name);
        else if (item.isSymbolicLink() && !this.isInside(raw)) {
          if (stats?.isDirectory() || isWorthKeeping(path)) this.skipped.set(path, 'linkLeadsOut');
        } else if (stats?.isFile()) this.files.set(path, entryOf(raw, stats));
      }
    } finally {
      listing.closeSync();
    }
    for (const name of folders) this.enter(`${folder}${sep}${name}`, `${prefix}${name}/`);
  }

  private isInside(link: string): boolean {
    const real = attempt(() => realOf(link));
    return this.given.some((given) => real === given || real?.startsWith(`${given}${sep}`));
  }
}

export interface DiskFiles {
  readonly files: ProjectFiles;
  readonly warnings: SurveyProblem[];
  /** The folder that holds all that was given, from which the files' paths start. */
  readonly root: string;
}

/** A zip among other things is a folder of its name. */
export async function diskFiles(paths: readonly string[], language: Language): Promise<DiskFiles> {
  const given = paths.map((typed) => {
    try {
      const stats = statSync(typed);
      const path = resolve(typed);
      return { typed, path, stats, real: realOf(rawOf(path)), folder: stats.isDirectory() ? path : dirname(path) };
    } catch (error) {
      const cause = explainSystemError(codeOf(error), language);
      throw new CommandError(filesText[language].cannotRead(typed || "''", cause), EXIT.badInput);
    }
  });
  const steps = given.map(({ folder }) => folder.split(sep));
  const root = `${steps[0].slice(0, Math.min(...steps.map((each) => sharedStart(each, steps[0])))).join(sep)}${sep}`;
  const entries = new Map<string, Entry>();
  const warnings: SurveyProblem[] = [];
  let seen = 0;
  const count = (): void => {
    if (++seen > PROJECT_LIMITS.entries) refuse('tooManyEntries', {}, PROJECT_LIMITS.entries);
  };
  for (const { typed, path, stats } of given) {
    const name = cleanPath(relative(root, path));
    if (stats.isDirectory()) {
      const walk = new Walk(
        given.map(({ real }) => real),
        count,
      );
      walk.enter(rawOf(path));
      const decode = await decoderOfNames([...walk.files.keys(), ...walk.skipped.keys()]);
      const pathOf = (raw: string): string => cleanPath(`${name}/${decode(bytesOf(raw))}`);
      for (const [raw, entry] of walk.files) entries.set(pathOf(raw), entry);
      for (const [raw, code] of walk.skipped) warnings.push(warning(code, { file: pathOf(raw) || typed }));
    } else if (extensionOf(basename(path)) === 'zip') {
      const zip = await readZip(typed, stats, language);
      const prefix = given.length > 1 ? `${stemOf(name)}/` : '';
      for (const { path, size } of zip.entries) entries.set(prefix + path, { size, read: () => zip.read(path) });
    } else if (stats.isFile()) entries.set(name, entryOf(rawOf(path), stats));
  }
  const listed = [...entries].map(([path, { size }]) => ({ path, size }));
  return {
    files: { name: basename(given[0].path), entries: listed, read: (path) => entries.get(path)?.read() },
    warnings,
    root,
  };
}

async function readZip(file: string, { size }: Stats, language: Language): Promise<ProjectFiles> {
  const { zipBytes } = PROJECT_LIMITS;
  if (size > zipBytes) refuse('zipTooLarge', { file }, zipBytes / 1e6);
  const zip = await zipFiles(await readInput(file, zipBytes, language));
  return zip.ok ? zip.value : refuse(zip.error.code, { file }, ...zip.error.details);
}
