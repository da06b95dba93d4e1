// Prints openings that the engine rates as even under a rule, one on each line.
//
//   npx tsx tools/engine/openings.ts --rule renju --count 100 > bench/engine/openings/renju.txt
import { Command, Option } from 'commander';
import { seededRandom } from '../../src/base/random.ts';
import { bestMove } from '../../src/gomoku/analysis/search-plan.ts';
import { evenOpening } from '../../src/gomoku/gomocup/arena/openings.ts';
import { DEFAULT_SIZE, makeMoves, RULES, type Rule } from '../../src/gomoku/rules/index.ts';
import { loadSearcher } from './load-searcher.ts';

/** In units of the score: about 44% to 56%. */
const WITHIN = 50;

const { rule, size, count, nodes, seed } = new Command()
  .addOption(new Option('--rule <rule>').choices(RULES).default('freestyle'))
  .option('--size <number>', 'of the board', Number, DEFAULT_SIZE)
  .option('--count <number>', 'of openings', Number, 100)
  .option('--nodes <count>', 'for the search that judges each', Number, 150_000)
  .option('--seed <number>', 'picks the stones', Number, 1)
  .parse()
  .opts<{ rule: Rule } & Record<'size' | 'count' | 'nodes' | 'seed', number>>();

const [searcher, random] = [loadSearcher(), seededRandom(seed)];
for (let found = 0; found < count; ) {
  const opening = evenOpening(searcher, size, rule, { nodes: nodes / 25, within: WITHIN }, random);
  const score = bestMove(searcher, opening, { nodes })?.score;
  if (score?.kind !== 'estimate' || Math.abs(score.value) > WITHIN) continue;
  console.log(makeMoves(opening.moves, size));
  found++;
}
