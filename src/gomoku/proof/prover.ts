import type { Searcher } from '../engine/searcher.ts';
import { legalPoints, type Point, type Position, play } from '../rules/index.ts';
import { winningLine } from '../rules/wins.ts';
import { type Branch, type Proof, refute } from './checker.ts';

type Oracle = Pick<Searcher, 'answer'>;

/** A tree grows with every quiet move, and past this it may take hours to check. */
export const LONGEST_PROOF = 11;
/** The search that claimed the win has left most of the answers in the hash table. */
const NODES_FOR_A_MOVE = 5_000_000;

function after(position: Position, point: Point): Position {
  const next = play(position, point);
  if (!next.ok) throw new Error(`The engine chose a point that is ${next.error.code}`);
  return next.value;
}

function winningMove(searcher: Oracle, game: Position, plies: number): { point: Point; plies: number } | undefined {
  const answer = searcher.answer({
    game,
    level: 8,
    seed: 0,
    isSetUp: true,
    limits: { winWithin: plies, nodes: NODES_FOR_A_MOVE },
  });
  if (answer.kind !== 'move' || answer.score.kind !== 'win' || answer.score.plies > plies) return undefined;
  return { point: answer.point, plies: answer.score.plies };
}

/** Spells out a win by `move` within `plies`. Undefined if some defence has no answer that the engine can find. */
export function prove(searcher: Oracle, position: Position, move: Point, plies: number): Proof | undefined {
  const attacked = after(position, move);
  if (attacked.outcome) return { move, branches: [] };
  const { board, rule, turn } = position;
  const fives = [...board.stones.keys()].filter(
    (point) => !attacked.board.stones[point] && winningLine(attacked.board, point, turn, rule),
  );

  const branches: { against: Point[]; proof: Proof }[] = [];
  for (const defence of legalPoints(attacked)) {
    if (fives.some((five) => five !== defence)) continue;
    const defended = after(attacked, defence);
    // Most defences change nothing, so the answer that has served most often is tried first.
    const known = branches.find(({ proof }) => !refute(defended, proof, plies - 2));
    if (known) {
      known.against.push(defence);
      branches.sort((a, b) => b.against.length - a.against.length);
      continue;
    }
    const win = plies >= 3 ? winningMove(searcher, defended, plies - 2) : undefined;
    const proof = win && prove(searcher, defended, win.point, win.plies);
    if (!proof) return undefined;
    branches.push({ against: [defence], proof });
  }
  const [commonest, ...others] = branches;
  const rest: Branch[] = commonest ? [commonest.against.length > 1 ? { proof: commonest.proof } : commonest] : [];
  return { move, branches: [...others, ...rest] };
}
