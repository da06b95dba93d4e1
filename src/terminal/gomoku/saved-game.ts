// A match as SGF, and back.

import { isDeepStrictEqual } from 'node:util';
import { fail, ok, type Result } from '../../base/result.ts';
import { LEVELS, type Level } from '../../gomoku/engine/index.ts';
import type { Match, MatchError } from '../../gomoku/match/index.ts';
import { keepDecisions, matchOfRecord } from '../../gomoku/records/decisions.ts';
import { isUnicode } from '../../gomoku/records/encodings.ts';
import {
  type GameRecord,
  mainLineOf,
  type RecordError,
  ROOT,
  readRecords,
  writeRecord,
} from '../../gomoku/records/index.ts';
import { resultOf } from '../../gomoku/records/result.ts';
import { rulingOf } from '../../gomoku/records/ruling.ts';
import { GameTree, type Notes } from '../../gomoku/records/tree.ts';
import { type Colour, PASS, type Rule } from '../../gomoku/rules/index.ts';
import type { Seat } from '../../link/seats.ts';
import { withMainLine } from './annotations.ts';

/** Version 2 adds an opening's decisions, and passes. A game without them is written as version 1, which reads the same. */
const VERSION = 2;
const APPLICATION = 'Stonefall';

export type Opponent =
  | { readonly kind: 'computer'; readonly level: Level; readonly playerColour: Colour }
  | { readonly kind: 'friend' }
  /** `place` tells the room and the seat from any other. */
  | { readonly kind: 'online'; readonly place: string };

export interface GameToSave {
  readonly match: Match;
  readonly opponent: Opponent;
  readonly names: Readonly<Record<Colour, string>>;
}

export interface SavedGame {
  /** Where the moves lead, whatever the result says. Against the computer, the player is in seat one. */
  readonly match: Match;
  /** Undefined for a record from another program. */
  readonly opponent: Opponent | undefined;
  readonly record: GameRecord;
  /** Of a file that is not in Unicode. */
  readonly guessedEncoding?: string;
}

export type ResumeError =
  | { readonly code: 'unreadable'; readonly cause: RecordError }
  | { readonly code: 'newer'; readonly version: number }
  | { readonly code: 'illegal'; readonly cause: MatchError }
  | { readonly code: 'unsupported'; readonly name: string }
  | { readonly code: 'not-by-turns' | 'several-games' };

/** All that the `earlier` save of this game had in it is carried along. */
export function makeSavedGame(game: GameToSave, date: string, earlier?: SavedGame): string {
  const { match, opponent, names } = game;
  const { size, rule, moves } = match.game;
  const tree = withMainLine(earlier?.record.tree ?? new GameTree(), moves);
  const notes = tree.notesAt(ROOT);
  const version = match.opening.name === 'free' && !moves.includes(PASS) ? 1 : VERSION;
  const extra: Record<string, string[]> = { AP: [`${APPLICATION}:${version}`], XO: [opponent.kind] };
  if (opponent.kind === 'online') extra.XR = [opponent.place];
  if (opponent.kind === 'computer') Object.assign(extra, { XL: [String(opponent.level)], XC: [opponent.playerColour] });
  tree.setNotes(ROOT, { ...notes, extra: { ...extra, ...othersIn(notes) } });
  const newNames = earlier && hasSamePlayers(earlier, game) ? {} : names;
  const info = { ...names, date, ...earlier?.record.info, ...newNames, result: savedResult(game) };
  const record = { size, rule, info, tree };
  keepDecisions(record, match);
  return writeRecord(record, 'sgf').text;
}

/** The computer is named by its level, so another level takes another name. An opening may swap the colours. */
function hasSamePlayers(earlier: SavedGame, { match, opponent }: GameToSave): boolean {
  const blackOf = ({ opening, black }: Match): Seat | undefined => (opening.name === 'free' ? undefined : black);
  return isDeepStrictEqual(earlier.opponent, opponent) && blackOf(earlier.match) === blackOf(match);
}

/** The root's properties that a save does not write itself. */
function othersIn({ extra = {} }: Notes): NonNullable<Notes['extra']> {
  const { AP, XO, XR, XL, XC, ...others } = extra;
  return others;
}

/** Whether a player has added anything before the first move, such as an event or a comment. */
export function hasOwnHeading({ info, tree }: GameRecord): boolean {
  const { black, white, date, ...addedInfo } = info;
  const { extra, ...addedNotes } = tree.notesAt(ROOT);
  const { XD, XS, ...addedProperties } = othersIn({ extra });
  return Object.keys({ ...addedInfo, ...addedNotes, ...addedProperties }).length > 0;
}

/** To quit at this keyboard only puts a game aside. */
function savedResult({ match, opponent }: GameToSave): string | undefined {
  return match.ending?.reason === 'quit' && opponent.kind !== 'online' ? undefined : resultOf(match);
}

/** Takes a record in any format. `chosenRule` overrides the record's, and `usualRule` stands in for a missing one. */
export function parseSavedGame(bytes: Uint8Array, usualRule: Rule, chosenRule?: Rule): Result<SavedGame, ResumeError> {
  const reading = readRecords(bytes);
  if (!reading.ok) return fail({ code: 'unreadable', cause: reading.error });
  if (reading.value.count + reading.value.skipped > 1) return fail({ code: 'several-games' });
  const record = reading.value.game(0);
  const { extra = {} } = record.tree.notesAt(ROOT);
  const [application, version] = extra.AP?.[0].split(':') ?? [];
  if (application === APPLICATION && Number(version) > VERSION)
    return fail({ code: 'newer', version: Number(version) });
  const { damage } = reading.value.summary(0);
  if (damage)
    return fail({ code: 'unreadable', cause: { code: damage.code, place: damage.place, found: damage.found } });

  const ruling = rulingOf(record);
  if (ruling.kind === 'unsupported' && !chosenRule) return fail({ code: 'unsupported', name: ruling.name });
  const { points, isRearranged } = mainLineOf(record);
  const game = { size: record.size, rule: chosenRule ?? record.rule ?? usualRule, moves: points };
  const firstPass = points.indexOf(PASS);
  if (firstPass >= 0 && (isRearranged || game.rule !== 'renju' || firstPass < 3)) return fail({ code: 'not-by-turns' });
  const opponent = application === APPLICATION ? opponentIn(extra) : undefined;
  const first = opponent?.kind === 'computer' && opponent.playerColour === 'white' ? 'two' : 'one';
  const match = matchOfRecord(record, game, first);
  if (!match.ok) return fail({ code: 'illegal', cause: match.error });
  const { encoding } = reading.value;
  return ok({
    match: match.value,
    opponent,
    record,
    guessedEncoding: encoding && !isUnicode(encoding) ? encoding : undefined,
  });
}

function opponentIn({ XO, XL, XC, XR }: Readonly<Partial<Record<string, readonly string[]>>>): Opponent {
  const level = LEVELS.find((known) => String(known) === XL?.[0]);
  const playerColour = XC?.[0] === 'white' ? 'white' : 'black';
  if (XO?.[0] === 'computer' && level) return { kind: 'computer', level, playerColour };
  return XO?.[0] === 'online' ? { kind: 'online', place: XR?.[0] ?? '' } : { kind: 'friend' };
}
