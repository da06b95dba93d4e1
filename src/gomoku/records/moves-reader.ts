import type { Collector } from './collection.ts';
import { LineBuilder } from './line-builder.ts';
import { checkLength, isMove, playWords, type Word, wordsOf } from './move-words.ts';
import { type Line, linesOf } from './typed-text.ts';

/** A link that holds a game, as PlayOK's and gomocalc's do, up to its moves. */
const LINK = /(?:https?:\/\/|www\.|playok\.com)\S{0,200}[+=/#](?=[a-z]\d)/gi;
/** A line with this many moves is a game, whatever else is on it. */
const SURELY_MOVES = 3;

interface MoveLine {
  /** From the first move to the last, with any typos beside them. Empty for prose. */
  readonly words: readonly Word[];
  readonly moves: number;
  /** The move number that it starts with. */
  readonly number: number | undefined;
  /** For prose, the first word. */
  readonly first: Word;
}

/** Where there is nothing else to go by, `isLenient` takes a sentence that ends in two moves, or in one after a colon. */
function moveLineOf({ text, offset }: Line, isLenient: boolean): MoveLine | undefined {
  const plain = text.replace(LINK, (link) => ' '.repeat(link.length)).split('#', 1)[0];
  const all = wordsOf(plain, offset);
  if (all.length === 0) return undefined;
  const isPart = (word: Word): boolean => isMove(word) || word.kind === 'typo';
  let [start, end] = [all.findIndex(isMove), all.findLastIndex(isMove) + 1];
  // A title may name a point, as in "Table A1: h8 i9".
  const colon = offset + plain.search(/[^\d\s]\s?:|[a-z]\d+:|$/i);
  const afterTitle = all.findIndex((word) => word.offset > colon && isMove(word));
  const hasTitle = afterTitle >= 0 && all.slice(0, afterTitle).some(({ kind }) => kind === 'text');
  if (hasTitle && all.slice(0, afterTitle).filter(isMove).length < 2) start = afterTitle;
  else while (start > 0 && isPart(all[start - 1])) start--;
  while (end > 0 && end < all.length && isPart(all[end])) end++;

  const words = start < 0 ? [] : all.slice(start, end + Number(all[end]?.kind === 'colour'));
  const moves = words.filter(isMove).length;
  const [inside, prose] = [words, all].map((some) => some.filter(({ kind }) => kind === 'text').length);
  const isGame =
    words.some(({ kind }) => kind !== 'gap') &&
    (moves > prose ||
      (moves >= SURELY_MOVES && moves > inside) ||
      (isLenient && inside === 0 && (moves > 1 || hasTitle)));
  const number = all[start - 1]?.kind === 'number' ? Number(all[start - 1].text) : undefined;
  return {
    words: isGame ? words : [],
    moves: isGame ? moves : 0,
    number,
    first: all.find(({ kind }) => kind !== 'number') ?? all[0],
  };
}

function* moveLinesOf(lines: Iterable<Line>, isLenient: boolean): Generator<MoveLine> {
  for (const line of lines) {
    const moveLine = moveLineOf(line, isLenient);
    if (moveLine) yield moveLine;
  }
}

export interface Layout {
  readonly isLenient: boolean;
  /** One game may have a move or a pair on each line. Longer lines are a game each. */
  readonly isBook: boolean;
}

/** How the first lines of a file set out their moves, if they have any. */
export function layoutOf(lines: readonly Line[]): Layout | undefined {
  for (const isLenient of [false, true]) {
    const games = [...moveLinesOf(lines, isLenient)].filter(({ moves }) => moves > 0);
    if (games.length === 0) continue;
    const opening = games[0].words[0].text;
    const repeatsOpening = ({ words, moves }: MoveLine): boolean => moves > 1 && words[0].text === opening;
    return { isLenient, isBook: games.some(({ moves }) => moves > 2) || games.slice(1).some(repeatsOpening) };
  }
  return undefined;
}

export function readMoves(text: string, collector: Collector, size: number, { isLenient, isBook }: Layout): void {
  let words: Word[] = [];
  let lastNumber: number | undefined;
  let prose: Word | undefined;
  const finish = (): void => {
    if (words.length === 0) return;
    const line = new LineBuilder(size, collector);
    collector.begin(words[0].offset);
    playWords(words, line);
    collector.end(line.entry());
    words = [];
  };
  for (const line of moveLinesOf(linesOf(text, collector), isLenient)) {
    const { number, first } = line;
    if (line.moves === 0) {
      const isTypo = first.kind === 'typo' && !isBook;
      if (isTypo) words.push(first);
      else if (first.kind === 'text' && words.length > 0) prose ??= first;
      continue;
    }
    // Move numbers show where a game was only wrapped. A book may number its games instead.
    const numbers = line.words.filter(({ kind }) => kind === 'number').map((word) => Number(word.text));
    const isNumbered = numbers.length > 0 || line.moves <= 2;
    const goesOn = isBook ? lastNumber !== undefined && isNumbered && number !== 1 : number !== 1;
    if (!goesOn) finish();
    else if (prose && !isBook) words.push(prose);
    lastNumber = numbers.at(-1) ?? (goesOn ? lastNumber : undefined);
    prose = undefined;
    for (const word of line.words) words.push(word);
    checkLength(words, collector);
  }
  finish();
}
