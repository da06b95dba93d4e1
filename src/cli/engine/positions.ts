// Positions from the command line, and from users' files.
import { plainText } from '../../base/plain-text.ts';
import { diagramAt, type GameRecord } from '../../gomoku/records/record.ts';
import { type NodeId, ROOT } from '../../gomoku/records/tree.ts';
import {
  makeMoves,
  PASS,
  type Position,
  type PositionError,
  parsePosition,
  type Rule,
} from '../../gomoku/rules/index.ts';
import { analysisText } from '../../text/gomoku/analysis.ts';
import { engineText } from '../../text/gomoku/engine.ts';
import type { Language } from '../../text/language.ts';
import { printable } from '../../text/printable.ts';
import { CommandError, EXIT } from '../errors.ts';
import { readInput } from '../files.ts';
import { type RecordOptions, type RuleUsed, readRecordInput } from '../records/reading.ts';

export interface BoardOptions {
  readonly size: number;
  readonly rule: Rule;
}

const MAX_BYTES = 4_000_000;

/** Without comments, which start with `#`. */
async function readLines(path: string, language: Language): Promise<string[]> {
  const { decode } = await import('../../base/decode.ts');
  const text = plainText(decode(await readInput(path, MAX_BYTES, language)));
  return text.split(/\r\n?|\n/).map((line) => line.split('#', 1)[0].trim());
}

function explain({ code, found }: PositionError, language: Language): string {
  // The flags have been checked, so the size and the rule are sound.
  return code === 'bad-size' || code === 'bad-rule' ? code : engineText[language].badMove[code](printable(found));
}

/** With any stones that are set up before the next move. */
function nodeAfter({ tree }: GameRecord, count: number, language: Language): NodeId {
  const moves = tree.pathTo(tree.endOf()).filter((node) => tree.moveAt(node));
  if (count > moves.length)
    throw new CommandError(analysisText[language].command.tooShort(moves.length), EXIT.badInput);
  return count === moves.length ? tree.endOf() : (tree.parent(moves[count]) ?? ROOT);
}

/** The end of a record's main line, or the position after so many of its moves. */
export async function readPosition(
  input: string,
  options: RecordOptions,
  language: Language,
  after?: number,
): Promise<{ position: Position } & RuleUsed> {
  const { record, rule, ruleAssumed, format } = await readRecordInput(input, options, language);
  const node = after === undefined ? record.tree.endOf() : nodeAfter(record, after, language);
  const { position } = diagramAt(record, node, rule);
  // A record of a real game may end in a foul. In moves that were typed, one is more likely a slip.
  if (format !== 'moves' || position.moves.includes(PASS)) return { position, rule, ruleAssumed };
  const checked = parsePosition(makeMoves(position.moves, record.size), record.size, rule);
  if (!checked.ok) throw new CommandError(explain(checked.error, language), EXIT.badInput);
  return { position: checked.value, rule, ruleAssumed };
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
