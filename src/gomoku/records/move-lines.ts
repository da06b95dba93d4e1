// Which words of a line of text are its moves.
import type { Notation } from '../rules/index.ts';
import { isMove, isNumber, isPoint, pointOf, type Word, wordsOf } from './move-words.ts';
import { labelledAtSlash } from './stone-lists.ts';
import type { Line } from './typed-text.ts';

export interface Dialect {
  readonly size: number;
  readonly notation: Notation;
  /** With nothing else to go by, a sentence counts that has two moves in a row, or one after a colon. */
  readonly isLenient: boolean;
}

export interface MoveLine {
  /** From the first move to the last, with any word beside them that could be one. For prose, only its first word. */
  readonly words: readonly Word[];
  readonly isProse: boolean;
  readonly moves: number;
}

/** A link that holds a game, as PlayOK's do, up to its moves. */
const LINK = /(?:https?:\/\/|www\.|playok\.com)\S{0,200}?[+=/#](?=[a-z]\d)/gi;
/** A line with this many moves is a game, even with as many other words. */
const SURELY_MOVES = 3;
/** In `h8i9j10`, a point that lost its letter would not stand apart. */
const RUN = /[a-z]\d\d?[a-z]\d/i;

/** As in `Black: Li`. */
const NAME = /^(black|white) ?: ?\p{L}+\s*$/iu;

const isText = ({ kind }: Word): boolean => kind === 'text' || kind === 'short';
const isSlip = ({ kind }: Word): boolean => kind === 'typo' || kind === 'short';
const couldBeMove = (word: Word | undefined): boolean => word !== undefined && (isMove(word) || isSlip(word));

/** Without a link's address, or a comment. */
export const plainOf = (text: string): string => text.replace(LINK, (link) => ' '.repeat(link.length)).split('#', 1)[0];

export function* moveLinesOf(lines: Iterable<Line>, dialect: Dialect): Generator<MoveLine> {
  for (const { text, offset } of lines) {
    const plain = plainOf(text);
    const words = wordsOf(plain, offset, dialect.notation);
    const others = words.filter((word) => !isNumber(word) && word.kind !== 'colour' && word.kind !== 'result');
    if (others.length === 0) yield* numbersAlone(words);
    else if (others.every(isSlip) && !NAME.test(plain)) yield { words: others, isProse: false, moves: 0 };
    else yield movesAmong(words, plain, offset, dialect) ?? proseOf(others, dialect.size);
  }
}

/** Small numbers alone may be points that have lost their letters, or that are in another notation. */
function numbersAlone(words: readonly Word[]): MoveLine[] {
  return words.length > 0 && words.every(({ text }) => /^\d\d?$/.test(text))
    ? [{ words, isProse: false, moves: 0 }]
    : [];
}

function proseOf(words: readonly Word[], size: number): MoveLine {
  const strays = straysIn(words, size);
  return strays.length > 0
    ? { words: strays, isProse: false, moves: 0 }
    : { words: [{ ...words[0], kind: 'text' }], isProse: true, moves: 0 };
}

function straysIn(words: readonly Word[], size: number): Word[] {
  const isStray = (word: Word): boolean =>
    isPoint(word) ? pointOf(word, size) !== undefined : word.kind === 'typo' && RUN.test(word.text);
  return words.filter(isStray).map((word) => ({ ...word, kind: 'stray' }));
}

function movesAmong(all: readonly Word[], plain: string, offset: number, dialect: Dialect): MoveLine | undefined {
  let [start, end] = [all.findIndex(isMove), all.findLastIndex(isMove) + 1];
  if (start < 0) return undefined;
  // A title may look like a point, as in "D4: h8 h9 i9".
  const colon = offset + plain.search(/[^\d\s]\s?:|[a-z]\d{1,9}:|$/i);
  const afterColon = all.findIndex((word) => word.offset > colon && isMove(word));
  const title = all.slice(0, Math.max(0, afterColon));
  const hasTitle = title.length > 0 && title.filter(isMove).length < 2 && title.at(-1)?.kind !== 'colour';
  if (hasTitle) start = afterColon;
  while (couldBeMove(all[start - 1]) && !(hasTitle && all[start - 1].offset <= colon)) start--;
  while (couldBeMove(all[end])) end++;

  const core = all.slice(start, end);
  const [moves, inside] = [core.filter(isMove).length, core.filter(({ kind }) => kind === 'text').length];
  const isGame =
    moves > all.filter(({ kind }) => kind === 'text').length ||
    (moves >= SURELY_MOVES && moves > inside) ||
    (dialect.isLenient && inside === 0 && (moves > 1 || (hasTitle && title.some(isText))));
  if (!isGame || core.every(({ kind }) => kind === 'gap')) return undefined;

  const strays = straysIn([...all.slice(0, start), ...all.slice(end)], dialect.size);
  if (all[start - 1]?.kind === 'colour') start--;
  // A swap2 choice may end the line.
  if (all[end]?.kind === 'colour') end++;
  const isRun = RUN.test(plain);
  if (start > 0 && isNumber(all[start - 1]) && (/^1\D?$/.test(all[start - 1].text) || start === 1)) {
    if (!isRun || /\D$|^1$/.test(all[start - 1].text)) start--;
  }
  if (end === all.length - 1 && /^\d\d?\.?$/.test(all[end].text) && !isRun) end++;
  const words = labelledAtSlash(all.slice(start, end), plain, offset);
  return { words: [...strays, ...words], isProse: false, moves };
}
