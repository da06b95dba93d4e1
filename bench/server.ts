// The server in a process of its own, on loopback: first under load, then killed again and again during play.
//
//   npm run bench:server [-- --games 2000 --seconds 60 --kills 50]
import { closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { playThroughCrashes } from './server/crashes.ts';
import { playUnderLoad } from './server/load.ts';
import { LONG_GAME } from './server/moves.ts';

const CRASH_GAMES = 50;
const count = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const;
const { values } = parseArgs({ options: { games: count(2000), seconds: count(60), kills: count(50) } });
const [games, seconds, kills] = [values.games, values.seconds, values.kills].map(Number);
if (![games, seconds, kills].every(Number.isInteger) || games < 1 || seconds < 1 || seconds > LONG_GAME.length) {
  throw new Error(`Give whole numbers: games from 1, and seconds from 1 to ${LONG_GAME.length}.`);
}

// Not in the system's temporary folder, which may be in memory, where a sync costs nothing.
mkdirSync('dist', { recursive: true });
const folder = mkdtempSync(join('dist', 'bench-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

/** The floor under any delay, on this disk. */
function medianSyncMs(): number {
  const file = openSync(join(folder, 'sync'), 'w');
  const times = Float64Array.from({ length: 201 }, () => {
    const start = performance.now();
    writeSync(file, new Uint8Array(4096));
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return times.sort()[100];
}

const syncMs = medianSyncMs();
console.log(`${cpus().length} x ${cpus()[0]?.model}; Node ${process.version}; one sync takes ${syncMs.toFixed(2)} ms`);

const { delays, peakMegabytes } = await playUnderLoad(join(folder, 'load'), games, seconds);
const at = (share: number): number => delays[Math.ceil(share * delays.length) - 1];
console.log(`${games} games for ${seconds} s: ${delays.length} moves`);
console.log(`move to opponent: median ${at(0.5).toFixed(1)} ms, which is ${(at(0.5) / syncMs).toFixed(1)} syncs`);
console.log(`  99th percentile ${at(0.99).toFixed(1)} ms, worst ${at(1).toFixed(1)} ms`);
console.log(`server's peak memory: ${peakMegabytes?.toFixed(0) ?? 'unknown'} MB`);

const { acknowledged, inFlight, faults } = await playThroughCrashes(join(folder, 'crashes'), CRASH_GAMES, kills);
console.log(
  `${kills} kills during ${CRASH_GAMES} games: ${acknowledged} moves acknowledged, ${inFlight} in flight at a kill`,
);
console.log(faults.length === 0 ? 'none lost or played twice' : `faults:\n${faults.join('\n')}`);
process.exitCode = faults.length === 0 ? 0 : 1;
