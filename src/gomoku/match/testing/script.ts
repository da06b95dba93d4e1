import { parsePoint } from '../../rules/index.ts';
import { act, startMatch } from '../index.ts';

export function actionOf(word, size = 15) {
  const point = parsePoint(word, size).value;
  return word === 'pass'
    ? { kind: 'pass' }
    : point === undefined
      ? { kind: 'choose', choice: word }
      : { kind: 'move', point };
}

/** Each word is a point, a choice or `pass`, by whoever is to move. Gives the match, or the first error. */
export function scripted(opening, script, terms = {}) {
  let match = startMatch({ size: 15, rule: 'renju', first: 'one', opening, ...terms });
  for (const word of script.split(' ').filter(Boolean)) {
    const next = act(match, match.toMove ?? 'one', actionOf(word, match.game.size));
    if (!next.ok) return next.error;
    match = next.value;
  }
  return match;
}

const TEN = 'g9 g8 g7 h7 i7 j7 j8 j9 j10 i10';

/** A way through each rule, and who takes each step of it and the first ordinary move. */
export const WHOLE_OPENINGS = [
  ['pro', 'h8 h9 k8', '1212'],
  ['long-pro', 'h8 a1 l12', '1212'],
  ['swap', 'a1 b2 o15 black', '11121'],
  ['swap2', 'a1 b2 o15 two-more c3 d5 white', '11122211'],
  ['taraguchi-10', 'h8 white h9 black i9 white e5 black d12 white', '12211221122'],
  ['taraguchi-10', 'h8 black h9 white i9 black k11 white l4 black', '12121212121'],
  ['taraguchi-10', `h8 white h9 black i9 white e5 ten-offers ${TEN} j8`, `12211221${'1'.repeat(10)}22`],
  ['soosyrv-8', 'h8 h9 i9 white a1 3 black g7 j10 o15 j10', '111222111122'],
  ['soosyrv-8', 'h8 i9 j6 black g9 1 white i7', '111211212'],
  ['yamaguchi', 'h8 h9 j10 2 black i8 g7 g9 g9', '1111212211'],
  ['rif', 'h8 h9 j10 white i8 g7 g9 g7', '111221122'],
];
