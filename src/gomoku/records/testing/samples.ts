// One short game in every format.
export const LINE = 'h8i9j10g7a15';

/** Numbers are bytes, and each string or buffer is text that is padded as RenLib does. */
export function library(...parts) {
  const body = parts.flatMap((part) =>
    typeof part === 'number' ? part : [...Buffer.from(part), ...(Buffer.from(part).length % 2 ? [0] : [0, 0])],
  );
  return Buffer.from([...Buffer.from('\xffRenLib\xff\x03\x04', 'latin1'), ...new Array(10).fill(0xff), ...body]);
}

export function database(...games) {
  return `<?xml version="1.0"?>
<database>
<rules><rule id="7" name="Taraguchi-10"/><rule id="1" name="Gomoku"/></rules>
<players><player id="1" name="Ada" surname="Li"/><player id="2" name="Bo" surname="Wu"/></players>
<tournaments><tournament id="3" name="Spring &amp; Autumn" start="2024-05-01" rule="1"/></tournaments>
<games>
${games.join('\n')}
</games>
</database>
`;
}

export function playOk(moves, result = '1-0') {
  return `[Site "PlayOK"]\n[Black "ada"]\n[White "bo"]\n[Result "${result}"]\n[GameType "61,15"]\n\n${moves} ${result}\n\n`;
}

export const TEXT_SAMPLES = {
  sgf: '(;GM[4]FF[4]SZ[15]PB[Ada]\n;B[hh]C[centre]LB[ig:a]\n(;W[ig];B[jf];W[gi];B[aa])\n(;W[hg]))\n',
  psq: 'Piskvorky 15x15, 11:11, 0\n8,8,10\n9,7,20\n10,6,5\n7,9,0\n1,1,7\nada.exe\nbo.exe\n-1\n',
  rec: 'Ada\nBo\n7,12,10\n8,11,20\n9,10,5\n6,13,0\n0,5,7\n',
  sav: '15\n15\n5\n7 7\n6 8\n5 9\n8 6\n0 0\n',
  rif: database('<game id="1" black="1" white="2">\n<move>h8 i9 j10 g7 a15</move>\n</game>'),
  playok: playOk('1. h8 i9 2. j10 white 3. --\ng7 4. a15'),
  match: '{"version":1,"size":15,"moves":"h8i9j10g7a15"}\n',
  moves: 'h8 i9 j10 g7 a15\n',
};

export const BINARY_SAMPLES = {
  lib: library(0x78, 0x08, 'centre', 0x69, 0x81, 0, 1, 'a', 0x5a, 0, 0x87, 0, 0x01, 0x40, 0x68, 0x40),
  pos: Buffer.from([5, 112, 98, 84, 126, 0]),
};
