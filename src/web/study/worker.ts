// Reads and writes records, which may be large enough to freeze a page.
import { expose, transfer } from 'comlink';
import {
  type Collection,
  type GameSummary,
  MAX_RECORD_BYTES,
  type RecordError,
  readRecords,
} from '../../gomoku/records/index.ts';
import type { GameRecord } from '../../gomoku/records/record.ts';
import { GameTree, type PackedTree } from '../../gomoku/records/tree.ts';
import { type Written, type WrittenFormat, writeRecord } from '../../gomoku/records/write.ts';
import { ok, type Result } from '../../gomoku/rules/index.ts';

export type PackedRecord = Omit<GameRecord, 'tree'> & { readonly tree: PackedTree };
export type Summary = GameSummary & { readonly index: number };
export type Contents = Pick<Collection, 'format' | 'encoding' | 'count' | 'problems'>;

let collection: Collection | undefined;

function packed(record: GameRecord): PackedRecord {
  const tree = record.tree.pack();
  return transfer({ ...record, tree }, [tree.fields.buffer, tree.notesEnds.buffer]);
}

const records = {
  /** A file that cannot be read leaves the last one open. */
  async open(file: File, encoding?: string): Promise<Result<Contents, RecordError>> {
    // Past the limit only the length is looked at, so the file need not be read.
    const bytes =
      file.size > MAX_RECORD_BYTES ? new Uint8Array(MAX_RECORD_BYTES + 1) : new Uint8Array(await file.arrayBuffer());
    const read = readRecords(bytes, { encoding, name: file.name });
    if (!read.ok) return read;
    collection = read.value;
    const { format, count, problems } = collection;
    return ok({ format, encoding: collection.encoding, count, problems });
  },

  game: (index: number): PackedRecord | undefined => collection && packed(collection.game(index)),

  /** The first games that have every word of the filter in their details, and whether there are more. */
  find(filter: string, most: number): { games: Summary[]; hasMore: boolean } {
    const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
    const games: Summary[] = [];
    for (let index = 0; collection && index < collection.count && games.length <= most; index++) {
      const summary = collection.summary(index);
      const details = `#${summary.number} ${Object.values(summary.info).join(' ')}`.toLowerCase();
      if (words.every((word) => details.includes(word))) games.push({ ...summary, index });
    }
    return { games: games.slice(0, most), hasMore: games.length > most };
  },

  /** One game that this browser has kept. It leaves the open file alone. */
  parse(sgf: string): PackedRecord | RecordError {
    const read = readRecords(new TextEncoder().encode(sgf));
    return read.ok ? packed(read.value.game(0)) : read.error;
  },

  write: (record: PackedRecord, format: WrittenFormat): Written =>
    writeRecord({ ...record, tree: GameTree.unpack(record.tree) }, format),
};

export type RecordsWorker = typeof records;
expose(records);
