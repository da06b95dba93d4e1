// The words of one game, as turns. Each must be a move, or a number or a colour that fits the moves around it.
import { colourOfMove, PASS } from '../rules/index.ts';
import type { ErrorCode } from './errors.ts';
import { LIMITS } from './limits.ts';
import type { LineBuilder } from './line-builder.ts';
import { colourOf, isMove, isNumber, isPoint, pointOf, type Word, wordsOf } from './move-words.ts';
import { fold } from './typed-text.ts';

/** How a swap2 opening went. */
interface Swap {
  /** Whether the seat that opened ended up with white. */
  readonly isSwapped: boolean;
  /** The stones that were placed before the choice. 0 with no choice. */
  readonly opening: number;
}

const PLAIN_POINTS = /^[ \n]*(?:[a-z]\d\d?(?:[ \n]+|$))*$/;
const [SPACE, LETTER_A] = [...' a'].map((character) => character.charCodeAt(0));
/** `b` may as well be a point that has lost its row. */
const INITIAL = /^[bw]$/i;

/** The same as `playWords` on all of a text, but several times faster on points that a program wrote. */
export function playText(text: string, start: number, line: LineBuilder): void {
  if (text.length > LIMITS['too-deep'] || !PLAIN_POINTS.test(text)) {
    playWords(wordsOf(fold(text), start), line);
    return;
  }
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) < LETTER_A) continue;
    const word = text.slice(at, text.charCodeAt(at + 2) > SPACE ? at + 3 : at + 2);
    line.play(pointOf({ kind: 'point', text: word }, line.size), start + at, word);
  }
}

export function playWords(all: readonly Word[], line: LineBuilder): Swap {
  const words = withoutMoveNumbers(all);
  const isLabel = (index: number): boolean =>
    words[index]?.kind === 'colour' && index + 1 < words.length && !isChoice(words, index);
  const hasLabels = words.filter((_, index) => isLabel(index)).length > 1;
  const isLabelled = hasLabels || isLabel(0);
  let swap: Swap = { isSwapped: false, opening: 0 };
  for (const [index, word] of words.entries()) {
    const { kind, text, offset } = word;
    if (isChoice(words, index)) swap = { isSwapped: colourOf(word) !== colourOfMove(index), opening: line.length };
    else if (kind === 'colour' && (hasLabels || !INITIAL.test(text))) {
      if (isLabel(index) && colourOf(word) !== colourOfMove(line.length)) line.stop('out-of-turn', offset, text);
    } else if (!isMove(word)) line.stop(faultOf(word), offset, text);
    else if (isLabelled && !isLabel(index - 1)) line.stop('out-of-turn', offset, text);
    else if (isPoint(word)) line.play(pointOf(word, line.size), offset, text);
    else if (!isFiller(words, index)) line.play(PASS, offset, text);
  }
  return swap;
}

/** Of a word that stands where a move should. */
export function faultOf({ kind, text }: Word): ErrorCode {
  if (kind === 'stray' || kind === 'slash') return kind;
  return kind === 'number' && /\D$/.test(text) ? 'misnumbered' : 'not-a-point';
}

/** A number that counts neither moves nor pairs stays: a move is missing, or it is a point that has lost its letter. */
function withoutMoveNumbers(all: readonly Word[]): Word[] {
  const words: Word[] = [];
  const isNumbered = all.slice(0, colourOf(all[0]) ? 2 : 1).some(isNumber);
  let turns = 0;
  for (const word of all) {
    const counts = [turns + 1, (turns >> 1) + 1, (words.length >> 1) + 1];
    const isBare = /\d$/.test(word.text);
    // `1...` comes before a move of White's.
    if (word.text.endsWith('...') && turns % 2 === 0) counts.length = 0;
    const isMoveNumber =
      isNumber(word) &&
      counts.includes(Number.parseInt(word.text, 10)) &&
      (!isBare || (isNumbered && word !== all.at(-1)));
    if (!isMoveNumber) words.push(word);
    if (isMove(word)) turns++;
  }
  return words;
}

function isChoice(words: readonly Word[], index: number): boolean {
  if (words[index].kind !== 'colour' || INITIAL.test(words[index].text)) return false;
  return index === 3 ? words.slice(0, 3).every(isPoint) : index === 6 && words[5].kind === 'gap';
}

/** The seats take turns at the words, so a gap fills the turn of one that has nothing to do in the opening. */
function isFiller(words: readonly Word[], index: number): boolean {
  if (words[index].kind !== 'gap') return false;
  const awaitsChoice = index === 5 && words.slice(0, 5).every(isPoint);
  const next = words[index + 1];
  const followsChoice = index > 0 && isChoice(words, index - 1) && colourOf(words[index - 1]) === 'white';
  return (awaitsChoice && (!next || next.kind === 'colour')) || followsChoice;
}
