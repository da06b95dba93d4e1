// A search by fours from the plain rules, which tries every point.
import { opposite, withStone } from '../../rules/board.ts';
import { foulAt } from '../../rules/fouls.ts';
import { winningLine } from '../../rules/wins.ts';

/** The first moves of all wins by fours alone, each with the plies of its shortest. */
export function winsByFours({ board: start, rule, turn: attacker }) {
  const defender = opposite(attacker);
  const points = start.stones.map((_, point) => point);
  const fives = (board, colour) => points.filter((at) => !board.stones[at] && winningLine(board, at, colour, rule));
  const isLegal = (board, at, colour) =>
    !board.stones[at] && !(rule === 'renju' && colour === 'black' && foulAt(board, at));
  const known = new Map();

  function pliesBy(board, point) {
    if (board.stones[point]) return Infinity;
    if (winningLine(board, point, attacker, rule)) return 1;
    const attacked = withStone(board, point, attacker);
    const blocks = fives(attacked, attacker);
    if (blocks.length === 0 || !isLegal(board, point, attacker) || fives(attacked, defender).length > 0)
      return Infinity;
    if (blocks.length === 1 && isLegal(attacked, blocks[0], defender)) {
      return 2 + shortest(withStone(attacked, blocks[0], defender));
    }
    return points.some((at) => isLegal(attacked, at, defender)) ? 3 : Infinity;
  }

  function shortest(board) {
    const key = board.stones.join();
    if (!known.has(key)) known.set(key, Math.min(...points.map((point) => pliesBy(board, point))));
    return known.get(key);
  }

  return new Map(points.map((point) => [point, pliesBy(start, point)]).filter(([, plies]) => plies < Infinity));
}
