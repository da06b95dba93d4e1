// Moves as people and sites write them: `h8i9`, `1. H8, I9`, `h8 → i9 pass`.
import { type Colour, colourOfMove, PASS, pointAt } from '../rules/index.ts';
import type { Reporter } from './collection.ts';
import { LIMITS } from './limits.ts';
import type { LineBuilder } from './line-builder.ts';
import { fold } from './typed-text.ts';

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
    /(?<![\w'])[a-z] \d\d?(?![\w.):/]|-\d)/,
    /\d+[.):]/,
    /[a-z\d]+/,
    /[^\P{L}a-z]+/u,
    /\ufffd/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);
const PLAIN_POINTS = /^[ \n]*(?:[a-z]\d\d?(?:[ \n]+|$))*$/;
const [SPACE, ZERO, LETTER_A] = [...' 0a'].map((character) => character.charCodeAt(0));
const POINT = /^[a-z] ?\d+$/i;
const MOVE_IN_A_RUN = /(\d{0,3})(pass|[a-z]\d+)/iy;
const KINDS: readonly (readonly [RegExp, Word['kind']])[] = [
  [/^\d+[.):]?$/, 'number'],
  [/^--$/, 'gap'],
  [/^[\d½].*-/, 'result'],
  [/^(black|white|b|w|[黑黒白][棋方]?)$/i, 'colour'],
  [/^(停一手|虚着|パス)$/, 'pass'],
  [/^([a-z]{2}\d\d?|\d\d?[a-z]|[c-hj-z]|\ufffd)$|^\w{1,3}([a-z]\d\d?){2}/i, 'typo'],
];

/** `text` is folded, and `start` is its place in the file. */
export function wordsOf(text: string, start: number): Word[] {
  const words: Word[] = [];
  const last = text.trimEnd().length - 1;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const offset = start + index;
    if (POINT.test(word)) words.push({ kind: 'point', text: word, offset });
    else if (/^[a-z]$/i.test(word) && index === last) words.push({ kind: 'typo', text: word, offset });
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

/** The same as `playWords` on all of a text, but several times faster on points that a program wrote. */
export function playText(text: string, start: number, line: LineBuilder): void {
  if (text.length > LIMITS['too-deep'] || !PLAIN_POINTS.test(text)) {
    playWords(wordsOf(fold(text), start), line);
    return;
  }
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) < LETTER_A) continue;
    const word = text.slice(at, text.charCodeAt(at + 2) > SPACE ? at + 3 : at + 2);
    line.play(pointOf(word, line.size), start + at, word);
  }
}

/** Plays the words of one game. Returns whether a swap2 choice gave white to the seat that opened. */
export function playWords(all: readonly Word[], line: LineBuilder): boolean {
  const words: Word[] = [];
  let turns = 0;
  for (const word of all) {
    // A bare number that counts neither moves nor pairs is a point that has lost its letter.
    const isStray =
      /^\d+$/.test(word.text) && ![turns + 1, (turns >> 1) + 1, (words.length >> 1) + 1].includes(Number(word.text));
    if (isStray || (word.kind !== 'number' && word.kind !== 'result')) words.push(word);
    if (isMove(word)) turns++;
  }
  let isSwapped = false;
  for (const [index, word] of words.entries()) {
    const { kind, text, offset } = word;
    if (kind === 'point') line.play(pointOf(text, line.size), offset, text);
    else if (kind === 'colour') isSwapped = colourOf(word) !== colourOfMove(index);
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
  let row = 0;
  for (let at = 1; at < text.length; at++) if (text[at] !== ' ') row = 10 * row + text.charCodeAt(at) - ZERO;
  return pointAt((text.charCodeAt(0) | 0x20) - LETTER_A, size - row, size);
}
