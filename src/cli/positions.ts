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
  const isFile = input === '-' || existsSync(input);
  const position = parsePosition(isFile ? (await readLines(input, language)).join(' ') : input, size, rule);
  if (position.ok) return position.value;
  const isNeither = !isFile && position.error.code === 'malformed';
  const lead = isNeither ? `${engineText[language].solve.neitherFileNorMoves(printable(input))}\n` : '';
  throw new CommandError(lead + explain(position.error, language), EXIT.badInput);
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
