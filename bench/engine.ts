// Measures the Gomoku engine: start-up, speed, stop latency, threads, the puzzles with their proofs, and long wins.
//
//   npm run bench:engine
//   npm run bench:engine -- --against CHECKOUT    only the ratios of its speeds to those of another built checkout
//
// Each puzzle is 15 x 15 freestyle, with a forced win for the side to move. They are for measuring, never for tuning.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Engine, Limits, Progress } from '../src/gomoku/engine/index.ts';
import { startEngine } from '../src/gomoku/engine/node.ts';
import { newSearcher } from '../src/gomoku/engine/node-threads.ts';
import { refute } from '../src/gomoku/proof/checker.ts';
import { LONGEST_PROOF, prove } from '../src/gomoku/proof/prover.ts';
import { solve } from '../src/gomoku/proof/solver.ts';
import { type Game, type Position, parsePosition, RULES, type Rule } from '../src/gomoku/rules/index.ts';
import { compareSpeed, compareStart } from './engine/compare.ts';
import { measureLongWins } from './engine/long-wins.ts';

const POSITIONS = ['h8i9j7', 'h8h9j10i9g9', 'c3d5f4e6', 'h8g7j8i8i7g9', 'e11f9h10g10g12f11f10'];
const STOPS = 50;

function gameOf(text: string, rule: Rule = 'freestyle'): Position {
  const position = parsePosition(text, 15, rule);
  if (!position.ok) throw new Error(`${position.error.found} is ${position.error.code} in ${text}`);
  return position.value;
}

async function search(engine: Engine, game: Game, limits: Limits, threads = 1): Promise<Progress> {
  const answer = await engine.think(game, 8, { seed: 1, limits, threads });
  if (answer.kind !== 'move') throw new Error(`The engine gave no move: ${answer.reason}`);
  return answer;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

async function measureStart(): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < 9; round++) {
    const start = performance.now();
    const child = spawn(process.execPath, ['dist/node/cli/pbrain.js']);
    child.stdin.end('START 15\n');
    await once(child.stdout, 'data');
    times.push(performance.now() - start);
    await once(child, 'exit');
  }
  times.sort((a, b) => a - b);
  console.log(
    `from starting pbrain-stonefall to its OK: median ${times[4].toFixed(0)} ms, worst of 9 ${times[8].toFixed(0)} ms`,
  );
}

async function measureSpeed(rule: Rule, threads: number): Promise<void> {
  const engine = startEngine();
  await search(engine, gameOf('a1', rule), { milliseconds: 500 }, threads);
  const results: Progress[] = [];
  for (const moves of POSITIONS)
    results.push(await search(engine, gameOf(moves, rule), { milliseconds: 1000 }, threads));
  engine.dispose();
  const speed = sum(results.map(({ nodes }) => nodes)) / sum(results.map(({ milliseconds }) => milliseconds)) / 1000;
  const depth = sum(results.map((result) => result.depth)) / results.length;
  console.log(
    `${rule}, ${threads} thread${threads > 1 ? 's' : ''}: ${speed.toFixed(2)} M nodes/s, depth ${depth} in 1 s`,
  );
}

async function measureStops(engine: Engine): Promise<void> {
  await search(engine, gameOf(POSITIONS[0]), { depth: 1 });
  const delays: number[] = [];
  for (let stop = 0; stop < STOPS; stop++) {
    const answer = search(engine, gameOf(POSITIONS[stop % POSITIONS.length]), {});
    await setTimeout(20 + 3 * stop);
    const start = performance.now();
    engine.stop();
    await answer;
    delays.push(performance.now() - start);
  }
  delays.sort((a, b) => a - b);
  console.log(`stop: median ${delays[STOPS / 2].toFixed(0)} ms, worst of ${STOPS} ${delays[STOPS - 1].toFixed(0)} ms`);
}

async function measurePuzzles(): Promise<void> {
  const lines = (await readFile(new URL('engine/puzzles.jsonl', import.meta.url), 'utf8')).trim().split('\n');
  const searcher = newSearcher();
  const proofSeconds: number[] = [];
  let announced = 0;
  for (const { moves } of lines.map((line) => JSON.parse(line))) {
    const position = gameOf(moves);
    searcher.clearHash();
    const { result, plies = Infinity, line } = solve(searcher, position, 1000);
    if (result === 'win') announced++;
    if (result !== 'win' || plies > LONGEST_PROOF) continue;
    const start = performance.now();
    const proof = prove(searcher, position, line[0], plies);
    if (!proof || refute(position, proof, plies)) throw new Error(`A win in ${plies} does not hold after ${moves}`);
    proofSeconds.push((performance.now() - start) / 1000);
  }
  console.log(`puzzles: ${announced} of ${lines.length} wins announced within 1 s`);
  console.log(
    `  all ${proofSeconds.length} of up to ${LONGEST_PROOF} plies proved, the slowest in ${Math.max(...proofSeconds).toFixed(1)} s`,
  );
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
const { against } = parseArgs({ options: { against: { type: 'string' } } }).values;
if (against) {
  compareStart(against);
  for (const rule of RULES) {
    const games = POSITIONS.map((moves) => gameOf(moves, rule));
    await compareSpeed(against, games);
  }
} else {
  await measureStart();
  for (const rule of RULES) await measureSpeed(rule, 1);
  await measureSpeed('freestyle', Math.min(4, cpus().length));
  const engine = startEngine();
  await measureStops(engine);
  engine.dispose();
  await measurePuzzles();
  measureLongWins();
}
