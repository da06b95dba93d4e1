import type { Progress } from '../engine/messages.ts';
import type { Searcher } from '../engine/searcher.ts';
import { type Point, type Position, play } from '../rules/index.ts';

export interface Solution {
  /** For the side to move. */
  readonly result: 'win' | 'loss' | 'unknown';
  /** Up to and including the stone that makes five. A shorter way may exist. */
  readonly plies: number | undefined;
  /** The best play found. After a proof it runs to the five, if the time allows. */
  readonly line: readonly Point[];
}

/** Longer than any game, so that the first proof ends the search. */
const ANY_WIN = 900;
/** After a proof, this share of the time goes to finding a shorter one. */
const POLISHING_SHARE = 0.1;
const NODES_FOR_A_DEFENCE = 20_000;

export function solve(searcher: Searcher, position: Position, milliseconds: number, threads = 1): Solution {
  if (position.outcome?.kind === 'win') return { result: 'loss', plies: 0, line: [] };
  const deadline = performance.now() + milliseconds;
  const question = { game: position, level: 8, seed: 0, threads, isSetUp: true } as const;
  const first = searcher.answer({ ...question, limits: { milliseconds, winWithin: ANY_WIN } });
  if (first.kind !== 'move') return { result: 'unknown', plies: undefined, line: [] };
  if (first.score.kind === 'estimate') return { result: 'unknown', plies: undefined, line: first.line };

  let best: Progress = first;
  let { plies } = first.score;
  if (first.score.kind === 'win') {
    const left = Math.min(POLISHING_SHARE * milliseconds, deadline - performance.now());
    const second = searcher.answer({ ...question, limits: { milliseconds: left } });
    if (second.kind === 'move' && second.score.kind === 'win' && second.score.plies < plies) {
      best = second;
      plies = second.score.plies;
    }
  }
  return {
    result: first.score.kind,
    plies,
    line: playOut(searcher, position, best.point, plies, first.score.kind, deadline),
  };
}

/** The search's own line ends where the result becomes plain, so each later move is asked for in turn. */
function playOut(
  searcher: Searcher,
  start: Position,
  first: Point,
  plies: number,
  result: 'win' | 'loss',
  deadline: number,
): Point[] {
  const line = [first];
  for (let game = play(start, first); game.ok && !game.value.outcome && line.length < plies; ) {
    const isWinnersTurn = (line.length % 2 === 0) === (result === 'win');
    const [milliseconds, winWithin] = [deadline - performance.now(), plies - line.length];
    const limits = isWinnersTurn ? { milliseconds, winWithin } : { milliseconds, nodes: NODES_FOR_A_DEFENCE };
    const answer = searcher.answer({ game: game.value, level: 8, seed: 0, limits, isSetUp: true });
    if (answer.kind !== 'move' || (isWinnersTurn && (answer.score.kind !== 'win' || answer.score.plies > winWithin)))
      break;
    line.push(answer.point);
    game = play(game.value, answer.point);
  }
  return line;
}
