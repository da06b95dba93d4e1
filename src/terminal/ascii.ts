const STAND_INS: Readonly<Record<string, string>> = {
  '“': '"',
  '”': '"',
  '’': "'",
  '…': '...',
  '·': '-',
  '°': '',
  '×': 'x',
  '►': '>',
  '‹': '<',
  '›': '>',
  '▐': '|',
  '▌': '|',
  '▀': '-',
  '▝': '+',
  '▘': '+',
};
const HAS_STAND_IN = new RegExp(`[${Object.keys(STAND_INS).join('')}]`, 'g');

/** With our own punctuation and line art in ASCII, for a terminal that cannot show them in one cell. */
export function inAscii(text: string): string {
  return text.replace(HAS_STAND_IN, (glyph) => STAND_INS[glyph]);
}
