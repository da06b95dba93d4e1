// How many long wins each search proves in equal time. `tools/engine/long-wins.ts` chose them.
//
//   npx tsx bench/engine/long-wins.ts                the held-out half
//   npx tsx bench/engine/long-wins.ts --half tuning
//   npx tsx bench/engine/long-wins.ts --earlier      each game two plies sooner, where no win is known
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { findForcedWin, findProof } from '../../src/gomoku/analysis/forced-win.ts';
import { ANY_WIN, bestMove, runPlan } from '../../src/gomoku/analysis/search-plan.ts';
import type { Progress } from '../../src/gomoku/engine/messages.ts';
import { newSearcher } from '../../src/gomoku/engine/node-threads.ts';
import type { Searcher } from '../../src/gomoku/engine/searcher.ts';
import { type Game, parsePosition } from '../../src/gomoku/rules/index.ts';

const LIMITS_MS = [100, 300, 1000];
const milliseconds = Math.max(...LIMITS_MS);

const pliesOf = (found?: Progress): number | undefined => (found?.score.kind === 'win' ? found.score.plies : undefined);

/** Each gives the plies of the first win that it proves. */
const SEARCHES: Record<string, (searcher: Searcher, game: Game) => number | undefined> = {
  'main search': (searcher, game) => pliesOf(bestMove(searcher, game, { milliseconds, winWithin: ANY_WIN })),
  'search of threats': (searcher, game) => {
    const found = runPlan(searcher, findForcedWin(game, 'threats', { milliseconds }));
    return found.kind === 'win' ? found.plies : undefined;
  },
  'both in turns': (searcher, game) => pliesOf(runPlan(searcher, findProof(game, milliseconds))),
};

function readGames(half: string, pliesBack: number): Game[] {
  const lines = readFileSync(new URL('long-wins.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .filter((win) => win.half === half)
    .map(({ moves, size, rule }) => {
      const position = parsePosition(moves, size, rule);
      if (!position.ok) throw new Error(`${position.error.found} is ${position.error.code} in ${moves}`);
      return { size, rule, moves: position.value.moves.slice(0, position.value.moves.length - pliesBack) };
    });
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Meanwhile the engine's clock is this process's CPU time, so that a busy machine does not cut a search short. */
export function measureLongWins(half = 'held-out', isEarlier = false): void {
  const games = readGames(half, isEarlier ? 2 : 0);
  if (games.length === 0) throw new Error(`The halves are tuning and held-out, not ${half}`);
  const searcher = newSearcher();
  const { now } = performance;
  performance.now = cpuMilliseconds;
  console.log(`long wins, ${half}${isEarlier ? ', two plies earlier' : ''}: ${games.length} positions`);
  for (const [name, search] of Object.entries(SEARCHES)) {
    const wins = games.flatMap((game) => {
      searcher.prepare(game.rule);
      searcher.clearHash();
      const start = performance.now();
      const plies = search(searcher, game);
      return plies ? [{ plies, spent: performance.now() - start }] : [];
    });
    const counts = LIMITS_MS.map((limit) => `${wins.filter(({ spent }) => spent <= limit).length} in ${limit} ms`);
    const plies = wins.reduce((sum, win) => sum + win.plies, 0) / wins.length;
    console.log(`  ${name}: ${counts.join(', ')}; mean length ${plies.toFixed(0)} plies`);
  }
  performance.now = now;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { half, earlier } = parseArgs({ options: { half: { type: 'string' }, earlier: { type: 'boolean' } } }).values;
  measureLongWins(half, earlier);
}
