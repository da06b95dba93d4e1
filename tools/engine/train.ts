// Trains one rule's network on files of self-play. Stop it at any time, and the same command goes on from `--state`.
//
//   npx tsx tools/engine/train.ts --rule freestyle --state freestyle.state games.jsonl more-games.jsonl
//
// Files of another rule are read under this one. They teach what its own games have too little of.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { Command, Option } from 'commander';
import writeFileAtomic from 'write-file-atomic';
import { pick, seededRandom } from '../../src/base/random.ts';
import { WEIGHT_WORDS } from '../../src/gomoku/engine/kernel/evaluator/layout.ts';
import { Searcher } from '../../src/gomoku/engine/searcher.ts';
import { WEIGHTS_URLS } from '../../src/gomoku/engine/weights.ts';
import { RULES, type Rule } from '../../src/gomoku/rules/index.ts';
import { loadKernel } from './load-searcher.ts';
import { outcomesOf, scoreUnitOf } from './outcomes.ts';
import { Examples, targetsOf } from './trainer/examples.ts';
import { type Terms, Trainer } from './trainer/trainer.ts';
import { weightsFile } from './trainer/weights-file.ts';
import { readGames } from './training-data.ts';

const BATCH = 1024;
/** One game in so many is kept back, to tell learning from memorising. */
const HELD_OUT = 40;
const STEPS_BETWEEN_SAVES = 2000;
const WARM_UP_STEPS = 200;

interface State {
  readonly step: number;
  readonly terms: Terms;
}

const program = new Command()
  .argument('<files...>')
  .addOption(new Option('--rule <rule>').choices(RULES).default('freestyle'))
  .requiredOption('--state <file>', 'where it keeps its progress')
  .option('--from <file>', 'the state of another run, to start from')
  .option('--out <file>', "in place of the rule's own weights")
  .option('--steps <count>', `of ${BATCH} positions`, Number, 10_000)
  .option('--rate <number>', 'the first step size, which falls to 0', Number, 0.005)
  .option('--order-share <number>', "how much the move order's loss counts beside the value's", Number, 0.3)
  .option('--foresight <number>', "how much of a position's target comes from the next one's", Number, 0.7)
  .option('--decay <number>', 'multiplies the pull of each term to 0', Number, 3)
  .parse();
const { rule, state, from, out, steps, rate, orderShare, foresight, decay } = program.opts<
  { rule: Rule; state: string; from?: string; out?: string } & Record<
    'steps' | 'rate' | 'orderShare' | 'foresight' | 'decay',
    number
  >
>();

// Only the kernel's board is asked, so it needs no weights.
const searcher = new Searcher(loadKernel(), () => new Uint8Array(2 * WEIGHT_WORDS));
const [training, heldOut] = [new Examples(searcher), new Examples(searcher)];
for (const path of program.args) {
  const games = readGames(path);
  const unit = Math.round(scoreUnitOf(games.flatMap(outcomesOf)));
  console.log(`${path}: ${games.length} games, in which ${unit} points multiplied the odds by e`);
  for (const [index, game] of games.entries())
    (index % HELD_OUT ? training : heldOut).add({ ...game, rule }, targetsOf(game, unit, foresight));
}
console.log(`${training.all.length} positions, and ${heldOut.all.length} held out`);

const trainer = await Trainer.start(rule === 'renju', seededRandom(1), decay);
const read = (path: string): State => deserialize(readFileSync(path));
const saved = existsSync(state) ? read(state) : { step: 0, terms: from ? read(from).terms : new Map() };
trainer.adopt(saved.terms);
for (let step = saved.step + 1; step <= steps; step++) {
  const random = seededRandom(step);
  const batch = Array.from({ length: BATCH }, () => pick(random, training.all));
  trainer.learn(batch, rate * Math.min(step / WARM_UP_STEPS, 1 - step / steps), orderShare);
  if (step % STEPS_BETWEEN_SAVES !== 0 && step < steps) continue;
  await writeFileAtomic(state, serialize({ step, terms: trainer.terms } satisfies State));
  const seen = heldOut.all.map(() => pick(random, training.all));
  const [ours, held] = [seen, heldOut.all].map((examples) => trainer.losses(examples));
  const pair = (name: 'value' | 'order'): string =>
    `${name} ${ours[name].toFixed(4)}, held out ${held[name].toFixed(4)}`;
  console.log(`step ${step}: ${pair('value')}; ${pair('order')}`);
}
await writeFileAtomic(out ?? fileURLToPath(WEIGHTS_URLS[rule]), weightsFile(trainer.weights));
