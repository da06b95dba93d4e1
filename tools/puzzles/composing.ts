// Turns a won position into a puzzle, if it makes a good one. The cheap tests come first.

import { movesIn } from '../../src/gomoku/analysis/scores.ts';
import { judge } from '../../src/gomoku/puzzles/judge.ts';
import type { Puzzle } from '../../src/gomoku/puzzles/puzzle.ts';
import { search } from '../../src/gomoku/puzzles/search.ts';
import { after, forcedBlock, type Point, type Position } from '../../src/gomoku/rules/index.ts';
import { engine } from './engines.ts';
import { idOf } from './identity.ts';
import { isProved } from './proving.ts';
import { isThreat } from './threats.ts';

interface Win {
  readonly point: Point;
  readonly plies: number;
}

const MOST_WINNING_MOVES = 4;
const NODES = { glance: 20_000, study: 200_000 };
/** A defender's four only puts off the end, so a puzzle with many is not as hard as its length says. */
const MOVES_FOR_EACH_DELAY = 5;

export async function compose(position: Position, isWanted: (length: number) => boolean): Promise<Puzzle | undefined> {
  const suits = (win: Win | undefined): win is Win =>
    win !== undefined && isWanted(movesIn(win.plies)) && isThreat(after(position, win.point));
  if (!suits(await keyMove(position, NODES.glance))) return undefined;
  const key = await keyMove(position, NODES.study);
  if (!suits(key) || (await hasQuickerWin(position, key))) return undefined;
  const solution = await solutionFrom(position, key);
  if (!solution) return undefined;
  const { size, rule, moves } = position;
  const puzzle = { id: idOf(position), size, rule, moves, solution };
  return isProved(puzzle) ? puzzle : undefined;
}

/** The quickest of the winning moves, provided that they are few. */
async function keyMove(position: Position, nodes: number): Promise<Win | undefined> {
  const wins: Win[] = [];
  while (wins.length <= MOST_WINNING_MOVES) {
    const known = wins.map(({ point }) => point);
    const found = await search(engine, position, { nodes }, known);
    if (found?.score.kind !== 'win') return wins.sort((a, b) => a.plies - b.plies).at(0);
    wins.push({ point: found.point, plies: found.score.plies });
  }
  return undefined;
}

async function hasQuickerWin(position: Position, { plies }: Win): Promise<boolean> {
  const found = await search(engine, position, { nodes: NODES.study, winWithin: plies - 2 });
  return found?.score.kind === 'win' && found.score.plies < plies;
}

/** Plays the win out against the page's own defence. Undefined unless each step agrees on how long is left. */
async function solutionFrom(start: Position, key: Win): Promise<Point[] | undefined> {
  const line = [key.point];
  let delays = 0;
  for (let attacked = after(start, key.point); !attacked.outcome; ) {
    const verdict = await judge(engine, attacked);
    if (verdict.kind !== 'wins' || verdict.next === undefined) return undefined;
    if (line.length + verdict.plies !== key.plies) return undefined;
    const defended = after(attacked, verdict.defence);
    if (forcedBlock(defended) !== undefined && ++delays > movesIn(key.plies) / MOVES_FOR_EACH_DELAY) return undefined;
    line.push(verdict.defence, verdict.next);
    attacked = after(defended, verdict.next);
  }
  return line.length === key.plies ? line : undefined;
}
