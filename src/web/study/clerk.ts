import { type Remote, wrap } from 'comlink';
import type { GameRecord } from '../../gomoku/records/record.ts';
import { GameTree } from '../../gomoku/records/tree.ts';
import { type Written, type WrittenFormat, writeRecord } from '../../gomoku/records/write.ts';
import type { PackedRecord, RecordsWorker } from './worker.ts';

/** A smaller tree is written in a few milliseconds, and at once, which matters when the page is closing. */
export const LARGE_TREE = 20_000;

interface Link {
  readonly remote: Remote<RecordsWorker>;
  readonly ready: Promise<unknown>;
  readonly death: Promise<never>;
}

export class WorkerDeath extends Error {}

let link: Link | undefined;
/** A worker that takes a dead one's place has to read it again. */
let opened: { readonly file: File; readonly encoding: string | undefined } | undefined;

function startWorker(): Link {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const death = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      worker.terminate();
      link = undefined;
      reject(new WorkerDeath(event.message));
    };
  });
  const remote = wrap<RecordsWorker>(worker);
  // The file may have gone from the disk meanwhile. That shows when one of its games is asked for.
  const ready = opened ? remote.open(opened.file, opened.encoding).catch(console.warn) : Promise.resolve();
  return { ready, remote, death };
}

/** Rejects if the worker dies, and the next request starts another. */
export async function askClerk<Answer>(request: (remote: Remote<RecordsWorker>) => Answer): Promise<Awaited<Answer>> {
  link ??= startWorker();
  const { ready, remote, death } = link;
  await Promise.race([ready, death]);
  return await Promise.race([request(remote), death]);
}

export async function readFile(file: File, encoding: string | undefined): ReturnType<RecordsWorker['open']> {
  const read = await askClerk((remote) => remote.open(file, encoding));
  if (read.ok) opened = { file, encoding };
  return read;
}

export const unpacked = (record: PackedRecord): GameRecord => ({ ...record, tree: GameTree.unpack(record.tree) });

export async function write(record: GameRecord, format: WrittenFormat): Promise<Written> {
  if (record.tree.count < LARGE_TREE) return writeRecord(record, format);
  return askClerk((remote) => remote.write({ ...record, tree: record.tree.pack() }, format));
}
