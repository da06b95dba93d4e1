import { type Remote, wrap } from 'comlink';
import type { GameRecord } from '../../gomoku/records/record.ts';
import { GameTree } from '../../gomoku/records/tree.ts';
import { type Written, type WrittenFormat, writeRecord } from '../../gomoku/records/write.ts';
import type { PackedRecord, RecordsWorker } from './worker.ts';

/** A smaller tree is written in a few milliseconds, and at once, which matters when the page is closing. */
export const LARGE_TREE = 20_000;

let link: { readonly remote: Remote<RecordsWorker>; readonly death: Promise<never> } | undefined;

/** Rejects if the worker dies, and the next request starts another. */
export function askClerk<Answer>(request: (remote: Remote<RecordsWorker>) => Answer): Promise<Awaited<Answer>> {
  if (!link) {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const death = new Promise<never>((_, reject) => {
      worker.onerror = (event) => {
        worker.terminate();
        link = undefined;
        reject(new Error(event.message));
      };
    });
    link = { remote: wrap(worker), death };
  }
  return Promise.race([request(link.remote), link.death]);
}

export const unpacked = (record: PackedRecord): GameRecord => ({ ...record, tree: GameTree.unpack(record.tree) });

export async function write(record: GameRecord, format: WrittenFormat): Promise<Written> {
  if (record.tree.count < LARGE_TREE) return writeRecord(record, format);
  return askClerk((remote) => remote.write({ ...record, tree: record.tree.pack() }, format));
}
