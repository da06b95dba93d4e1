import type { Filter } from '../../gomoku/database/filter.ts';
import type { Findings, ListedGame, Tally } from '../../gomoku/database/findings.ts';
import {
  arrange,
  DEFAULT_SIZE,
  makeMoves,
  makePoint,
  namedOpeningOf,
  type Position,
} from '../../gomoku/rules/index.ts';
import { databaseText } from '../../text/gomoku/database.ts';
import { describeTally } from '../../text/gomoku/describe-database.ts';
import { nameOpening } from '../../text/gomoku/opening-names.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { readPosition } from '../engine/positions.ts';
import { inColumns } from '../engine/table.ts';
import { CommandError, EXIT } from '../errors.ts';
import { print } from '../output.ts';
import { withDatabase } from './open.ts';

export interface QueryFlags extends Filter {
  readonly db?: string;
  readonly json?: boolean;
  readonly limit: number;
  readonly size?: number;
  readonly after?: number;
}

function checked(flags: QueryFlags, language: Language): QueryFlags {
  const needsPlayer = flags.colour ?? (flags.result === 'won' || flags.result === 'lost');
  if (needsPlayer && !flags.player?.trim())
    throw new CommandError(databaseText[language].command.needsPlayer, EXIT.badInput);
  return flags;
}

/** `--rule` picks games, and has no say in how the moves are read. */
async function positionIn(input: string, { size, after }: QueryFlags, language: Language): Promise<Position> {
  if (input.trim() === '') return arrange(size ?? DEFAULT_SIZE, 'standard', new Map(), 'black');
  return (await readPosition(input, { size, rule: 'standard' }, language, after)).position;
}

function gameData({ moves, size, rule, result, opening, at, ...rest }: ListedGame): object {
  return {
    ...rest,
    size,
    rule: rule ?? null,
    result: result ?? null,
    opening: opening ?? null,
    moves: makeMoves(moves, size),
    at,
  };
}

const tallyData = ({ games, black, white, draws }: Tally): Tally => ({ games, black, white, draws });
const dataOf = (found: Findings): object => ({ ...tallyData(found), list: found.listed.map(gameData) });

function gameLines({ listed, games }: Findings, language: Language, showsMove = false): string[] {
  const text = databaseText[language];
  const rows = listed.map((game) => [
    `#${game.number}`,
    ...[game.date, game.black, game.white].map((words) => printable(words, 30)),
    text.scores[game.result ?? 'unknown'],
    nameOpening(game.opening, language) ?? '',
    showsMove ? text.atMove(game.at) : text.length(game.moves.length),
    printable(game.event),
  ]);
  const more = listed.length > 0 && games > listed.length ? [text.command.more(games - listed.length)] : [];
  return [...inColumns(rows), ...more];
}

export async function listGames(flags: QueryFlags, language: Language): Promise<void> {
  const filter = checked(flags, language);
  const found = await withDatabase(flags, language, (database) => database.list(filter, flags.limit));
  const lines = (): string[] => [describeTally(found, language), ...gameLines(found, language)];
  print(flags.json ? JSON.stringify(dataOf(found)) : lines().join('\n'), language);
}

export async function exploreMoves(input: string, flags: QueryFlags, language: Language): Promise<void> {
  const [filter, position] = [checked(flags, language), await positionIn(input, flags, language)];
  const found = await withDatabase(flags, language, (database) => database.explore(position, filter, flags.limit));
  const opening = namedOpeningOf(position);
  const moves = found.moves.map((next) => ({ move: makePoint(next.point, position.size), ...tallyData(next) }));
  if (flags.json) return print(JSON.stringify({ ...dataOf(found), opening: opening ?? null, moves }), language);

  const { columns } = databaseText[language];
  const rows = moves.map(({ move, games, black, draws, white }) => [move, ...[games, black, draws, white].map(String)]);
  const table =
    rows.length > 0
      ? ['', ...inColumns([[columns.move, columns.games, columns.black, columns.draws, columns.white], ...rows])]
      : [];
  const heading = [nameOpening(opening, language), describeTally(found, language)].filter(Boolean).join(' · ');
  print(
    [heading, ...table, ...(found.listed.length > 0 ? ['', ...gameLines(found, language)] : [])].join('\n'),
    language,
  );
}

export async function searchPattern(input: string, flags: QueryFlags, language: Language): Promise<void> {
  const [filter, { board }] = [checked(flags, language), await positionIn(input, flags, language)];
  if (!board.stones.some(Boolean)) throw new CommandError(databaseText[language].noStones, EXIT.badInput);
  const found = await withDatabase(flags, language, (database) => database.findPattern(board, filter, flags.limit));
  const lines = (): string[] => [describeTally(found, language), ...gameLines(found, language, true)];
  print(flags.json ? JSON.stringify(dataOf(found)) : lines().join('\n'), language);
}

export function showGame(number: number, flags: { readonly db?: string }, language: Language): Promise<void> {
  return withDatabase(flags, language, async (database) => {
    const sgf = await database.record(number);
    if (sgf === undefined)
      throw new CommandError(databaseText[language].command.noSuchGame(database.count), EXIT.badInput);
    print(sgf.trimEnd(), language);
  });
}
