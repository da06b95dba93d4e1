/** Those that a user may pick from a list. Any other label that `TextDecoder` knows works too. */
export const ENCODINGS = [
  'utf-8',
  'gb18030',
  'shift_jis',
  'big5',
  'euc-kr',
  'windows-1252',
  'windows-1251',
  'windows-1250',
  'utf-16le',
  'utf-16be',
] as const;

/** Names from Windows, Java and Python that the web's list lacks, or reads too narrowly. */
const ALIASES: readonly (readonly [RegExp, string])[] = [
  [/^(gbk|gb-?2312|(cp|ms|windows)?-?936)$/, 'gb18030'],
  [/^(s(hift)?[-_ ]?jis|(cp|ms|windows)?-?932)$/, 'shift_jis'],
  [/^(cp|ms|windows)?-?950$/, 'big5'],
  [/^(cp|ms|windows)?-?949$/, 'euc-kr'],
  [/^utf16(le)?$/, 'utf-16le'],
  [/^utf16be$/, 'utf-16be'],
  [/^latin-1$/, 'windows-1252'],
];

/** The standard name for a label such as `GBK` or `sjis`, if it can be decoded here. */
export function encodingNamed(label: string): string | undefined {
  const name = label.trim().toLowerCase();
  try {
    return new TextDecoder(ALIASES.find(([pattern]) => pattern.test(name))?.[1] ?? name).encoding;
  } catch {
    return undefined;
  }
}
