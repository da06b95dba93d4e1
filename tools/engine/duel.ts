// Plays two builds of the engine against each other, on this thread, from fresh even openings.
//
//   npx tsx tools/engine/duel.ts src/gomoku/engine old-engine --pairs 300 --nodes 20000
import { Command, Option } from 'commander';
import { seededRandom } from '../../src/base/random.ts';
import { bestMove } from '../../src/gomoku/analysis/search-plan.ts';
import { evenOpening } from '../../src/gomoku/gomocup/arena/openings.ts';
import { estimate, makeElo } from '../../src/gomoku/gomocup/arena/statistics.ts';
import { DEFAULT_SIZE, RULES, type Rule } from '../../src/gomoku/rules/index.ts';
import { loadSearcher } from './load-searcher.ts';
import { type Mover, playPair } from './pair.ts';

const program = new Command()
  .arguments('<new> <old>')
  .addOption(new Option('--rule <rule>').choices(RULES).default('freestyle'))
  .option('--pairs <count>', 'of games', Number, 200)
  .option('--nodes <count>', 'for each move', Number, 20_000)
  .option('--seed <number>', 'picks the openings', Number, 1000)
  .parse();
const { rule, pairs, nodes, seed } = program.opts<{ rule: Rule; pairs: number; nodes: number; seed: number }>();

const searchers = program.args.map((path) => loadSearcher(path));
const spent = [0, 0];
const [first, second] = searchers.map(
  (searcher, side): Mover =>
    (game) => {
      const before = process.cpuUsage();
      const move = bestMove(searcher, game, { nodes });
      const { user, system } = process.cpuUsage(before);
      spent[side] += user + system;
      return move;
    },
);
const [judge, random] = [loadSearcher(program.args[1]), seededRandom(seed)];
const scores = Array.from({ length: pairs }, () =>
  playPair(evenOpening(judge, DEFAULT_SIZE, rule, { nodes: 8000, within: 100 }, random), first, second),
);
const { score, elo, low, high } = estimate(scores);
const result = `${(100 * score).toFixed(1)}%, Elo ${makeElo(elo)} (${makeElo(low)} to ${makeElo(high)})`;
console.log(
  `${2 * pairs} ${rule} games at ${nodes} nodes: ${result}, in ${(spent[0] / spent[1]).toFixed(2)} of the time`,
);
