import type { Engine, Limits, Progress, Score } from '../engine/index.ts';
import { type Board, type Colour, opposite, type Point, type Position, play, type Rule } from '../rules/index.ts';
import { winningLine } from '../rules/wins.ts';

export type Thinker = Pick<Engine, 'think'>;
export type Finding = Pick<Progress, 'point' | 'score'>;

/** The strongest level that starts each search afresh, so that no answer depends on what was asked before. */
const REPEATABLE_LEVEL = 7;

export function fivePoints(board: Board, colour: Colour, rule: Rule): Point[] {
  return [...board.stones.keys()].filter((point) => !board.stones[point] && winningLine(board, point, colour, rule));
}

/** The point that the side to move must take, having a four against it and none of its own. */
export function forcedBlock({ board, rule, turn }: Position): Point | undefined {
  return fivePoints(board, turn, rule).length > 0 ? undefined : fivePoints(board, opposite(turn), rule).at(0);
}

/** The best move but for those excluded, or undefined if there is none. Rejects if the search is cancelled. */
export async function search(
  engine: Thinker,
  position: Position,
  limits: Limits,
  excluded: readonly Point[] = [],
): Promise<Finding | undefined> {
  // The engine blocks a four without a thought, so the score has to come from the position after the block.
  const block = forcedBlock(position);
  if (block !== undefined && !excluded.includes(block)) {
    const blocked = play(position, block);
    const reply = blocked.ok && (await search(engine, blocked.value, limits));
    if (reply) return { point: block, score: onePlyEarlier(reply.score) };
  }
  const answer = await engine.think(position, REPEATABLE_LEVEL, { seed: 0, limits, excluded });
  if (answer.kind === 'move') return answer;
  if (answer.reason === 'cancelled') throw new Error('The search was cancelled');
  return undefined;
}

function onePlyEarlier(score: Score): Score {
  if (score.kind === 'estimate') return { kind: 'estimate', value: -score.value };
  return { kind: score.kind === 'win' ? 'loss' : 'win', plies: score.plies + 1 };
}
