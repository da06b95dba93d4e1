import { readFileSync } from 'node:fs';
import { emptyBoard } from '../board.ts';
import { parseMoves, replay } from '../index.ts';

function unwrap(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

export const points = (text, size = 15) => unwrap(parseMoves(text, size));

export const positionOf = (text, rule = 'freestyle', size = 15) =>
  unwrap(replay({ size, rule, moves: points(text, size) }));

/** Rows of `X` (black), `O` (white) and `.` from the top left corner. Any other character marks an empty point. */
export function draw(picture, size = 15) {
  const stones = [...emptyBoard(size).stones];
  const marks = [];
  for (const [y, row] of picture.trim().split(/\s+/).entries()) {
    for (const [x, glyph] of [...row].entries()) {
      if (glyph === 'X') stones[y * size + x] = 'black';
      else if (glyph === 'O') stones[y * size + x] = 'white';
      else if (glyph !== '.') marks.push(y * size + x);
    }
  }
  return { board: { size, stones }, marks };
}

/** 600 generated positions, each with every point that three independent programs agree is forbidden. */
export function renjuCases() {
  const lines = readFileSync(new URL('./renju-forbidden.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => {
    const { black, white, forbidden } = JSON.parse(line);
    const moves = black.map((point, index) => point + (white[index] ?? '')).join('');
    return { position: positionOf(moves, 'renju'), forbidden: points(forbidden.join('')).sort((a, b) => a - b) };
  });
}
