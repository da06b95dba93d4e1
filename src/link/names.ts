import { LIMITS } from './limits.ts';

/**
 * A name that is safe to show anywhere: one line, with no control or direction marks, and no tower of accents.
 * The joiners stay, since emoji and some scripts need them.
 */
export function cleanName(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\s/gu, ' ')
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

export function isShortEnough(name: string): boolean {
  return [...name].length <= LIMITS.nameCharacters;
}
