// Moves as people and sites write them: `h8i9`, `1. H8, I9`, `h8 → i9 pass`.
import { type Colour, PASS, pointAt } from '../rules/index.ts';
import type { Reporter } from './collection.ts';
import { LIMITS } from './limits.ts';
import type { LineBuilder } from './line-builder.ts';

export interface Word {
  /** A `typo` is text that looks meant for a move. `gap` is PlayOK's `--`: a pass, or filler in the opening. */
  readonly kind: 'point' | 'pass' | 'gap' | 'colour' | 'result' | 'number' | 'typo' | 'text';
  readonly text: string;
  readonly offset: number;
}

const WORD = new RegExp(
  [
    /(?<![\w/.-])(?:1-0|0-1|1\/2-1\/2|½-½)(?![\w/.-])/,
    /(?<![\w-])--(?![\w>-])/,
    /(?<![\w'])[a-z] \d\d?(?![\w.):])/,
    /[a-z\d]+/,
    /[^\P{L}a-z]+/u,
    /\ufffd/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);
const POINT = /^[a-z] ?\d+$/i;
const MOVE_IN_A_RUN = /(\d{0,3})(pass|[a-z]\d+)/iy;
const KINDS: readonly (readonly [RegExp, Word['kind']])[] = [
  [/^\d+$/, 'number'],
  [/^--$/, 'gap'],
  [/^[\d½].*-/, 'result'],
  [/^(black|white|b|w|[黑黒白][棋方]?)$/i, 'colour'],
  [/^(停一手|虚着|パス)$/, 'pass'],
  [/^([a-z]{2}\d\d?|\d\d?[a-z]|[c-hj-z]|\ufffd)$/i, 'typo'],
];

/** `text` is folded, and `start` is its place in the file. */
export function wordsOf(text: string, start: number, words: Word[] = []): Word[] {
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const offset = start + index;
    if (POINT.test(word)) words.push({ kind: 'point', text: word, offset });
    else if (!splitRun(word, offset, words)) {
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
    words.push({ kind: /\d/.test(text) ? 'point' : 'pass', text, offset: offset + at + number.length });
  }
  // A word such as "passed" only starts like a move.
  if (at < word.length && !words.slice(before).some(({ kind }) => kind === 'point')) words.length = before;
  else if (at < word.length) words.push({ kind: 'typo', text: word.slice(at), offset: offset + at });
  return words.length > before;
}

export const isMove = ({ kind }: Word): boolean => kind === 'point' || kind === 'pass' || kind === 'gap';

/** With its number and its colour, a move is three words at most. */
export function checkLength(words: readonly Word[], reporter: Reporter): void {
  if (words.length > 3 * LIMITS['too-deep']) reporter.refuse('too-deep', words[3 * LIMITS['too-deep']].offset);
}

/** Plays the words of one game. Returns whether a swap2 choice gave white to the seat that opened. */
export function playWords(all: readonly Word[], line: LineBuilder): boolean {
  const words = all.filter(({ kind }) => kind !== 'number' && kind !== 'result');
  let isSwapped = false;
  for (const [index, word] of words.entries()) {
    const { kind, text, offset } = word;
    if (kind === 'point') line.play(pointOf(text, line.size), offset, text);
    else if (kind === 'colour') isSwapped = (colourOf(word) === 'black') !== (index % 2 === 0);
    else if (!isMove(word)) line.stop('not-a-point', offset, text);
    else if (!isFiller(words, index)) line.play(PASS, offset, text);
  }
  return isSwapped;
}

function colourOf(word: Word | undefined): Colour | undefined {
  return word?.kind === 'colour' ? (/^[w白]/i.test(word.text) ? 'white' : 'black') : undefined;
}

/** The seats take turns at the words, so a gap fills the turn of one that has nothing to do in the opening. */
function isFiller(words: readonly Word[], index: number): boolean {
  if (words[index].kind !== 'gap') return false;
  const awaitsChoice = index === 5 && words.slice(0, 5).every(({ kind }) => kind === 'point');
  const next = words[index + 1];
  return (awaitsChoice && (!next || next.kind === 'colour')) || (index <= 7 && colourOf(words[index - 1]) === 'white');
}

function pointOf(text: string, size: number): number | undefined {
  return pointAt((text.charCodeAt(0) | 0x20) - 0x61, size - Number(text.slice(1)), size);
}
