import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'libsql';

/** In the file's header: "Stnf", and the version of the tables and of the games in them. */
const APPLICATION_ID = 0x53746e66;
const FORMAT_VERSION = 1;

const TABLES = `
  CREATE TABLE games (code TEXT PRIMARY KEY, is_open INTEGER NOT NULL, seen_at INTEGER NOT NULL, data TEXT NOT NULL);
  CREATE INDEX finished_by_age ON games (seen_at) WHERE is_open = 0;
  CREATE TABLE uptime (milliseconds INTEGER NOT NULL);
  INSERT INTO uptime VALUES (0);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};`;

type StoreFault = 'damaged' | 'newer' | 'in-use' | 'disk-full' | 'unwritable';

export class StoreError extends Error {
  constructor(
    readonly fault: StoreFault,
    readonly path: string,
    cause?: unknown,
  ) {
    super(cause instanceof Error ? cause.message : fault, { cause });
  }
}

export interface Row {
  readonly code: string;
  readonly isOpen: boolean;
  /** When someone last had it open, by `Date.now`. */
  readonly seenAt: number;
  readonly data: string;
}

interface Batch {
  readonly rows: readonly Row[];
  readonly deletions: readonly string[];
  readonly uptime: number;
}

/** The games, in one SQLite file that one server holds at a time. Every failure is a `StoreError`. */
export class Store {
  readonly database: Database.Database;
  readonly #statements: Record<'put' | 'find' | 'remove' | 'setUptime', Database.Statement<unknown[]>>;
  #isWriting = false;

  constructor(readonly path: string) {
    this.database = this.#guard(() => {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      return new Database(path);
    });
    try {
      this.#statements = this.#guard(() => {
        this.#prepareFile();
        const prepare = (sql: string): Database.Statement<unknown[]> => this.database.prepare(sql);
        return {
          put: prepare(
            'INSERT INTO games VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET is_open = ?2, seen_at = ?3, data = ?4',
          ),
          find: prepare('SELECT code, is_open, seen_at, data FROM games WHERE code = ?').raw(),
          remove: prepare('DELETE FROM games WHERE code = ?'),
          setUptime: prepare('UPDATE uptime SET milliseconds = ?'),
        };
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** For how long servers have run on this file. */
  uptime(): number {
    return Number(this.#guard(() => this.#value('SELECT milliseconds FROM uptime')));
  }

  openGames(): Row[] {
    const sql = 'SELECT code, is_open, seen_at, data FROM games WHERE is_open = 1';
    return this.#guard(() => this.database.prepare(sql).raw().all([]).map(rowOf));
  }

  find(code: string): Row | undefined {
    return this.#guard(() => this.#statements.find.all([code]).map(rowOf)[0]);
  }

  finishedBefore(time: number): string[] {
    const sql = 'SELECT code FROM games WHERE is_open = 0 AND seen_at < ?';
    return this.#guard(() => this.database.prepare(sql).raw().all([time]).flat().map(String));
  }

  /** Call it once the games have been read, so that a file which cannot be read is left exactly as it was. */
  startWriting(): void {
    this.#guard(() => this.database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL'));
    this.#isWriting = true;
  }

  /** When this returns, all of the batch is on the disk. When it throws, none is. */
  commit({ rows, deletions, uptime }: Batch): void {
    const { put, remove, setUptime } = this.#statements;
    this.#guard(() =>
      this.#transact(() => {
        for (const { code, isOpen, seenAt, data } of rows) put.run([code, Number(isOpen), seenAt, data]);
        for (const code of deletions) remove.run([code]);
        setUptime.run([uptime]);
      }),
    );
  }

  close(): void {
    try {
      // The library closes the file only once its statements are collected, so the log and the lock are let go here.
      if (this.#isWriting) this.database.exec('PRAGMA journal_mode = DELETE');
      this.database.exec('PRAGMA locking_mode = NORMAL; SELECT * FROM sqlite_schema');
    } catch {
      // On a full disk the log stays, and the next start reads it.
    }
    this.database.close();
  }

  /** Nothing is written until the file is known to be ours, of this version, and whole. */
  #prepareFile(): void {
    this.database.exec('PRAGMA locking_mode = EXCLUSIVE');
    const [application, version] = [this.#value('PRAGMA application_id'), this.#value('PRAGMA user_version')];
    const isNew = application === 0 && version === 0 && this.#value('SELECT count(*) FROM sqlite_schema') === 0;
    if (application === APPLICATION_ID && Number(version) > FORMAT_VERSION) throw new StoreError('newer', this.path);
    if (!isNew && (application !== APPLICATION_ID || this.#value('PRAGMA quick_check(1)') !== 'ok')) {
      throw new StoreError('damaged', this.path);
    }
    // This takes the lock, also when there is nothing to write.
    this.#transact(() => isNew && this.database.exec(TABLES));
  }

  #transact(work: () => unknown): void {
    this.database.exec('BEGIN EXCLUSIVE');
    try {
      work();
      this.database.exec('COMMIT');
    } catch (error) {
      if (this.database.inTransaction) this.database.exec('ROLLBACK');
      throw error;
    }
  }

  #value(sql: string): unknown {
    return this.database.prepare(sql).raw().all([]).flat()[0];
  }

  #guard<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      throw error instanceof StoreError ? error : new StoreError(faultOf(error), this.path, error);
    }
  }
}

function rowOf(columns: unknown): Row {
  const [code, isOpen, seenAt, data] = columns as [string, number, number, string];
  return { code, isOpen: isOpen === 1, seenAt, data };
}

function faultOf(error: unknown): StoreFault {
  const { code = '', message = '' } = error as NodeJS.ErrnoException;
  if (/NOTADB|CORRUPT/.test(code) || /no such (table|column)/.test(message)) return 'damaged';
  if (/BUSY|LOCKED/.test(code)) return 'in-use';
  return /FULL|ENOSPC|EDQUOT/.test(code) ? 'disk-full' : 'unwritable';
}
