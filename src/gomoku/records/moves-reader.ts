import type { Collector } from './collection.ts';
import { LineBuilder } from './line-builder.ts';
import { checkLength, isMove, playWords, type Word, wordsOf } from './move-words.ts';
import { type Line, linesOf } from './typed-text.ts';

/** A link that holds a game, as PlayOK's do, up to its moves. */
const LINK = /(?:https?:\/\/|www\.|playok\.com)\S{0,200}[+=/#](?=[a-z]\d)/gi;
/** A line with this many moves is a game, even with as many other words. */
const SURELY_MOVES = 3;
/** In a longer text, a sentence that names a point or two is no game. */
const LINES_IN_A_MESSAGE = 5;

interface MoveLine {
  /** From the first move to the last, with any typos beside them. For prose, only its first word. */
  readonly words: readonly Word[];
  readonly isProse: boolean;
  readonly moves: number;
  /** The move number that it starts with. */
  readonly number?: number;
}

export interface Layout {
  /** With nothing else to go by, a sentence counts that has two moves in a row, or one after a colon. */
  readonly isLenient: boolean;
  /** One game may have a move or a pair on each line. Longer lines are a game each. */
  readonly isBook: boolean;
}

const isText = ({ kind }: Word): boolean => kind === 'text';
const isNumber = ({ kind }: Word): boolean => kind === 'number';
const isMeantAsMove = (word: Word | undefined): boolean => word !== undefined && (isMove(word) || word.kind === 'typo');

function* moveLinesOf(lines: Iterable<Line>, isLenient: boolean): Generator<MoveLine> {
  for (const { text, offset } of lines) {
    const plain = text.replace(LINK, (link) => ' '.repeat(link.length)).split('#', 1)[0];
    const words = wordsOf(plain, offset);
    const others = words.filter((word) => !isNumber(word));
    if (others.length === 1 && others[0].kind === 'typo') yield { words: others, isProse: false, moves: 0 };
    else if (others.length > 0) {
      const colon = offset + plain.search(/[^\d\s]\s?:|[a-z]\d{1,9}:|$/i);
      yield movesAmong(words, colon, isLenient) ?? { words: [others[0]], isProse: true, moves: 0 };
    }
  }
}

function movesAmong(all: readonly Word[], colon: number, isLenient: boolean): MoveLine | undefined {
  let [start, end] = [all.findIndex(isMove), all.findLastIndex(isMove) + 1];
  if (start < 0) return undefined;
  // A title may name a point, as in "Table A1: h8 i9".
  const afterColon = all.findIndex((word) => word.offset > colon && isMove(word));
  const title = all.slice(0, Math.max(0, afterColon));
  const hasTitle = title.some(isText) && title.filter(isMove).length < 2;
  if (hasTitle) start = afterColon;
  else while (isMeantAsMove(all[start - 1])) start--;
  while (isMeantAsMove(all[end])) end++;

  const words = all.slice(start, end);
  const [moves, inside] = [words.filter(isMove).length, words.filter(isText).length];
  const isGame =
    moves > all.filter(isText).length ||
    (moves >= SURELY_MOVES && moves > inside) ||
    (isLenient && inside === 0 && (moves > 1 || hasTitle));
  if (!isGame || words.every(({ kind }) => kind === 'gap')) return undefined;
  const number = start > 0 && isNumber(all[start - 1]) ? Number.parseInt(all[start - 1].text, 10) : undefined;
  // A swap2 choice may end the line.
  return { words: all[end]?.kind === 'colour' ? [...words, all[end]] : words, isProse: false, moves, number };
}

/** How the first lines of a file set out their moves, if they have any. */
export function layoutOf(lines: readonly Line[]): Layout | undefined {
  for (const isLenient of lines.length <= LINES_IN_A_MESSAGE ? [false, true] : [false]) {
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
  let hasMoveNumbers = false;
  let prose: Word | undefined;
  const finish = (): void => {
    if (words.length === 0) return;
    const line = new LineBuilder(size, collector);
    collector.begin(words[0].offset);
    playWords(words, line);
    collector.end(line.entry());
    [words, hasMoveNumbers] = [[], false];
  };
  for (const line of moveLinesOf(linesOf(text, collector), isLenient)) {
    if (line.isProse) {
      if (words.length > 0 && isText(line.words[0])) prose ??= line.words[0];
      continue;
    }
    // Numbers among the moves show that a game was only wrapped. One in front may count the games of a book.
    const isNumbered = line.words.some(isNumber);
    const mayGoOn = !isBook || (hasMoveNumbers && (isNumbered || line.moves <= 2));
    if (!mayGoOn || line.number === 1) finish();
    else if (prose && !isBook) words.push(prose);
    hasMoveNumbers ||= isNumbered;
    prose = undefined;
    for (const word of line.words) words.push(word);
    checkLength(words, collector);
  }
  finish();
}
