import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Replay } from '../../tetris/play/replay.ts';
import { makeReplay } from '../../tetris/play/replay-file.ts';
import type { FileProblem } from '../stored-file.ts';

/** Replaces the file whole. Returns what went wrong, if anything did. */
export function saveReplay(path: string, replay: Replay): FileProblem | undefined {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, makeReplay(replay));
    return undefined;
  } catch (error) {
    return { kind: 'unwritable', path, detail: (error as NodeJS.ErrnoException).code ?? String(error) };
  }
}
