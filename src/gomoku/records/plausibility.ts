// Detectors such as chardet want a paragraph. A record often has only a name or a two-character label.

type Range = readonly [first: number, last: number];

/** Each standard sets its everyday characters and its punctuation apart, in these ranges of two-byte codes. */
const EVERYDAY: Readonly<Record<string, readonly Range[]>> = {
  gb18030: [
    [0xa1a1, 0xa3fe],
    [0xb0a1, 0xd7f9],
  ],
  shift_jis: [
    [0x8140, 0x8396],
    [0x889f, 0x9872],
  ],
  big5: [
    [0xa140, 0xa2ae],
    [0xa440, 0xc67e],
  ],
  'euc-kr': [[0xb0a1, 0xc8fe]],
};
const HAS_LOW_SECOND_BYTES = ['shift_jis', 'big5'];

/** What players write most: colours, results, openings, and the commonest small words. */
const TELLING = new Set(
  '黑黒白胜勝负負败敗棋手局先必五四三连連珠月星天元的是不了一のはでにをがす흑백승패수이다는의에을김박',
);

const WEIGHTS = { telling: 1.3, everyday: 1, letter: 0.85, foreign: 0.6, doubtful: 0.3, rare: 0, broken: -2 };

const everydaySets = new Map<string, Set<string>>();

function everyday(encoding: string): Set<string> {
  const known = everydaySets.get(encoding);
  if (known) return known;
  const lowest = HAS_LOW_SECOND_BYTES.includes(encoding) ? 0x40 : 0xa1;
  const bytes: number[] = [];
  for (const [first, last] of EVERYDAY[encoding] ?? []) {
    for (let code = first; code <= last; code++) if ((code & 0xff) >= lowest) bytes.push(code >> 8, code & 0xff, 0x20);
  }
  const characters = new Set(new TextDecoder(encoding).decode(Uint8Array.from(bytes)));
  everydaySets.set(encoding, characters);
  return characters;
}

function weigh(character: string, neighbours: string, encoding: string): number {
  if (/[\ufffd\p{C}]/u.test(character)) return WEIGHTS.broken;
  if (TELLING.has(character)) return WEIGHTS.telling;
  if (everyday(encoding).has(character)) return WEIGHTS.everyday;
  // Bytes seldom make UTF-8 by chance, and when they do it is mostly of two bytes.
  if (encoding === 'utf-8' && character >= '\u0800') return WEIGHTS.telling;
  const isAmongAscii = /[a-z]/i.test(neighbours);
  if (/[\uff61-\uff9f]/.test(character)) return WEIGHTS.doubtful;
  if (/\p{sc=Latin}/u.test(character)) return isAmongAscii ? WEIGHTS.letter : WEIGHTS.rare;
  if (/[а-яё]/.test(character)) return isAmongAscii ? WEIGHTS.rare : WEIGHTS.letter;
  if (/[А-Я]/.test(character)) return /[a-zа-я]/.test(neighbours[0]) ? WEIGHTS.rare : WEIGHTS.foreign;
  if (/[\p{sc=Hiragana}\p{sc=Katakana}‘’“”–—…«»]/u.test(character)) return WEIGHTS.foreign;
  return Object.keys(EVERYDAY).some((other) => everyday(other).has(character) && /\p{sc=Han}/u.test(character))
    ? WEIGHTS.foreign
    : WEIGHTS.rare;
}

/** How much the bytes look like real text in an encoding: about 1 if they do, and 0 or less if they do not. */
export function plausibility(sample: Uint8Array, encoding: string): number {
  const text = ` ${new TextDecoder(encoding).decode(sample)} `;
  let [total, count] = [0, 0];
  for (const { 0: character, index } of text.matchAll(/\P{ASCII}/gu)) {
    total += weigh(character, text[index - 1] + text[index + character.length], encoding);
    count++;
  }
  return count === 0 ? WEIGHTS.broken : total / count;
}
