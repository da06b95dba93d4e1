import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { TUNES } from '../devices/tunes.ts';
import { SoundStream } from './sound-stream.ts';

const PATIENCE = { timeout: 60_000 };

test('one player gets every tune but those that would be late', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'stonefall-'));
  const heard = join(folder, 'heard.raw');
  const recorder = [process.execPath, '-e', 'process.stdin.pipe(fs.createWriteStream(process.argv[1]))', heard];
  const stream = new SoundStream([TUNES.shift, TUNES.clear], [recorder]);
  onTestFinished(() => {
    stream.close();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });
  stream.play(TUNES.shift, 0, 1000);
  stream.play(TUNES.shift, 0, 1010);
  stream.play(TUNES.clear, 300, 1020);
  await expect.poll(() => statSync(heard).size, PATIENCE).toBe((2 * 44_100 * (40 + 120)) / 1000);
});

test('it closes once every player is missing or has failed', async () => {
  const players = [[join(tmpdir(), 'stonefall-no-such-player')], [process.execPath, '-e', 'process.exit(1)']];
  const stream = new SoundStream([TUNES.shift], players);
  stream.play(TUNES.shift, 0);
  await expect.poll(() => stream.isOpen, PATIENCE).toBe(false);
});
