import { colourOf, type Match } from '../match/index.ts';
import { keepDecisions } from './decisions.ts';
import { type GameInfo, type GameRecord, recordOfGame } from './record.ts';

const REASONS = { five: '', resign: 'R', quit: 'F', time: 'T' } as const;

/** As SGF writes it. Undefined until the match has ended. */
export function resultOf(match: Match): string | undefined {
  const { ending } = match;
  if (!ending?.winner) return ending && '0';
  return `${colourOf(match, ending.winner) === 'black' ? 'B' : 'W'}+${REASONS[ending.reason]}`;
}

export function recordOfMatch(match: Match, info: GameInfo): GameRecord {
  const record = recordOfGame(match.game, info);
  keepDecisions(record, match);
  return record;
}
