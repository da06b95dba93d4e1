// A threat is a win that the opponent would have if the side to move passed.
import { shareOf } from '../engine/levels.ts';
import { opposite, PASS, type Point, type Position } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { rateEachMove } from './each-move.ts';
import { type Line, type Lines, playedOut, type Report, type WinningLine } from './line.ts';
import { rankOf } from './scores.ts';
import { ANY_WIN, type SearchPlan } from './search-plan.ts';

export interface Defences extends Lines {
  /** The moves that are proved to lose as fast as a pass would. */
  readonly futile: readonly Line[];
}

/** A threat that takes more than this to find could not be tried against every move. */
const THREAT_NODES = 300_000;
const THREAT_SHARE = 1 / 4;
const POLISHING_NODES = 30_000;

/** The opponent's line, with the opponent's score. */
export function* findThreat(position: Position, allowance: Allowance): SearchPlan<WinningLine | undefined> {
  const passed = { ...position, moves: [...position.moves, PASS], turn: opposite(position.turn) };
  const { nodes = Infinity, milliseconds } = shareOf(allowance.left, THREAT_SHARE);
  const limits = { nodes: Math.min(nodes, THREAT_NODES), milliseconds, winWithin: ANY_WIN };
  const found = yield* allowance.search(passed, limits);
  if (found?.score.kind !== 'win') return undefined;
  const other = yield* allowance.search(passed, { ...limits, nodes: Math.min(nodes, POLISHING_NODES), winWithin: 1 });
  const { score, line } = other && rankOf(other.score) > rankOf(found.score) ? other : found;
  const threat = yield* allowance.run(playedOut(passed, { score, moves: line }));
  return threat.score.kind === 'win' ? { ...threat, score: { kind: 'win', plies: threat.score.plies } } : undefined;
}

/** Every one of the points is searched, so that no defence is missed. */
export function rateDefences(
  position: Position,
  { score }: WinningLine,
  points: readonly Point[],
  allowance: Allowance,
  report: Report<Defences>,
): SearchPlan<boolean> {
  const plainLoss = 1 + score.plies;
  const isFutile = (line: Line): boolean => line.score.kind === 'loss' && line.score.plies <= plainLoss;
  const sort = ({ lines, depth }: Lines): void =>
    report({ lines: lines.filter((line) => !isFutile(line)), futile: lines.filter(isFutile), depth });
  return rateEachMove(position, points, allowance, sort, plainLoss);
}
