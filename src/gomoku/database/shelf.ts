// Where a database's blocks lie: in SQLite for the command line, and in IndexedDB for the page.

export const DATABASE_VERSION = 1;

/** `docs/contributors/stored-data.md` describes the parts. */
export interface StoredBlock {
  readonly moves: Uint8Array;
  readonly rows: Uint8Array;
  readonly texts: string;
}

/** A block is written whole or not at all, and never changed. No id is used twice. */
export interface Shelf {
  /** In the order in which they were added. */
  ids(): Promise<number[]>;
  block(id: number): Promise<StoredBlock | undefined>;
  /** The SGF of each of a block's games, as JSON. */
  records(id: number): Promise<string | undefined>;
  /** It adds nothing, and answers false, unless the last block is still `lastId`. */
  append(block: StoredBlock, records: string, lastId: number | undefined): Promise<boolean>;
}

export class DatabaseError extends Error {
  constructor(readonly code: 'damaged' | 'newer' | 'foreign') {
    super(code);
  }
}
