import { DATABASE_VERSION, DatabaseError, type Shelf, type StoredBlock } from '../../gomoku/database/shelf.ts';
import { SqliteFile } from '../../server/store/sqlite-file.ts';

/** `SfGd` */
const APPLICATION_ID = 0x53664764;
/** Another import holds the lock for one block at a time. */
const LOCK_WAIT_MS = 60_000;

const TABLES = `
  CREATE TABLE file.blocks (id INTEGER PRIMARY KEY AUTOINCREMENT, moves BLOB NOT NULL, rows BLOB NOT NULL, texts TEXT NOT NULL);
  CREATE TABLE file.records (id INTEGER PRIMARY KEY, sgf TEXT NOT NULL);
  PRAGMA file.application_id = ${APPLICATION_ID};
  PRAGMA file.user_version = ${DATABASE_VERSION}`;

export class SqliteShelf implements Shelf {
  readonly #file: SqliteFile;

  /** Throws a DatabaseError for a file that is not ours to use, and leaves that as it is. */
  constructor(path: string, mayCreate: boolean) {
    // Even to read, it must be able to roll back what a killed import left half written.
    this.#file = new SqliteFile(path, mayCreate ? 'rwc' : 'rw', LOCK_WAIT_MS);
    try {
      if (this.#isBlank && mayCreate) {
        this.#file.exec('PRAGMA file.page_size = 65536');
        this.#file.transact(() => this.#isBlank && this.#file.exec(TABLES));
      }
      if (this.#isBlank) return;
      if (this.#file.value('PRAGMA file.application_id') !== APPLICATION_ID) throw new DatabaseError('foreign');
      if (Number(this.#file.value('PRAGMA file.user_version')) > DATABASE_VERSION) throw new DatabaseError('newer');
    } catch (error) {
      this.close();
      throw error;
    }
  }

  async ids(): Promise<number[]> {
    return this.#isBlank ? [] : this.#file.rows<[number]>('SELECT id FROM blocks ORDER BY id').flat();
  }

  async block(id: number): Promise<StoredBlock | undefined> {
    const [row] = this.#file.rows<[ArrayBuffer, ArrayBuffer, string]>(
      'SELECT moves, rows, texts FROM blocks WHERE id = ?',
      id,
    );
    return row && { moves: new Uint8Array(row[0]), rows: new Uint8Array(row[1]), texts: row[2] };
  }

  async records(id: number): Promise<string | undefined> {
    return this.#file.rows<[string]>('SELECT sgf FROM records WHERE id = ?', id)[0]?.[0];
  }

  async append({ moves, rows, texts }: StoredBlock, records: string, lastId: number | undefined): Promise<boolean> {
    const file = this.#file;
    return file.transact(() => {
      if ((file.value('SELECT max(id) FROM blocks') ?? undefined) !== lastId) return false;
      file.run(
        'INSERT INTO blocks (moves, rows, texts) VALUES (?, ?, ?)',
        Buffer.from(moves),
        Buffer.from(rows),
        texts,
      );
      file.run('INSERT INTO records VALUES (last_insert_rowid(), ?)', records);
      return true;
    });
  }

  close(): void {
    this.#file.close();
  }

  get #isBlank(): boolean {
    return this.#file.value('SELECT count(*) FROM file.sqlite_schema') === 0;
  }
}
