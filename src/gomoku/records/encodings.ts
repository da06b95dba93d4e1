/** Those that a user may pick from a list. Any other label that browsers know works too. */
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

export const isUnicode = (encoding: string): boolean => encoding.startsWith('utf-');
