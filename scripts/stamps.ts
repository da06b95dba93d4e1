import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';

export interface BuildStep {
  readonly name: string;
  /** Globs of the files that the step reads. Tests never count. */
  readonly inputs: readonly string[];
  /** A file that the step writes; the step runs again when it is gone. */
  readonly output?: string;
  run(): unknown;
}

/** By content, since a checkout or a copy changes times without changing files. */
function fingerprint(root: string, inputs: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of globSync([...inputs], { cwd: root, ignore: ['**/*.test.*', '**/testing/**'] }).sort()) {
    const content = readFileSync(join(root, path));
    hash.update(`${path}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

/** Runs the step unless it has already succeeded on these very inputs. */
export async function runIfStale(step: BuildStep, root = '.'): Promise<void> {
  const stamp = join(root, 'dist', 'stamps', step.name);
  const wanted = fingerprint(root, step.inputs);
  const hasOutput = step.output === undefined || existsSync(join(root, step.output));
  if (hasOutput && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  // A run that fails or is interrupted may leave half an output, which no stamp must vouch for.
  rmSync(stamp, { force: true });
  await step.run();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, wanted);
}
