// Measures the Gomoku engine through its worker: start-up, speed, stop latency and, given a file, puzzles.
//
//   npx tsx scripts/build-kernel.ts && npx tsx bench/engine.ts [puzzles.jsonl]
//
// Each line of the file is {"moves": "h8i9..."}: 15 x 15 freestyle, with a forced win for the side to move.
import { readFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { Engine, Limits, Progress } from '../src/gomoku/engine/index.ts';
import { startEngine } from '../src/gomoku/engine/node.ts';
import { type Game, parseMoves, RULES, type Rule } from '../src/gomoku/rules/index.ts';

const POSITIONS = ['h8i9j7', 'h8h9j10i9g9', 'c3d5f4e6', 'h8g7j8i8i7g9', 'e11f9h10g10g12f11f10'];
const STOPS = 50;

function gameOf(text: string, rule: Rule = 'freestyle'): Game {
  const moves = parseMoves(text, 15);
  if (!moves.ok) throw new Error(`Bad moves at character ${moves.error.offset}: ${text}`);
  return { size: 15, rule, moves: moves.value };
}

async function search(engine: Engine, game: Game, limits: Limits): Promise<Progress> {
  const answer = await engine.think(game, 8, { seed: 1, limits });
  if (answer.kind !== 'move') throw new Error(`The engine gave no move: ${answer.reason}`);
  return answer;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

async function measureRule(rule: Rule): Promise<void> {
  const start = performance.now();
  const engine = startEngine();
  await search(engine, gameOf(POSITIONS[0], rule), { depth: 1 });
  const ready = performance.now() - start;
  const results: Progress[] = [];
  for (const moves of POSITIONS) results.push(await search(engine, gameOf(moves, rule), { milliseconds: 1000 }));
  engine.dispose();
  const speed = sum(results.map(({ nodes }) => nodes)) / sum(results.map(({ milliseconds }) => milliseconds)) / 1000;
  const depth = sum(results.map((result) => result.depth)) / results.length;
  console.log(`${rule}: first move in ${ready.toFixed(0)} ms, ${speed.toFixed(2)} M nodes/s, depth ${depth} in 1 s`);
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

async function measurePuzzles(engine: Engine, path: string): Promise<void> {
  const lines = (await readFile(path, 'utf8')).trim().split('\n');
  let announced = 0;
  for (const line of lines) {
    const { score } = await search(engine, gameOf(JSON.parse(line).moves), { milliseconds: 1000 });
    if (score.kind === 'win') announced++;
  }
  console.log(`puzzles: ${announced} of ${lines.length} wins announced within 1 s`);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const rule of RULES) await measureRule(rule);
const engine = startEngine();
await measureStops(engine);
if (process.argv[2]) await measurePuzzles(engine, process.argv[2]);
engine.dispose();
