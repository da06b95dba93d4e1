import { makeTimeLeft, SEATS, type Seat } from '../gomoku/match/index.ts';
import { type Failure, type GameView, LIMITS, type LinkState } from '../link/index.ts';
import { gomokuText } from '../text/gomoku.ts';
import type { Language } from '../text/language.ts';
import { linkText } from '../text/link.ts';
import { type Asked, explainAction } from './match.ts';

const BRIEF_COLUMNS = 14;

export function playerName({ players }: GameView, seat: Seat, language: Language): string {
  return players[seat]?.name || gomokuText[language].players[seat];
}

/** Cut short, so that the rest of a sentence always fits its line. Beyond Latin and its kin, a letter counts double. */
export function briefName(game: GameView, seat: Seat, language: Language): string {
  const name = playerName(game, seat, language);
  let columns = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(name)) {
    columns += segment < '\u1100' ? 1 : 2;
    if (columns > BRIEF_COLUMNS) return `${name.slice(0, index)}…`;
  }
  return name;
}

/** The offer on the table, as this reader should hear of it. */
export function describeOffer(game: GameView, language: Language): string | undefined {
  const { offer } = game.match;
  if (!offer) return undefined;
  const text = linkText[language];
  return offer.seat === game.seat
    ? text.youOffered[offer.kind]
    : text.offered[offer.kind](briefName(game, offer.seat, language));
}

/** What is wrong with our connection or a player's, if anything. */
export function describePresence(state: LinkState, language: Language, now = Date.now()): string | undefined {
  const text = linkText[language];
  const { game } = state;
  if (state.status === 'reconnecting') return game?.match.ending ? text.serverGone : text.reconnecting;
  const absent = SEATS.find((seat) => game?.players[seat]?.isOnline === false);
  if (!game || !absent || game.match.isVacant) return undefined;
  const name = briefName(game, absent, language);
  const quitsInMs = game.players[absent]?.quitsInMs;
  if (quitsInMs === undefined) return text.left(name);
  return text.lostConnection(name, makeTimeLeft(Math.max(0, quitsInMs - (now - state.receivedAt))));
}

/** `asked` is the point, where the failure is of a move. */
export function explainFailure(failure: Failure, base: string, language: Language, asked?: Asked): string {
  const text = linkText[language];
  const { host } = new URL(base);
  const { code } = failure;
  if (code === 'unreachable') return explainSocketError(failure.error, host, language);
  if (code === 'garbled') return text.notStonefall(host);
  if (code === 'name-too-long') return text.nameTooLong(LIMITS.nameCharacters);
  if (asked && (code === 'taken' || code === 'off-board')) return explainAction({ code }, asked, language);
  if (asked && code === 'forbidden' && failure.foul)
    return explainAction({ code, foul: failure.foul }, asked, language);
  const known: Partial<Record<string, string>> = { ...text.failures, ...gomokuText[language].refusals };
  return known[code] ?? text.refused(code);
}

/** Node's sockets say what went wrong. A browser's do not. */
function explainSocketError(error: unknown, host: string, language: Language): string {
  const text = linkText[language];
  const { code = '', message = '' } = (error ?? {}) as { code?: string; message?: string };
  if (code === 'ECONNREFUSED') return text.notListening(host);
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') return text.unknownHost(host);
  if (/CERT|SIGNATURE/.test(code)) return text.badCertificate(host);
  // A proxy answers 5xx for a server that is down.
  if (/server response: [234]|Parse Error/.test(message)) return text.notStonefall(host);
  return text.unreachable(host);
}
