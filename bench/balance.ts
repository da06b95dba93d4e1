// How even the "most even" move or pair is, by a longer search that starts from nothing.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Allowance } from '../src/gomoku/analysis/allowance.ts';
import { analyse, stonesOf } from '../src/gomoku/analysis/analyse.ts';
import { lineAfter } from '../src/gomoku/analysis/line.ts';
import { percentOf } from '../src/gomoku/analysis/scores.ts';
import { runPlan } from '../src/gomoku/analysis/search-plan.ts';
import { newSearcher } from '../src/gomoku/engine/node-threads.ts';
import { arrange, makeMoves, NAMED_OPENINGS, type Position, parsePosition, RULES } from '../src/gomoku/rules/index.ts';

const SIZE = 15;
const { values } = parseArgs({
  options: {
    pair: { type: 'boolean' },
    rule: { type: 'string', default: 'renju' },
    /** A position a line. Otherwise they are the 26 openings of renju. */
    positions: { type: 'string' },
    every: { type: 'string', default: '1' },
    nodes: { type: 'string', default: '3000000' },
    'check-nodes': { type: 'string', default: '6000000' },
  },
});
const rule = RULES.find((known) => known === values.rule);
if (!rule) throw new RangeError(`The rules are ${RULES.join(', ')}`);
const goal = values.pair ? 'even-pair' : 'even';

function positionsOf(empty: Position): Position[] {
  const lines = values.positions ? readFileSync(values.positions, 'utf8').trim().split('\n') : NAMED_OPENINGS;
  return lines.map((line) => {
    const position = parsePosition(line, SIZE, empty.rule);
    if (!position.ok) throw new RangeError(`${line}: ${position.error.code}`);
    return position.value;
  });
}

const searcher = newSearcher();
const positions = positionsOf(arrange(SIZE, rule, new Map(), 'black'));
const rows = positions
  .filter((_, index) => index % Number(values.every) === 0)
  .map((position) => {
    searcher.clearHash();
    const allowance = new Allowance({ nodes: Number(values.nodes) });
    const [{ moves, score }] = runPlan(searcher, analyse(position, { goal, count: 1 }, allowance)).lines;
    const answer = moves.slice(0, stonesOf(goal));
    searcher.clearHash();
    const checked = runPlan(searcher, lineAfter(position, answer, { nodes: Number(values['check-nodes']) }));
    return {
      position: makeMoves(position.moves, SIZE),
      answer: makeMoves(answer, SIZE),
      claimed: percentOf(score),
      checked: percentOf(checked.score),
    };
  });
console.table(rows);

// In some positions no move is even, and the engine says so.
const misses = rows.filter(({ claimed }) => Math.abs(claimed - 50) <= 5).map(({ checked }) => Math.abs(checked - 50));
const mean = misses.reduce((sum, miss) => sum + miss, 0) / misses.length;
console.log(`${misses.length} of ${rows.length} were said to be within 5 points of 50%.`);
console.log(`Checked, those are ${mean.toFixed(1)} points from it on average, and ${Math.max(...misses)} at most.`);
