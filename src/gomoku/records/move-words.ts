// Moves as people and sites write them: `h8i9`, `1. H8, I9`, `h8 → i9 pass`.
import { type Colour, type Notation, type Point, parsePoint, pointAt } from '../rules/index.ts';
import type { Reporter } from './collection.ts';
import { LIMITS } from './limits.ts';

export interface Word {
  /**
   * A `typo` looks meant for a move, and a `short` word may be one, as `hB` is. A `stray` point stands in a sentence.
   * `gap` is PlayOK's `--`: a pass, or filler in the opening.
   */
  readonly kind:
    | 'point'
    | 'classic'
    | 'pass'
    | 'gap'
    | 'colour'
    | 'result'
    | 'number'
    | 'typo'
    | 'short'
    | 'stray'
    | 'slash'
    | 'text';
  readonly text: string;
  readonly offset: number;
}

/** Those with letters that look like a column's. */
const ALPHABETS = '\\p{sc=Latin}\\p{sc=Cyrillic}\\p{sc=Greek}';
const WORD = new RegExp(
  [
    /(?<![\w/.-])(?:1 ?- ?0|0 ?- ?1|1\/2-1\/2|½-½)(?![\w/.-])/.source,
    /(?<!\w)[bwi] (?:w[io]ns?|los[te]s?|resign(?:s|ed))(?!\w)/.source,
    /(?<![\w-])--(?![\w>-])/.source,
    /(?<![\w'])[a-z] \d\d?(?![\w.):/]|-\d)/.source,
    /(?<![\w'])[a-z][-.,_]\d\d?(?!\w)/.source,
    /(?<!\w)[bw]\+[a-z]{0,7}(?![a-z]?\d)/.source,
    /(?<!\S)[?_]{1,3}(?= [a-z]\d)/.source,
    // A point typed with the Korean input method left on.
    /[ㄱ-ㅣ]\d\d?/.source,
    /\d+(?:\.{3}|[.):])/.source,
    `[${ALPHABETS}\\d]+`,
    `[^\\P{L}${ALPHABETS}]+`,
    '\ufffd',
  ].join('|'),
  'giu',
);
const [ZERO, LETTER_A] = [...'0a'].map((character) => character.charCodeAt(0));
const POINT = /^[a-z] ?\d+$/i;
const CLASSIC_POINT = /^[1-9a-f]{2}$/i;
/** No board has a column x, and `15x15` is a size. */
const MOVE_IN_A_RUN = /(\d{0,3})(pass|[a-wyz]\d+)/iy;
const KINDS: readonly (readonly [RegExp, Word['kind']])[] = [
  [/^\d+[.):]*$/, 'number'],
  [/^--$/, 'gap'],
  [/^[\d½].*-|^[bw]\+|^[bwi] [a-z]/i, 'result'],
  [/^(black|white|b|w|[黑黒白][棋方]?)$/i, 'colour'],
  [/^(停一手|虚着|パス)$/, 'pass'],
  [/^(\p{L}{1,2}[-.,_ ]?\d\d?|p[as]{2,4}e?|\d\d?\p{L}|[c-hj-z]|\ufffd)$|^.{0,3}([a-z]\d\d?){2}/iu, 'typo'],
  [new RegExp(`^[${ALPHABETS}](.?|[lio]{2})$|^(?=.*\\d).{3,4}$|^([a-v])\\2+$`, 'iu'), 'short'],
];

/** `text` is folded, and `start` is its place in the file. */
export function wordsOf(text: string, start: number, notation: Notation = 'standard'): Word[] {
  const words: Word[] = [];
  const last = text.trimEnd().length - 1;
  const isStandard = notation === 'standard';
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const offset = start + index;
    if (isStandard && POINT.test(word)) words.push({ kind: 'point', text: word, offset });
    else if (!isStandard && CLASSIC_POINT.test(word)) words.push({ kind: 'classic', text: word, offset });
    else if (/^[a-z]$/i.test(word) && index === last) words.push({ kind: 'typo', text: word, offset });
    else if (!((isStandard || /^pass$/i.test(word)) && splitRun(word, offset, words))) {
      words.push({ kind: KINDS.find(([pattern]) => pattern.test(word))?.[1] ?? 'text', text: word, offset });
    }
  }
  return words;
}

/** Takes `h8i9passj10` apart, if that is how the word starts. */
function splitRun(word: string, offset: number, words: Word[]): boolean {
  const before = words.length;
  let at = 0;
  for (MOVE_IN_A_RUN.lastIndex = 0; at < word.length; at = MOVE_IN_A_RUN.lastIndex) {
    const [, number, text] = MOVE_IN_A_RUN.exec(word) ?? [];
    if (text === undefined || (number && at > 0)) break;
    if (number) words.push({ kind: 'number', text: number, offset });
    words.push({ kind: /\d/.test(text) ? 'point' : 'pass', text, offset: offset + at + number.length });
  }
  // A word such as "passed" only starts like a move.
  if (at < word.length && !words.slice(before).some(isPoint)) words.length = before;
  else if (at < word.length) words.push({ kind: 'typo', text: word.slice(at), offset: offset + at });
  return words.length > before;
}

export const isPoint = ({ kind }: Word): boolean => kind === 'point' || kind === 'classic';
export const isMove = (word: Word): boolean => isPoint(word) || word.kind === 'pass' || word.kind === 'gap';
export const isNumber = ({ kind }: Word): boolean => kind === 'number';

export function colourOf(word: Word | undefined): Colour | undefined {
  return word?.kind === 'colour' ? (/^[w白]/i.test(word.text) ? 'white' : 'black') : undefined;
}

/** Undefined off the board. */
export function pointOf({ kind, text }: Pick<Word, 'kind' | 'text'>, size: number): Point | undefined {
  if (kind === 'classic') {
    const point = parsePoint(text, size, 'classic');
    return point.ok ? point.value : undefined;
  }
  let row = 0;
  for (let at = 1; at < text.length; at++) if (text[at] !== ' ') row = 10 * row + text.charCodeAt(at) - ZERO;
  return pointAt((text.charCodeAt(0) | 0x20) - LETTER_A, size - row, size);
}

/** With its number and its colour, a move is three words at most. */
export function checkLength(words: readonly Word[], reporter: Reporter): void {
  if (words.length > 3 * LIMITS['too-deep']) reporter.refuse('too-deep', words[3 * LIMITS['too-deep']].offset);
}

/** For the text around the games of a format that marks where they start: the first of two points in a row. */
export function firstMoveIn(text: string, start: number): Word | undefined {
  const words = wordsOf(text, start).filter((word) => !isNumber(word));
  return words.find((word, index) => isPoint(word) && words[index + 1]?.kind === 'point');
}
