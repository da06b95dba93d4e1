/** A file whose meaning is in ASCII. Windows tools write UTF-16, with a byte-order mark or without. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  // NFKC turns what a Chinese input method types into ASCII. The rest are invisible, or DOS's end of file.
  return new TextDecoder(encoding)
    .decode(bytes)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\x1a', '');
}
