// Positions from the command line, and from users' files.
import { existsSync } from 'node:fs';
import { type Position, type PositionError, parsePosition, type Rule } from '../gomoku/rules/index.ts';
import { engineText } from '../text/engine.ts';
import type { Language } from '../text/language.ts';
import { decodeText } from './decode.ts';
import { CommandError, EXIT } from './errors.ts';
import { printable, readInput } from './files.ts';

export interface BoardOptions {
  readonly size: number;
  readonly rule: Rule;
}

const MAX_BYTES = 4_000_000;

/** Without comments, which start with `#`. */
async function readLines(path: string, language: Language): Promise<string[]> {
  const text = decodeText(await readInput(path, MAX_BYTES, language));
  return text.split(/\r\n?|\n/).map((line) => line.split('#', 1)[0].trim());
}

function explain({ code, found }: PositionError, language: Language): string {
  // The flags have been checked, so the size and the rule are sound.
  return code === 'bad-size' || code === 'bad-rule' ? code : engineText[language].badMove[code](printable(found));
}

/** `input` is a file, `-`, or the moves themselves. */
export async function readPosition(input: string, { size, rule }: BoardOptions, language: Language): Promise<Position> {
  const text = engineText[language].solve;
  const isFile = input === '-' || existsSync(input);
  const lines = (isFile ? await readLines(input, language) : [input.trim()]).filter(Boolean);
  if (lines.length === 0) throw new CommandError(text.noMoves, EXIT.badInput);
  // One game may have a move or a pair on each line. Longer lines are a game each.
  const isBook = lines.length > 1 && lines.some((line) => (line.match(/[a-z]\d/gi)?.length ?? 0) > 2);
  const position = parsePosition(isBook ? lines[0] : lines.join(' '), size, rule);
  if (position.ok && isBook) throw new CommandError(text.manyGames(input, lines.length), EXIT.badInput);
  if (position.ok) return position.value;
  const lead = isFile ? text.notMoves(input) : text.neitherFileNorMoves(printable(input));
  const cause = explain(position.error, language);
  throw new CommandError(position.error.code === 'malformed' ? `${lead}\n${cause}` : cause, EXIT.badInput);
}

/** Only as many as are wanted are checked against the rules, so that a long book costs nothing. */
export async function readOpenings(
  path: string,
  wanted: number,
  board: BoardOptions,
  language: Language,
): Promise<Position[]> {
  const text = engineText[language];
  const openings: Position[] = [];
  for (const [index, line] of (await readLines(path, language)).entries()) {
    if (line === '' || openings.length === wanted) continue;
    const opening = parsePosition(line, board.size, board.rule);
    if (opening.ok && !opening.value.outcome) {
      openings.push(opening.value);
      continue;
    }
    const cause = opening.ok ? text.match.openingIsOver : explain(opening.error, language);
    throw new CommandError(text.atLine(path, index + 1, cause), EXIT.badInput);
  }
  if (openings.length === 0) throw new CommandError(text.match.noOpenings(path), EXIT.badInput);
  return openings;
}
