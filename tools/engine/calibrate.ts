// Fits the percentages to results, on every other game of a file that the built engine has played with no random moves.
// It prints what to multiply the rule's number in `src/gomoku/engine/calibration.ts` by, and the error on the other games.
//
//   npx tsx tools/engine/self-play.ts --rule renju --games 1000 --random 0 games.jsonl
//   npx tsx tools/engine/calibrate.ts games.jsonl
import { Command } from 'commander';
import { SCORE_UNIT } from '../../src/gomoku/engine/kernel/constants.ts';
import { errorsOf, outcomesOf, scoreUnitOf } from './outcomes.ts';
import { readGames } from './training-data.ts';

const games = readGames(new Command().argument('<file>').parse().args[0]);
const [fitted, heldOut] = [0, 1].map((half) => games.filter((_, index) => index % 2 === half).flatMap(outcomesOf));
const unit = scoreUnitOf(fitted);
const { mean, most } = errorsOf(heldOut, unit);
console.log(`Multiply by ${(unit / SCORE_UNIT).toFixed(2)}.`);
console.log(
  `In ${games.length >> 1} other games, with ${heldOut.length} positions, a band of percentages is then out by ${(100 * mean).toFixed(1)} points on average, and by ${(100 * most).toFixed(1)} at most.`,
);
