// Opens one file as the page's worker does, and prints what that took. A process of its own keeps the peak honest.
import { readFileSync } from 'node:fs';
import { readRecords } from '../../src/gomoku/records/index.ts';

export interface Opening {
  readonly readMs: number;
  readonly packMs: number;
  readonly peakBytes: number;
  /** Games in a collection, and otherwise nodes below the root. */
  readonly count: number;
}

const start = performance.now();
const reading = readRecords(readFileSync(process.argv[2]));
if (!reading.ok || reading.value.problems.length > 0) throw new Error('The file did not open cleanly.');
const collection = reading.value;
const summaries = Array.from({ length: collection.count }, (_, index) => collection.summary(index));
const { tree } = collection.game(0);
const read = performance.now();
tree.pack();

const opening: Opening = {
  readMs: read - start,
  packMs: performance.now() - read,
  peakBytes: 1024 * process.resourceUsage().maxRSS,
  count: summaries.length > 1 ? summaries.length : tree.count - 1,
};
console.log(JSON.stringify(opening));
