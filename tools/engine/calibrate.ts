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
const points = (share: number): string => (100 * share).toFixed(1);
console.log(`Multiply by ${(unit / SCORE_UNIT).toFixed(2)}.`);
console.log(`Held out: ${games.length >> 1} games, with ${heldOut.length} positions.`);
console.log(`A band of percentages is out by ${points(mean)} points on average, and by ${points(most)} at most.`);
