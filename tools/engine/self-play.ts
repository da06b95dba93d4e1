// Plays the engine against itself, until a file has so many games. Stop it at any time, and the same command goes on.
// The same flags and engine give the same games.
//
//   npx tsx tools/engine/self-play.ts --rule freestyle --games 50000 --nodes 5000 --seed 1 games.jsonl
import { appendFileSync, truncateSync } from 'node:fs';
import { Command, Option } from 'commander';
import { between, pick, type Random, randomAt, seededRandom } from '../../src/base/random.ts';
import { bestMove } from '../../src/gomoku/analysis/search-plan.ts';
import { PROVED } from '../../src/gomoku/engine/kernel/constants.ts';
import { evenOpening } from '../../src/gomoku/gomocup/arena/openings.ts';
import { type Point, pointAt, RULES, type Rule, replay } from '../../src/gomoku/rules/index.ts';
import { loadSearcher } from './load-searcher.ts';
import { type PlayedGame, type TrainingSample, wholeLinesOf } from './training-data.ts';

/** By then the board is too crowded to teach much. */
const LONGEST_GAME = 100;
const SIZES = [12, 15, 15, 15, 15, 15, 15, 20];

const program = new Command()
  .argument('<file>')
  .addOption(new Option('--rule <rule>').choices(RULES).default('freestyle'))
  .option('--games <count>', 'how many', Number, 1000)
  .option('--nodes <count>', 'for each move', Number, 5000)
  .option('--seed <number>', 'picks the openings', Number, 1)
  // A search meets many positions that good play never reaches, so the games must have some too.
  .option('--random <share>', 'of the moves', Number, 0.05)
  .option('--engine <folder>', 'in place of the built one')
  .parse();
const {
  rule,
  games,
  nodes,
  seed,
  random: randomShare,
  engine,
} = program.opts<{
  rule: Rule;
  games: number;
  nodes: number;
  seed: number;
  random: number;
  engine?: string;
}>();
const searcher = loadSearcher(engine);

function randomMoveNear(point: Point, size: number, moves: readonly Point[], random: Random): Point | undefined {
  const offset = (): number => between(random, -2, 2);
  const randomMove = pointAt((point % size) + offset(), Math.floor(point / size) + offset(), size);
  return randomMove !== undefined && replay({ size, rule, moves: [...moves, randomMove] }).ok ? randomMove : undefined;
}

function playGame(random: Random): PlayedGame {
  const size = pick(random, SIZES);
  searcher.clearHash();
  const moves = [...evenOpening(searcher, size, rule, { nodes: nodes / 4, within: 250 }, random).moves];
  const samples: TrainingSample[] = [];
  while (moves.length < LONGEST_GAME) {
    const ply = moves.length;
    const found = bestMove(searcher, { size, rule, moves }, { nodes });
    if (!found) break;
    const { point, score, depth } = found;
    const value = score.kind === 'estimate' ? score.value : score.kind === 'win' ? PROVED : -PROVED;
    if (depth > 0) samples.push([ply, point, value]);
    // A long win is played on, since its positions show what a winning attack looks like.
    if (score.kind !== 'estimate' && score.plies <= 7)
      return { size, rule, moves, samples, result: Number(value > 0 === (ply % 2 === 0)) };
    const isRandom = depth > 4 && score.kind === 'estimate' && random() < randomShare;
    moves.push((isRandom ? randomMoveNear(point, size, moves, random) : undefined) ?? point);
  }
  return { size, rule, moves, samples, result: 0.5 };
}

const [path] = program.args;
appendFileSync(path, '');
const played = wholeLinesOf(path);
truncateSync(
  path,
  played.reduce((bytes, line) => bytes + Buffer.byteLength(line) + 1, 0),
);
for (let count = played.length; count < games; count++)
  appendFileSync(path, `${JSON.stringify(playGame(seededRandom(2 ** 32 * randomAt(seed, count))))}\n`);
