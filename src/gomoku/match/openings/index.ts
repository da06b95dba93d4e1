import { otherSeat, type Seat } from '../../../link/seats.ts';
import type { Point, Rule } from '../../rules/index.ts';
import { seatOf } from '../facts.ts';
import type { Answer, Choice, OpeningStep } from './opening.ts';
import { SCRIPTS } from './scripts.ts';

export type OpeningName = keyof typeof SCRIPTS;
export const OPENINGS = Object.keys(SCRIPTS) as OpeningName[];

const OF_RENJU: readonly OpeningName[] = ['taraguchi-10', 'soosyrv-8', 'yamaguchi', 'rif'];
const ANYWHERE: readonly OpeningName[] = ['free', 'swap2', 'swap'];
/** Long pro needs room outside the central 7 x 7. */
export const LEAST_CENTRED_SIZE = 9;

export const isRenjuOpening = (name: OpeningName): boolean => OF_RENJU.includes(name);

/** Those that people play under the rule. A match accepts any. */
export const openingsFor = (rule: Rule): OpeningName[] =>
  OPENINGS.filter((name) => rule === 'renju' || !isRenjuOpening(name));

/** One that starts at the centre needs a board that has one. */
export const fitsSize = (name: OpeningName, size: number): boolean =>
  ANYWHERE.includes(name) || (size % 2 === 1 && size >= LEAST_CENTRED_SIZE);

/** What the board does not show of an opening. */
export interface OpeningState {
  readonly name: OpeningName;
  /** Places the first stone, and has black until a seat chooses otherwise. */
  readonly opener: Seat;
  /** Each choice, and each fifth move that was offered. */
  readonly decisions: readonly Answer[];
}

export const isDecision = ({ kind }: { readonly kind: string }): boolean => kind === 'choose' || kind === 'offer';

export interface OpeningProgress {
  /** One for each stone and each decision, in order. */
  readonly taken: readonly (OpeningStep & { readonly answer: Answer })[];
  readonly next: OpeningStep | undefined;
  readonly black: Seat;
  /** How many of the moves and of the decisions those steps account for. */
  readonly stones: number;
  readonly decisions: number;
}

/** Takes an opening's steps from its start, for as long as the moves and the decisions answer them. */
export function followOpening({ name, opener, decisions }: OpeningState, moves: readonly Point[]): OpeningProgress {
  const taken: OpeningProgress['taken'][number][] = [];
  const script = SCRIPTS[name]();
  let [black, placed, decided] = [opener, 0, 0];
  for (let asked = script.next(); !asked.done; ) {
    // Each task is made afresh, and Node 20 is slow to add fields after a spread.
    const next = Object.assign(asked.value, { seat: seatOf({ black }, asked.value.by) });
    const answer = isDecision(next) ? decisions[decided] : moves[placed];
    const fits = next.kind === 'choose' ? next.choices.includes(answer as Choice) : typeof answer === 'number';
    if (!fits) return { taken, next, black, stones: placed, decisions: decided };
    if (isDecision(next)) decided++;
    else placed++;
    if (answer === 'black') black = next.seat;
    if (answer === 'white') black = otherSeat(next.seat);
    taken.push(Object.assign(next, { answer }));
    asked = script.next(answer);
  }
  return { taken, next: undefined, black, stones: placed, decisions: decided };
}
