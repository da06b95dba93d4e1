import { randomBytes } from 'node:crypto';
import {
  closeSync,
  createReadStream,
  existsSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { codeOf, explainSystemError } from '../terminal/files.ts';
import { filesText } from '../text/files.ts';
import type { Language } from '../text/language.ts';
import { CommandError, EXIT } from './errors.ts';

const causeOf = (error: unknown, language: Language): string => explainSystemError(codeOf(error), language);

/** A file, or standard input for `-`. It stops reading as soon as it is past the limit. */
export async function readInput(path: string, maxBytes: number, language: Language): Promise<Uint8Array> {
  const text = filesText[language];
  const refuse = (cause: string): CommandError => new CommandError(text.cannotRead(path || "''", cause), EXIT.badInput);
  const stream = createReadStream(path, { end: maxBytes, fd: path === '-' ? 0 : undefined });
  const bytes = await buffer(stream).catch((error) => Promise.reject(refuse(causeOf(error, language))));
  if (bytes.length > maxBytes) throw refuse(text.tooLarge(maxBytes / 1e6));
  return bytes;
}

/** Runs something that writes to `path`, and words its failure. */
export function writing<Result>(path: string, language: Language, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new CommandError(filesText[language].cannotWrite(path || "''", causeOf(error, language)), EXIT.failure);
  }
}

const STANDARD_OUTPUT = 1;
const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

export function isStandardOutput(path: string | undefined): boolean {
  return path === '-' || path === '/dev/stdout';
}

/** Whether any two of these paths lead to one file. */
export function haveFileInCommon(paths: readonly (string | undefined)[]): boolean {
  const trueName = (path: string): string => {
    if (isStandardOutput(path)) return '-';
    return existsSync(path) && statSync(path).isFile() ? realpathSync(path) : resolve(path);
  };
  const files = paths.filter((path) => path !== undefined).map(trueName);
  return new Set(files).size < files.length;
}

/** Standard output may be a pipe that does not block, so this waits for a slow reader itself. */
function writeAll(descriptor: number, bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Whoever was reading, such as `head`, has had enough.
      if (code === 'EPIPE' && descriptor === STANDARD_OUTPUT) process.exit();
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(NEVER_WOKEN, 0, 0, 1);
    }
  }
}

const unfinished = new Set<() => void>();
process.once('exit', () => {
  for (const discard of unfinished) discard();
});

/**
 * A file that appears whole or not at all. It is opened before the work starts, so that a bad path is
 * reported at once, and it can be written in pieces, which write-file-atomic cannot do.
 */
export class OutputFile {
  private readonly descriptor: number;
  private readonly target: string;
  /** Undefined for a device or a pipe, which is written directly. `-` is standard output. */
  private readonly draft: string | undefined;
  private isOpen = true;

  constructor(
    private readonly path: string,
    private readonly language: Language,
  ) {
    const exists = existsSync(path);
    const isSpecial = isStandardOutput(path) || (exists && !statSync(path).isFile());
    this.target = exists && !isSpecial ? realpathSync(path) : path;
    this.draft = isSpecial ? undefined : `${this.target}.${randomBytes(4).toString('hex')}.part`;
    this.descriptor = isStandardOutput(path)
      ? STANDARD_OUTPUT
      : writing(path, language, () => openSync(this.draft ?? path, this.draft ? 'wx' : 'w'));
    unfinished.add(this.discard);
  }

  write(data: string | Uint8Array): void {
    writing(this.path, this.language, () =>
      writeAll(this.descriptor, typeof data === 'string' ? Buffer.from(data) : data),
    );
  }

  finish(): void {
    writing(this.path, this.language, () => {
      this.close();
      if (this.draft) renameSync(this.draft, this.target);
    });
    unfinished.delete(this.discard);
  }

  private close(): void {
    if (this.isOpen && this.descriptor !== STANDARD_OUTPUT) closeSync(this.descriptor);
    this.isOpen = false;
  }

  private readonly discard = (): void => {
    this.close();
    if (this.draft) rmSync(this.draft, { force: true });
  };
}
