// RenjuNet's `swap` has a letter for each chance to swap: `R` where it was taken, and `-` where not. `alt` may list the
// fifth moves that were offered. Neither is documented, so they count only if they make a legal opening of the game.
import {
  type Answer,
  checkMatch,
  colourOf,
  followOpening,
  type OpeningName,
  type OpeningStep,
} from '../match/index.ts';
import { type Colour, opposite, type Point, parseMoves } from '../rules/index.ts';
import { firstStonesOf, keepDecisions } from './decisions.ts';
import type { GameRecord } from './record.ts';

const BY_NAME: readonly (readonly [RegExp, OpeningName])[] = [
  [/taraguchi\W*10/i, 'taraguchi-10'],
  [/soos[yõo]rv\W*8/i, 'soosyrv-8'],
  [/yamaguchi/i, 'yamaguchi'],
  [/^rif$/i, 'rif'],
];

export function keepRifOpening(record: GameRecord, swap: string, alt: string): void {
  const opening = BY_NAME.find(([pattern]) => pattern.test(record.info.ruleName ?? ''))?.[1];
  const { size, rule, moves } = firstStonesOf(record);
  if (!opening || !/^[R-]+$/.test(swap) || moves.length < 5) return;
  const listed = parseMoves(alt, size);
  const offers = [...new Set([...(listed.ok ? listed.value : []), moves[4]])];
  // With no list, there is no telling how many were offered.
  if (offers.length === 1 && !(listed.ok && listed.value.length === 1) && opening !== 'taraguchi-10') return;

  const swaps = [...swap];
  const state = { name: opening, opener: 'one', decisions: [] as Answer[] } as const;
  for (let { next, black } = followOpening(state, moves); next; { next, black } = followOpening(state, moves)) {
    const decision = decisionAt(next, colourOf({ black }, next.seat), offers, swaps);
    if (decision === undefined) return;
    state.decisions.push(decision);
  }
  const offered = state.decisions.filter((decision) => typeof decision === 'number').length;
  if (swaps.includes('R') || Math.max(1, offered) !== offers.length) return;
  const match = checkMatch({ size, rule, moves }, state);
  if (match.ok) keepDecisions(record, match.value);
}

/** It uses up a letter of `swaps` at each chance to swap. */
function decisionAt(step: OpeningStep, own: Colour, offers: readonly Point[], swaps: string[]): Answer | undefined {
  if (step.kind === 'offer') return offers[step.offers.length];
  if (step.kind !== 'choose') return undefined;
  if (!step.choices.includes('black')) return step.choices.find((count) => Number(count) === offers.length);
  if (step.choices.includes('ten-offers') && offers.length > 1) return 'ten-offers';
  const letter = swaps.shift();
  return letter === undefined ? undefined : letter === 'R' ? opposite(own) : own;
}
