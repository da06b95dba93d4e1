import { readKeptGames } from '../kept-games.ts';
import { type BackupError, MAX_BACKUP_BYTES, makeBackup, parseBackup } from './file.ts';
import { gameLines, restoreGame } from './games.ts';
import { itemLines, restoreItem } from './items.ts';
import type { Outcome } from './outcome.ts';

export type Restoration = Partial<Record<Outcome, number>> | BackupError | 'unreadable';

/** What storage has refused, and lives only in memory, goes in too. */
export async function backUp(): Promise<{ file: Blob; isWhole: boolean }> {
  const { lines, isWhole } = await gameLines();
  return { file: new Blob(makeBackup([...itemLines(), ...lines], new Date()), { type: 'application/jsonl' }), isWhole };
}

export async function restoreFrom(file: Blob): Promise<Restoration> {
  if (file.size > MAX_BACKUP_BYTES) return 'too-large';
  let text: string;
  try {
    const { decode } = await import('../../base/decode.ts');
    text = decode(new Uint8Array(await file.arrayBuffer()), 'utf-8');
  } catch {
    return 'unreadable';
  }
  const backup = parseBackup(text);
  if (typeof backup === 'string') return backup;
  await readKeptGames();
  const counts: Partial<Record<Outcome, number>> = { damaged: backup.lost };
  for (const line of backup.lines) {
    const outcome = 'item' in line ? restoreItem(line.item, line.text) : await restoreGame(line.game, line.entry);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}
