import type { Kind } from '../rules/shapes.ts';

const KINDS: readonly Kind[] = [0, 1, 2, 3, 4, 5, 6];

/**
 * The `index`th number of a seed, from 0 up to `sides`. It is a hash, so a game has no generator to carry about.
 * Replays depend on it: it must never change.
 */
function roll(seed: number, index: number, sides: number): number {
  let word = (seed + Math.imul(index + 1, 0x9e3779b9)) | 0;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * sides);
}

/** Each kind is as likely as any other, whatever came before. */
export const anyKind = (seed: number, index: number): Kind => KINDS[roll(seed, index, KINDS.length)];

/** Every seven pieces have one of each kind. */
export function kindFromBag(seed: number, index: number): Kind {
  const bag = [...KINDS];
  for (let draw = index - (index % KINDS.length); ; draw++) {
    const [kind] = bag.splice(roll(seed, draw, bag.length), 1);
    if (draw === index) return kind;
  }
}
