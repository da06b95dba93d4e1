import { type Game, type Point, type Position, play, replay } from '../../src/gomoku/rules/index.ts';

/** A move, and whether the mover has proved that it wins. Undefined when there is none. */
export type Mover = (
  game: Position,
) => { readonly point: Point; readonly score: { readonly kind: string } } | undefined;

/** By then nearly every game is a draw. */
const LONGEST_GAME = 130;

/** Black's score. A proved win ends the game, unless it is to be played out. */
function playGame(opening: Game, black: Mover, white: Mover, trustsProofs: boolean): number {
  for (let game = replay(opening); game.ok; ) {
    const position = game.value;
    if (position.outcome?.kind === 'win') return Number(position.outcome.winner === 'black');
    const move = position.moves.length < LONGEST_GAME && (position.turn === 'black' ? black : white)(position);
    if (!move) return 0.5;
    if (trustsProofs && move.score.kind === 'win') return Number(position.turn === 'black');
    const next = play(position, move.point);
    if (!next.ok) break;
    game = next;
  }
  throw new Error(`An illegal move was made after the opening ${opening.moves}`);
}

/** The first player's score, from 0 to 1, over the opening played with both colours. */
export function playPair(opening: Game, first: Mover, second: Mover, trustsProofs = true): number {
  return (playGame(opening, first, second, trustsProofs) + 1 - playGame(opening, second, first, trustsProofs)) / 2;
}
