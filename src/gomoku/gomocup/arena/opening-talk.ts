// How a referee asks an engine for its part of an opening: by the protocol's `SWAP2BOARD`, or else by our `OPENINGSTEP`.
import { type Answer, CHOICES, type Match, stepsTaken } from '../../match/index.ts';
import { makeXy, parseXy } from '../notation.ts';

export const OPENING_REPLY = /^(SWAP$|CHOICE\s|UNKNOWN\b|-?\d+\s*,)/i;

export function openingRequest(match: Match): string {
  const { size, moves } = match.game;
  const wordFor = (answer: Answer): string => (typeof answer === 'number' ? makeXy(answer, size) : answer);
  if (match.opening.name === 'swap2') return ['SWAP2BOARD', ...moves.map(wordFor), 'DONE'].join('\n');
  return ['OPENINGSTEP', match.opening.name, ...stepsTaken(match).map(({ answer }) => wordFor(answer))].join(' ');
}

/** One reply to `SWAP2BOARD` stands for a whole turn. Undefined if it is no answer to the request. */
export function answersIn(reply: string, { game, opening }: Match): Answer[] | undefined {
  const words = reply
    .toLowerCase()
    .replace(/\s*,\s*/g, ',')
    .split(/\s+/);
  const points = words.flatMap((word) => parseXy(word, game.size) ?? []);
  const isPoints = points.length === words.length;
  if (opening.name !== 'swap2') {
    const choice = words[0] === 'choice' ? CHOICES.find((known) => known === words[1]) : undefined;
    return choice ? [choice] : isPoints && points.length === 1 ? points : undefined;
  }
  if (game.moves.length === 0) return isPoints && points.length === 3 ? points : undefined;
  if (words[0] === 'swap') return ['black'];
  return isPoints && points.length <= 2 ? [points.length === 1 ? 'white' : 'two-more', ...points] : undefined;
}
