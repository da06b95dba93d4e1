/** For text whose meaning is in ASCII, as people type and save it. */
export function plainText(text: string): string {
  // NFKC turns what a Chinese input method types into ASCII. The rest are invisible, or DOS's end of file.
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\x1a', '');
}
