// Results, on standard output or in files. A failure to write one is a failure of the command.
import { randomBytes } from 'node:crypto';
import { closeSync, fchmodSync, fchownSync, fsyncSync, openSync, renameSync, rmSync, writeSync } from 'node:fs';
import { codeOf } from '../terminal/files.ts';
import { filesText } from '../text/files.ts';
import type { Language } from '../text/language.ts';
import { claimDestination, type Destination, STANDARD_OUTPUT, writing } from './destination.ts';
import { CommandError, EXIT } from './errors.ts';
import { holdsWhatWasPipedIn } from './files.ts';

const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

const drafts = new Set<() => void>();
process.once('exit', () => {
  for (const discard of drafts) discard();
});

let isStandardOutputTaken = false;

/** A pipe may not block, so this waits for a slow reader itself. */
export function writeAll(descriptor: number, data: string | Uint8Array): void {
  const bytes = typeof data === 'string' ? Buffer.from(data) : data;
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      if (codeOf(error) === 'EPIPE' && descriptor === STANDARD_OUTPUT) {
        // Whoever was reading, such as `head`, has had enough. Only a file is still worth finishing.
        if (drafts.size === 0) process.exit();
        return;
      }
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(NEVER_WOKEN, 0, 0, 1);
    }
  }
}

/** A line of a result, since `console.log` hides a full disk. It gives way to a file sent to standard output. */
export function print(line: string, language: Language): void {
  if (isStandardOutputTaken) console.error(line);
  // Only the stream turns text into what a Windows console takes.
  else if (process.stdout.isTTY) process.stdout.write(`${line}\n`);
  else writing('-', language, () => writeAll(STANDARD_OUTPUT, `${line}\n`));
}

/** For what is not a file, and so is written as it comes. */
export function openStream(destination: Exclude<Destination, { kind: 'file' }>): number {
  if (destination.kind === 'stream') return openSync(destination.path, 'a');
  isStandardOutputTaken ||= destination.descriptor === STANDARD_OUTPUT;
  return destination.descriptor;
}

/**
 * A file that appears whole or not at all. It is opened before the work starts, so that a bad path is
 * reported at once, and it can be written in pieces, which write-file-atomic cannot do. `-` is standard output.
 */
export class OutputFile {
  private readonly draft: Draft | undefined;
  private readonly descriptor: number;

  constructor(
    readonly path: string,
    private readonly language: Language,
  ) {
    [this.descriptor, this.draft] = writing(path, language, () => {
      const destination = claimDestination(path, language);
      if (destination.kind !== 'file') return [openStream(destination), undefined];
      const draft = new Draft(destination);
      return [draft.descriptor, draft];
    });
  }

  /** As opposed to a stream. */
  get isFile(): boolean {
    return this.draft !== undefined;
  }

  write(data: string | Uint8Array): void {
    writing(this.path, this.language, () => writeAll(this.descriptor, data));
  }

  finish(): void {
    const { draft, path, language } = this;
    writing(path, language, () => {
      if (draft?.wouldReplaceInput()) throw new CommandError(filesText[language].isInput(path), EXIT.badInput);
      draft?.publish();
    });
  }
}

/** A new file beside the destination, which takes its place, its owner and its permissions. */
class Draft {
  readonly descriptor: number;
  private readonly path: string;
  private isOpen = true;

  constructor(private readonly destination: Extract<Destination, { kind: 'file' }>) {
    const { path, present } = destination;
    this.path = `${path}.${randomBytes(4).toString('hex')}.part`;
    this.descriptor = openSync(this.path, 'wx', present ? 0o600 : 0o666);
    drafts.add(this.discard);
    if (!present) return;
    let mode = Number(present.mode) & 0o777;
    try {
      fchownSync(this.descriptor, process.getuid?.() === 0 ? Number(present.uid) : -1, Number(present.gid));
    } catch {
      // It stays in our own group, which gains nothing that was meant for the other.
      mode &= 0o707 | ((mode & 0o7) << 3);
    }
    fchmodSync(this.descriptor, mode);
  }

  wouldReplaceInput(): boolean {
    return holdsWhatWasPipedIn(this.destination.path) && !holdsWhatWasPipedIn(this.path);
  }

  publish(): void {
    // Or a power cut could leave neither the old file nor the new.
    if (this.destination.present) fsyncSync(this.descriptor);
    this.close();
    renameSync(this.path, this.destination.path);
    drafts.delete(this.discard);
  }

  private close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    closeSync(this.descriptor);
  }

  private readonly discard = (): void => {
    this.close();
    rmSync(this.path, { force: true });
  };
}
