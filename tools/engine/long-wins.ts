// Picks long forced wins from self-play, and prints a line for each. Only the main search has a say, so the choice
// cannot favour a solver that is measured on them.
//
//   npx tsx tools/engine/long-wins.ts --count 48 games.jsonl >> bench/engine/long-wins.jsonl
import { Command } from 'commander';
import { ANY_WIN, bestMove } from '../../src/gomoku/analysis/search-plan.ts';
import { PROVED } from '../../src/gomoku/engine/kernel/constants.ts';
import { type Game, makeMoves } from '../../src/gomoku/rules/index.ts';
import { loadSearcher } from './load-searcher.ts';
import { type PlayedGame, readGames } from './training-data.ts';

const LEAST_PLIES = 25;
const NODES_FOR_A_STEP = 600_000;
const SHORTENING_NODES = 300_000;

const program = new Command().argument('<file>').option('--count <number>', 'how many', Number, 48).parse();
const searcher = loadSearcher();

/** Steps back from the game's first proof for as long as the win can be proved. Each step builds on the one before. */
function earliestWin({ size, rule, moves, samples }: PlayedGame): Game | undefined {
  const first = samples.find(([, , score]) => score === PROVED);
  let earliest: Game | undefined;
  searcher.clearHash();
  for (let ply = first?.[0] ?? 0; ply > 0; ply -= 2) {
    const game = { size, rule, moves: moves.slice(0, ply) };
    if (bestMove(searcher, game, { nodes: NODES_FOR_A_STEP, winWithin: ANY_WIN })?.score.kind !== 'win') break;
    earliest = game;
  }
  return earliest;
}

let count = 0;
for (const played of readGames(program.args[0])) {
  const game = earliestWin(played);
  const score = game && bestMove(searcher, game, { nodes: SHORTENING_NODES, winWithin: LEAST_PLIES - 2 })?.score;
  if (!game || score?.kind !== 'win' || score.plies < LEAST_PLIES) continue;
  const { size, rule, moves } = game;
  const half = count % 2 === 0 ? 'tuning' : 'held-out';
  console.log(JSON.stringify({ half, rule, size, moves: makeMoves(moves, size), plies: score.plies }));
  if (++count === program.opts().count) break;
}
