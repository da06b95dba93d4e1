// Holds a solver's win to every legal defence, by the plain rules. The solver is only asked which move to try.

import { after, legalPoints, makeMoves } from '../../rules/index.ts';
import { refute } from '../checker.ts';

/** Undefined if the side to move wins within `plies`. Otherwise, the moves of a position where the win is lost. */
export function checkWin(searcher, start, plies) {
  const checked = new Map();
  const ask = (game, solver, limits) => searcher.answer({ game, level: 8, seed: 0, isSetUp: true, solver, limits });
  const chainOf = ([move, , ...rest]) => ({ move, branches: rest.length > 0 ? [{ proof: chainOf(rest) }] : [] });

  /** `chains` are wins by fours that have answered other defences to the same move. */
  function check(position, within, chains) {
    const failure = () => makeMoves(position.moves, position.size);
    if (position.outcome || within < 1) return failure();
    if (chains.some((chain) => !refute(position, chain, within))) return undefined;
    const byFours = ask(position, 'fours', { winWithin: within, nodes: 20_000 });
    if (byFours.line) {
      chains.push(chainOf(byFours.line));
      return refute(position, chains.at(-1), within) && failure();
    }
    const key = position.board.stones.join();
    if (checked.get(key) <= within) return undefined;
    const { point } = ask(position, 'threats', { nodes: 200_000 });
    if (point === undefined) return failure();
    const attacked = after(position, point);
    const defences = legalPoints(attacked);
    if (defences.length === 0) return failure();
    const replies = [];
    for (const defence of defences) {
      const lost = check(after(attacked, defence), within - 2, replies);
      if (lost) return lost;
    }
    checked.set(key, within);
    return undefined;
  }

  return check(start, plies, []);
}
