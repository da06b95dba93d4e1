// What `stonefall match` writes: a game on each line, as JSON. A proof gives its position in the same fields.
import * as v from 'valibot';
import { parseJson } from '../../base/json.ts';
import { type Answer, CHOICES, checkMatch, OPENINGS, type OpeningName } from '../match/index.ts';
import { isSize, parseMoves, RULES } from '../rules/index.ts';
import type { Collector } from './collection.ts';
import { firstStonesOf, keepDecisions } from './decisions.ts';
import { winOf } from './ending.ts';
import { LineBuilder } from './line-builder.ts';
import { playText } from './play-words.ts';
import { type GameRecord, infoOf } from './record.ts';
import { linesOf, type TextLine } from './typed-text.ts';

export const MATCH_START = /\{\s*"(?:version|moves)"\s*:|[{,]\s*"moves"\s*:\s*"/;

const VERSION = 1;
const Versioned = v.object({ version: v.number() });
const MatchGame = v.object({
  size: v.optional(v.pipe(v.number(), v.check(isSize))),
  rule: v.optional(v.picklist(RULES)),
  black: v.optional(v.string()),
  white: v.optional(v.string()),
  moves: v.union([
    v.string(),
    v.pipe(
      v.array(v.string()),
      v.transform((points) => points.join(' ')),
    ),
  ]),
  openingPlies: v.optional(v.number()),
  opening: v.fallback(v.optional(v.picklist(OPENINGS)), undefined),
  decisions: v.optional(v.array(v.string()), []),
  winner: v.nullish(v.picklist(['black', 'white'])),
  fault: v.optional(v.string()),
});

export function readMatch(text: string, collector: Collector, usualSize: number): void {
  for (const line of linesOf(text, collector)) {
    if (/[{}]|"moves"/.test(line.text)) readGame(line, collector, usualSize);
  }
}

function readGame({ raw, offset }: TextLine, collector: Collector, usualSize: number): void {
  const data = jsonIn(raw);
  const game = v.safeParse(MatchGame, data);
  if (data === undefined) collector.leaveOut('bad-json', offset);
  else if (v.is(Versioned, data) && data.version > VERSION) collector.leaveOut('newer', offset, String(data.version));
  else if (!game.success) collector.leaveOut('bad-field', offset, v.getDotPath(game.issues[0]) ?? '');
  else {
    const { size = usualSize, rule, black, white, moves, openingPlies, opening, decisions } = game.output;
    const line = new LineBuilder(size, collector);
    collector.begin(offset);
    playText(moves, offset + Math.max(0, raw.indexOf(moves)), line);
    const info = infoOf({ black, white, result: resultOf(game.output) });
    const complete = opening && ((record: GameRecord): void => keepOpening(record, opening, decisions));
    collector.end(line.entry({ rule, info, opening: openingPlies, complete }));
  }
}

function keepOpening(record: GameRecord, name: OpeningName, words: readonly string[]): void {
  const decisions = words.flatMap((word): Answer | Answer[] => {
    const points = parseMoves(word, record.size);
    return CHOICES.find((choice) => choice === word) ?? (points.ok ? points.value : []);
  });
  const match = checkMatch(firstStonesOf(record), { name, opener: 'one', decisions });
  if (match.ok) keepDecisions(record, match.value);
}

function jsonIn(line: string): unknown {
  return parseJson(line.slice(line.indexOf('{'), line.lastIndexOf('}') + 1));
}

function resultOf({ winner, fault }: v.InferOutput<typeof MatchGame>): string | undefined {
  if (!winner) return winner === null ? '0' : undefined;
  return winOf(winner) + (fault === undefined ? '' : fault === 'silent' ? 'T' : 'F');
}
