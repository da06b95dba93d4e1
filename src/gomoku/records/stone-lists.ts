// A position as each side's stones: `g8,h8/a1,a3`, or `Black: g8 h8` and `White: a1 a3`.
import { type Colour, opposite } from '../rules/index.ts';
import type { Entry, Reporter } from './collection.ts';
import { LineBuilder } from './line-builder.ts';
import { colourOf, isNumber, isPoint, pointOf, type Word } from './move-words.ts';
import { faultOf } from './play-words.ts';
import { GameTree, ROOT } from './tree.ts';

const isColour = ({ kind }: Word): boolean => kind === 'colour';

/** One slash parts Black's stones from White's. `text` is the line that the words are from, and `start` its place. */
export function labelledAtSlash(words: readonly Word[], text: string, start: number): readonly Word[] {
  const [first, last] = [words[0].offset, words[words.length - 1].offset];
  const parts = text.slice(first - start, last - start).split('/');
  const stones = words.filter((word, index) => !(index === 0 && isNumber(word)));
  if (parts.length !== 2 || stones.slice(0, -1).some((word) => isNumber(word) || isColour(word))) return words;
  const offset = first + parts[0].length;
  const [black, white] = [stones.filter((word) => word.offset < offset), stones.filter((word) => word.offset > offset)];
  if (black.length === 1 && white.length === 1) return words;
  const lead = black.length - white.filter((word) => !isColour(word)).length;
  if (lead !== 0 && lead !== 1) return [{ kind: 'slash', text: '/', offset }];
  return [
    { kind: 'colour', text: 'black', offset: first },
    ...black,
    { kind: 'colour', text: 'white', offset },
    ...white,
  ];
}

/** Whether these are one side's list, so that the next line may hold the other's. */
export function isOneList(words: readonly Word[]): boolean {
  return words.length > 0 && words.findLastIndex(isColour) === 0;
}

export function areStoneLists(words: readonly Word[]): boolean {
  const labels = words.slice(0, -1).filter(isColour);
  const hasBoth = labels.length === 2 && labels[0] === words[0] && colourOf(labels[0]) !== colourOf(labels[1]);
  return hasBoth && words.filter(isPoint).length > 2;
}

/** Undefined after a fault, since part of a position is of no use. */
export function readStoneLists(words: readonly Word[], size: number, reporter: Reporter): Entry | undefined {
  const line = new LineBuilder(size, reporter);
  const last = words[words.length - 1];
  const colours: Colour[] = [];
  let colour = opposite(colourOf(words[0]) ?? 'black');
  for (const word of isColour(last) ? words.slice(0, -1) : words) {
    if (isColour(word)) colour = opposite(colour);
    else if (!isPoint(word)) line.stop(faultOf(word), word.offset, word.text);
    else {
      line.play(pointOf(word, size), word.offset, word.text);
      colours.push(colour);
    }
  }
  const [black, white] = ['black', 'white'].map((side) => line.points.filter((_, index) => colours[index] === side));
  // As in "White to move".
  const turn = black.length > white.length ? 'white' : 'black';
  if (isColour(last) && colourOf(last) !== turn) line.stop('out-of-turn', last.offset, last.text);
  if (line.isStopped) return undefined;
  const open: Entry['open'] = () => {
    const tree = new GameTree();
    tree.setNotes(ROOT, { setup: { black, white, turn } });
    return { size, info: {}, tree };
  };
  return { size, info: {}, moves: 0, open };
}
