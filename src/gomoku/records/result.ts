import { colourOf, type Match } from '../match/index.ts';

const REASONS = { five: '', resign: 'R', quit: 'F', time: 'T' } as const;

/** As SGF writes it. Undefined until the match has ended. */
export function resultOf(match: Match): string | undefined {
  const { ending } = match;
  if (!ending?.winner) return ending && '0';
  return `${colourOf(match, ending.winner) === 'black' ? 'B' : 'W'}+${REASONS[ending.reason]}`;
}

/** As `2026-12-25 09:10:37`. */
export function localTime(time: Date): string {
  const shifted = new Date(time.getTime() - 60_000 * time.getTimezoneOffset());
  return shifted.toISOString().slice(0, 19).replace('T', ' ');
}

export const today = (): string => localTime(new Date()).slice(0, 10);
