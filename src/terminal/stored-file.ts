import { copyFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { codeOf, type FileProblem, replaceFile } from './files.ts';

interface FileFormat<Value> {
  readonly version: number;
  /** Of the fields beside `version`. It gives each a default. */
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly mode?: number;
}

const Versioned = v.looseObject({ version: v.optional(v.number()) });

/** As editors save it: UTF-8, or UTF-16 of either order, with or without a byte order mark. */
function decode(bytes: Buffer): string {
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder('utf-16be').decode(bytes);
  return new TextDecoder(bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes);
}

/** A small JSON file of the user's. Trouble with it is reported, once for each kind, and never stops a game. */
export class StoredFile<Value extends object> {
  readonly #reported = new Set<FileProblem['kind']>();

  constructor(
    private readonly path: string,
    private readonly format: FileFormat<Value>,
    private readonly onProblem: (problem: FileProblem) => void,
  ) {}

  read(): Value {
    return this.#load().value;
  }

  /** Reads it again first, so as not to undo what another running game has saved. */
  update(change: (value: Value) => Value): void {
    const { value, fault } = this.#load();
    if (fault === 'newer' || fault === 'unreadable') return;
    const { version, mode } = this.format;
    try {
      if (fault === 'damaged') copyFileSync(this.path, `${this.path}.damaged`);
      replaceFile(this.path, `${JSON.stringify({ version, ...change(value) }, undefined, 2)}\n`, mode);
    } catch (error) {
      this.#report('unwritable', codeOf(error));
    }
  }

  #load(): { value: Value; fault?: FileProblem['kind'] } {
    const { schema, version: known } = this.format;
    const initial = v.parse(schema, {});
    const give = (fault: FileProblem['kind'], detail: string): { value: Value; fault: FileProblem['kind'] } => {
      this.#report(fault, detail);
      return { value: initial, fault };
    };
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.path);
    } catch (error) {
      return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? { value: initial } : give('unreadable', codeOf(error));
    }
    try {
      const { version = known, ...fields } = v.parse(Versioned, JSON.parse(decode(bytes).trim() || '{}'));
      return version > known ? give('newer', String(version)) : { value: v.parse(schema, fields) };
    } catch (error) {
      return give('damaged', (v.isValiError(error) && v.getDotPath(error.issues[0])) || 'JSON');
    }
  }

  #report(kind: FileProblem['kind'], detail: string): void {
    if (!this.#reported.has(kind)) this.onProblem({ kind, path: this.path, detail });
    this.#reported.add(kind);
  }
}
