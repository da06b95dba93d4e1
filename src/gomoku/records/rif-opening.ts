// RenjuNet's `swap` has a letter for each chance to swap: `R` where it was taken, and `-` where not. `alt` may list the
// fifth moves that were offered. Neither is documented, so they count only if they make a legal opening of the game.
import { type Answer, act, actionFor, colourOf, type Match, type OpeningName, startMatch } from '../match/index.ts';
import { opposite, type Point, parseMoves } from '../rules/index.ts';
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
  let match = startMatch({ size, rule, opening, first: 'one' });
  while (match.toMove && match.isOpening) {
    const answer = answerAt(match, moves, offers, swaps);
    const next = answer === undefined ? undefined : act(match, match.toMove, actionFor(answer));
    if (!next?.ok) return;
    match = next.value;
  }
  const offered = match.opening.decisions.filter((decision) => typeof decision === 'number').length;
  if (!swaps.includes('R') && Math.max(1, offered) === offers.length) keepDecisions(record, match);
}

/** It uses up a letter of `swaps` at each chance to swap. */
function answerAt(
  match: Match,
  moves: readonly Point[],
  offers: readonly Point[],
  swaps: string[],
): Answer | undefined {
  const { step, game } = match;
  if (step?.kind === 'offer') return offers[step.offers.length];
  if (step?.kind !== 'choose') return moves[game.moves.length];
  if (!step.choices.includes('black')) return step.choices.find((count) => Number(count) === offers.length);
  if (step.choices.includes('ten-offers') && offers.length > 1) return 'ten-offers';
  const [letter, own] = [swaps.shift(), colourOf(match, step.seat)];
  return letter === undefined ? undefined : letter === 'R' ? opposite(own) : own;
}
