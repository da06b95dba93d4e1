import { expect, test } from 'vitest';
import { act, startMatch } from '../match/index.ts';
import { scripted, WHOLE_OPENINGS } from '../match/testing/script.ts';
import { makePoint } from '../rules/index.ts';
import { keepDecisions, matchOfRecord, storyOfRecord } from './decisions.ts';
import { mainLineOf, readRecords, writeRecord } from './index.ts';
import { recordOfGame } from './record.ts';
import { recordOfMatch } from './result.ts';

function matchIn(sgf) {
  const record = readRecords(new TextEncoder().encode(sgf)).value.game(0);
  return matchOfRecord(record, { size: 15, rule: 'renju', moves: mainLineOf(record).points }, 'two');
}

test.each([
  ['free', [112, 113]],
  ['swap2', [112, 113, 114, 'black', 0, 1]],
  ['swap2', [112, 113, 114, 'white', 0]],
  ['swap2', [112, 113, 114, 'two-more', 0, 1, 'black', 2]],
])('a %s match comes back from SGF at each step of %j', (opening, steps) => {
  let match = startMatch({ size: 15, rule: 'renju', first: 'two', opening });
  for (const step of [...steps, undefined]) {
    const record = recordOfGame(match.game);
    keepDecisions(record, match);
    expect(matchIn(writeRecord(record, 'sgf').text).value).toEqual(match);
    const action = typeof step === 'number' ? { kind: 'move', point: step } : { kind: 'choose', choice: step };
    match = act(match, match.toMove, action).value;
  }
});

test.each(WHOLE_OPENINGS)('a game of %s by %s comes back from SGF, with a pass', (opening, script) => {
  const match = scripted(opening, `${script} pass a8`);
  expect(matchIn(writeRecord(recordOfMatch(match, {}), 'sgf').text).value).toEqual(match);
});

function storyIn(text) {
  const { name, swaps, offers } = storyOfRecord(readRecords(new TextEncoder().encode(text)).value.game(0));
  return [name, swaps, offers.map((point) => makePoint(point, 15)).join(' ')];
}

test.each([
  ['Taraguchi-10', 'swap="R--R-" alt="51"', ['taraguchi-10', [1, 4], '']],
  [
    'Taraguchi-10',
    'swap="-R---" alt="g7,h7,i7,j7,j8,j9,j10,h10,i10"',
    ['taraguchi-10', [2], 'g7 h7 i7 j7 j8 j9 j10 h10 i10 g9'],
  ],
  ['Soosyrv-8', 'swap="-R" alt="g9,j10,i7"', ['soosyrv-8', [4], 'g9 j10 i7']],
  ['RIF', 'swap="R" alt="j10"', ['rif', [3], 'j10 g9']],
  // No list of the offers, a letter too many, an offer too many, and a letter that is not known.
  ['Soosyrv-8', 'swap="-R" alt="51"', ['free', undefined, '']],
  ['RIF', 'swap="RR" alt="j10"', ['free', undefined, '']],
  ['RIF', 'swap="R" alt="j10,i7"', ['free', undefined, '']],
  ['RIF', 'swap="+" alt="j10"', ['free', undefined, '']],
])('a %s game of RenjuNet with %s has the opening %j', (rule, attributes, story) => {
  const game = `<game id="1" rule="1" ${attributes}><move>h8 h9 i8 g8 g9 f7</move></game>`;
  expect(storyIn(`<database><rules><rule id="1" name="${rule}"/></rules><games>${game}</games></database>`)).toEqual(
    story,
  );
});

test('a game of a match has its opening', () => {
  const game = {
    version: 1,
    size: 15,
    rule: 'renju',
    moves: 'h8h9i8g8g9f7',
    opening: 'rif',
    decisions: ['black', 'j10', 'g9'],
  };
  expect(storyIn(JSON.stringify(game))).toEqual(['rif', [3], 'j10 g9']);
});

test('a save after an undo keeps nothing of the steps taken back', () => {
  const start = startMatch({ size: 15, rule: 'renju', first: 'one', opening: 'swap2' });
  const record = recordOfGame(start.game);
  keepDecisions(record, matchIn('(;XD[swap2][one][black];B[aa];W[bb];B[cc])').value);
  expect(writeRecord(record, 'sgf').text).toContain('XD[swap2][one][black]XS[3]');
  keepDecisions(record, start);
  expect(writeRecord(record, 'sgf').text).toMatch(/XD\[swap2]\[one]\s*\)/);
});

test.each([
  '(;XD[swap9][one];B[aa])',
  '(;XD[swap2];B[aa])',
  '(;XD[swap2][one][black];B[aa])',
  '(;XD[swap2][one];B[aa];W[bb];B[cc];W[dd])',
  '(;XD[swap2][one][black][white];B[aa];W[bb];B[cc])',
])('%s is refused', (sgf) => expect(matchIn(sgf).error).toEqual({ code: 'bad-opening' }));
