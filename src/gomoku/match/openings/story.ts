import { otherSeat } from '../../../link/seats.ts';
import { type Game, type NamedOpening, namedOpeningOf, type Point } from '../../rules/index.ts';
import { followOpening, isDecision, type OpeningName, type OpeningState } from './index.ts';

/** What a tournament's score sheet says of an opening, besides its stones. */
export interface OpeningStory {
  readonly name: OpeningName;
  readonly named: NamedOpening | undefined;
  /** The moves after which the colours were swapped. Undefined if there has been no chance to. */
  readonly swaps: readonly number[] | undefined;
  readonly offers: readonly Point[];
}

export function storyOf(opening: OpeningState, game: Game): OpeningStory {
  let [black, stones] = [opening.opener, 0];
  let swaps: number[] | undefined;
  for (const step of followOpening(opening, game.moves).taken) {
    if (!isDecision(step)) stones++;
    if (step.answer !== 'black' && step.answer !== 'white') continue;
    const chosen = step.answer === 'black' ? step.seat : otherSeat(step.seat);
    swaps = [...(swaps ?? []), ...(chosen === black ? [] : [stones])];
    black = chosen;
  }
  return {
    name: opening.name,
    named: namedOpeningOf(game),
    swaps,
    offers: opening.decisions.filter((decision) => typeof decision === 'number'),
  };
}
