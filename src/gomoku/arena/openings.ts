import type { Searcher } from '../engine/searcher.ts';
import { type Point, type Position, pointAt, type Rule, replay } from '../rules/index.ts';
import type { Dice } from './dice.ts';

export interface Balance {
  /** The search that judges an opening, and the largest score that it may give. */
  readonly nodes: number;
  readonly within: number;
}

/** Two to nine stones in a loose cluster, anywhere on the board. */
function scatter(size: number, dice: Dice): Point[] {
  const between = (least: number, most: number): number => least + Math.floor(dice() * (most - least + 1));
  const [x, y, reach, count] = [between(1, size - 2), between(1, size - 2), between(2, 4), between(2, 9)];
  const moves = new Set<Point>();
  while (moves.size < count) {
    const point = pointAt(x + between(-reach, reach), y + between(-reach, reach), size);
    if (point !== undefined) moves.add(point);
  }
  return [...moves];
}

/** A random opening that the engine rates about even. */
export function evenOpening(searcher: Searcher, size: number, rule: Rule, balance: Balance, dice: Dice): Position {
  for (;;) {
    const game = { size, rule, moves: scatter(size, dice) };
    const isEven = (nodes: number, within: number): boolean => {
      const answer = searcher.answer({ game, level: 8, seed: 0, limits: { nodes } });
      return answer.kind === 'move' && answer.score.kind === 'estimate' && Math.abs(answer.score.value) <= within;
    };
    const position = replay(game);
    // A glance throws out most of them cheaply.
    if (position.ok && isEven(balance.nodes / 16, 2 * balance.within) && isEven(balance.nodes, balance.within)) {
      return position.value;
    }
  }
}
