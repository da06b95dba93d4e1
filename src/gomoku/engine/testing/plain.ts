// Slow answers from the plain rules, to hold the kernel to.
import { DIRECTIONS, reach, step, withStone } from '../../rules/board.ts';
import { fivePoints, legalPoints, play } from '../../rules/index.ts';

/** How many more stones along a direction would make five through a stone on `point`: 0 to 2, or 3 for more. */
export function stonesToFive({ board, rule }, point, direction, colour) {
  const overlineWins = rule === 'freestyle' || (rule === 'renju' && colour === 'white');
  const free = [-4, -3, -2, -1, 1, 2, 3, 4]
    .map((distance) => step(point, DIRECTIONS[direction], distance, board.size))
    .filter((near) => near !== undefined && !board.stones[near]);
  const wins = (after, more) => {
    if (more > 0) return free.some((near) => !after.stones[near] && wins(withStone(after, near, colour), more - 1));
    const { length } = reach(after, point, DIRECTIONS[direction], colour);
    return length === 5 || (length > 5 && overlineWins);
  };
  return [0, 1, 2].find((more) => wins(board, more)) ?? 3;
}

/** Whether `attack`, which picks the mover's points, wins within `plies` against every legal defence. */
export function winsAgainstAll(position, plies, attack) {
  if (fivePoints(position.board, position.turn, position.rule).length > 0) return plies >= 1;
  if (plies < 3) return false;
  const attacked = play(position, attack(position)).value;
  if (fivePoints(attacked.board, attacked.turn, position.rule).length > 0) return false;
  // After a four, any move but a block loses at once.
  const fives = fivePoints(attacked.board, position.turn, position.rule);
  const defences = legalPoints(attacked).filter((point) => fives.length === 0 || fives.includes(point));
  return defences.every((point) => winsAgainstAll(play(attacked, point).value, plies - 2, attack));
}
