import { isSize } from '../rules/index.ts';
import type { Collector } from './collection.ts';
import { LineBuilder } from './line-builder.ts';
import { checkLength, isMove, playWords, type Word, wordsOf } from './move-words.ts';
import { infoOf } from './record.ts';
import { type Line, linesOf } from './typed-text.ts';

export const PLAYOK_START = /\[ ?(?:Event|Site|Date|Black|White|Result|GameType)\s{1,9}"/i;

const TAG = /\[\s{0,9}(\w{1,40})\s{1,9}"((?:[^"\\]|\\.){0,500})"\s{0,9}\]/dg;
const SEAT_SCORES: Readonly<Record<string, number>> = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5, '½-½': 0.5 };

interface Game {
  readonly offset: number;
  readonly tags: Map<string, { value: string; folded: string; offset: number }>;
  readonly words: Word[];
  /** After its result, anything up to the next tag is only text. */
  result?: string;
}

export function readPlayOk(text: string, collector: Collector, usualSize: number): void {
  let game: Game | undefined;
  for (const line of linesOf(text, collector)) {
    let rest = 0;
    for (const tag of line.text.matchAll(TAG)) {
      const name = tag[1].toLowerCase();
      if (game && tag.index > rest) addWords(game, line, rest, tag.index);
      if (!game || game.words.length > 0 || game.result || game.tags.has(name)) {
        if (game) finish(game, collector, usualSize);
        game = { offset: line.offset + tag.index, tags: new Map(), words: [] };
      }
      const value = line.raw.slice(...(tag.indices?.[2] ?? [])).replace(/\\(.)/g, '$1');
      game.tags.set(name, { value, folded: tag[2].trim(), offset: line.offset + tag.index });
      rest = tag.index + tag[0].length;
    }
    if (!game) continue;
    addWords(game, line, rest, line.text.length);
    checkLength(game.words, collector);
  }
  if (game) finish(game, collector, usualSize);
}

function addWords(game: Game, { text, offset }: Line, start: number, end: number): void {
  if (game.result) return;
  const part = text.slice(start, end).replace(/\{[^{}]*\}/g, (remark) => ' '.repeat(remark.length));
  for (const word of wordsOf(part, offset + start)) {
    if (word.kind === 'result') game.result = word.text;
    if (game.result) return;
    game.words.push(word);
  }
  if (part.trimEnd().endsWith('*')) game.result = '*';
}

function finish({ offset, tags, words, result }: Game, collector: Collector, usualSize: number): void {
  collector.begin(offset);
  const type = tags.get('gametype');
  const side = type?.folded.split(',')[1];
  const size = side === undefined ? usualSize : Number(side);
  if (!isSize(size)) {
    collector.report('bad-size', type?.offset ?? offset, 'game', side);
    collector.end();
    return;
  }
  const line = new LineBuilder(size, collector);
  const end = result ? words.length : words.findLastIndex((word) => isMove(word) || word.kind === 'typo') + 1;
  const isSwapped = playWords(words.slice(0, end), line);
  const tag = (name: string): string | undefined => tags.get(name)?.value.replace(/^[?.-]+$/, '');
  // The tags name the seats, and the one that opened may have ended up with white.
  const [black, white] = isSwapped ? [tag('white'), tag('black')] : [tag('black'), tag('white')];
  const score = SEAT_SCORES[result ?? ''] ?? SEAT_SCORES[tags.get('result')?.folded ?? ''];
  const outcome = typeof score === 'number' ? ['W+', '0', 'B+'][2 * (isSwapped ? 1 - score : score)] : undefined;
  const [date, event] = [tag('date')?.replaceAll('.', '-'), tag('event') || tag('site')];
  collector.end(line.entry({ info: infoOf({ black, white, result: outcome, date, event, round: tag('round') }) }));
}
