// Renju's 26 openings. The second stone is next to the first in a direct one, and diagonal to it in an indirect one.
import { centreOf, DEFAULT_SIZE, type Point } from './board.ts';
import { imagesOf } from './mirrors.ts';
import { makePoint } from './notation.ts';

/** Such as `D4`. */
export type NamedOpening = `${'D' | 'I'}${number}`;

/** By the second stone: the third of each opening, in the order of their numbers. */
const KINDS = [
  { letter: 'D', second: 'h9', thirds: 'h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6'.split(' ') },
  { letter: 'I', second: 'i9', thirds: 'j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6'.split(' ') },
] as const;

/** The moves of each, as books show them. */
export const NAMED_OPENINGS: readonly string[] = KINDS.flatMap(({ second, thirds }) =>
  thirds.map((third) => `h8${second}${third}`),
);

/** Whichever way round the board is. Only a board of the usual size has them. */
export function namedOpeningOf({
  size,
  moves,
}: {
  readonly size: number;
  readonly moves: readonly Point[];
}): NamedOpening | undefined {
  if (size !== DEFAULT_SIZE || moves.length < 3 || moves[0] !== centreOf(size)) return undefined;
  const [seconds, thirds] = [1, 2].map((index) => imagesOf(moves[index], size).map((image) => makePoint(image, size)));
  for (const [symmetry, second] of seconds.entries()) {
    const kind = KINDS.find((each) => each.second === second);
    const index = kind?.thirds.indexOf(thirds[symmetry]) ?? -1;
    if (kind && index >= 0) return `${kind.letter}${index + 1}`;
  }
  return undefined;
}
