import { type Board, type Colour, DIRECTIONS, emptyPoints, step, withStone } from '../../src/gomoku/rules/board.ts';
import { fivePoints, opposite, type Point, type Position, type Rule } from '../../src/gomoku/rules/index.ts';

/** A three is one four from winning, and a threat of a four-three is two. */
const MOST_FOURS = 2;

/** Whether the side that has just moved threatens to win by fours alone. Fouls and counter-fours are overlooked. */
export function isThreat({ board, rule, turn }: Position): boolean {
  const attacker = opposite(turn);
  if (fivePoints(board, attacker, rule).length > 0) return true;
  return winsByFours(board, attacker, rule, MOST_FOURS);
}

function winsByFours(board: Board, colour: Colour, rule: Rule, fours: number): boolean {
  return emptyPoints(board).some((point) => {
    if (!mayMakeFour(board, point, colour)) return false;
    const attacked = withStone(board, point, colour);
    const fives = fivePoints(attacked, colour, rule);
    if (fives.length !== 1) return fives.length > 1;
    return fours > 1 && winsByFours(withStone(attacked, fives[0], opposite(colour)), colour, rule, fours - 1);
  });
}

function mayMakeFour({ size, stones }: Board, point: Point, colour: Colour): boolean {
  return DIRECTIONS.some((direction) => {
    let friends = 0;
    for (let distance = -4; distance <= 4; distance++) {
      const neighbour = step(point, direction, distance, size);
      if (neighbour !== undefined && stones[neighbour] === colour) friends++;
    }
    return friends >= 3;
  });
}
