import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS, ROOT, writeRecord } from './index.ts';
import { collectionOf, outcomeOf, read } from './testing/reading.ts';

/** Read and written again, without the header. */
const rewritten = (text) =>
  writeRecord(collectionOf(text).game(0), 'sgf')
    .text.replace('GM[4]FF[4]CA[UTF-8]SZ[15]', '')
    .replace(/(?<=[\]);])\n/g, '');

test.each([
  ['variations', '(;GM[1];B[hh](;W[ig];B[aa])(;W[hg]))', '(;;B[hh](;W[ig];B[aa])(;W[hg]))'],
  ['no semicolons', '(;C[a]B[hh]C[b]W[ig]PB[Ada])', '(;PB[Ada]C[a];B[hh]C[b];W[ig])'],
  ['no first semicolon', '(GM[4];B[hh])', '(;;B[hh])'],
  ['empty nodes', '(;;;B[hh];;W[ig];)', '(;;B[hh];W[ig])'],
  ['a comment before its move', '(;GM[4];C[a]B[hh])', '(;;B[hh]C[a])'],
  ['repeated properties', '(;LB[aa:x]LB[bb:y:z]C[a]C[b])', '(;LB[aa:x][bb:y\\:z]C[a\nb])'],
  ['passes', '(;B[];W[tt];B[pass])', '(;;B[];W[];B[])'],
  ['set-up stones', '(;AB[aa:bb]AW[cc]PL[w];AE[aa];W[aa])', '(;AB[aa][ba][ab][bb]AW[cc]PL[W];AE[aa];W[aa])'],
  ['unknown properties', '(;XY[1][2];B[hh]TR[aa]BL[3.5])', '(;XY[1][2];B[hh]TR[aa]BL[3.5])'],
  ['long names', '(;GaMe[4];Black[hh]Comment[a])', '(;;B[hh]C[a])'],
  ['typed moves', '(;GM[4] 1. ;B[h8], 2. ;W[I9])', '(;;B[hh];W[ig])'],
  ['escapes', '(;C[a\\]b\\\\c\\\r\nd\r\ne\\:])', '(;C[a\\]b\\\\cd\ne:])'],
  [
    'brackets typed in a comment',
    '(;C[see [1] (and [2]), too];B[hh]C[a[b])',
    '(;C[see \\[1\\] (and \\[2\\]), too];B[hh]C[a\\[b])',
  ],
  ['a lone bracket in a comment', '(;C[good]move];B[hh])', '(;C[good\\]move];B[hh])'],
  ['brackets side by side', '(;C[see [1] [2] here];B[hh])', '(;C[see \\[1\\] \\[2\\] here];B[hh])'],
  ['brackets in a name', '(;PB[Ada [3d]]PW[Bo];B[hh])', '(;PB[Ada \\[3d\\]]PW[Bo];B[hh])'],
  ['a label that is a bracket', '(;LB[aa:[][bb:x])', '(;LB[aa:\\[][bb:x])'],
  [
    'escaped colons',
    '(;AP[My\\:App:1.0]XY[a\\\\:b];B[hh]LB[ih:a\\:b])',
    '(;AP[My\\:App:1.0]XY[a\\\\:b];B[hh]LB[ih:a\\:b])',
  ],
  ['SGF quoted in a comment', '(;C[(;GM[4\\])];B[hh])', '(;C[(;GM\\[4\\])];B[hh])'],
  ['full-width text', '(;C[（好棋］；ａ])', '(;C[（好棋］；ａ])'],
  ['a main line that goes on after a variation', '(;B[hh](;W[ig]);W[hg])', '(;;B[hh](;W[ig])(;W[hg]))'],
])('reads %s', (_, text, expected) => {
  expect(collectionOf(text).problems).toEqual([]);
  expect(rewritten(text)).toBe(expected);
});

test.each([
  ['RU[Renju]', 'renju', undefined],
  ['RU[Soosyrv-8]', 'renju', 'Soosyrv-8'],
  ['RU[4]', 'renju', '4'],
  ['RU[1]', 'standard', '1'],
  ['RU[无禁手]', 'freestyle', '无禁手'],
  ['RU[有禁]', 'renju', '有禁'],
  ['RU[Japanese]', undefined, 'Japanese'],
])('%s is %s', (property, rule, ruleName) => {
  const record = collectionOf(`(;${property})`).game(0);
  expect([record.rule, record.info.ruleName]).toEqual([rule, ruleName]);
  expect(rewritten(`(;${property})`)).toBe(`(;${property})`);
});

test('the size may come last, or be given for a file without one', () => {
  expect(outcomeOf('(;B[tt]SZ[20:20])')).toEqual(['t1']);
  expect(outcomeOf('(;B[ss])', { size: 19 })).toEqual(['s1']);
});

test.each([
  ['(;B[hh]\n;W[hh];B[aa])', ['h8', 'taken 2:2 main-line']],
  ['(;AW[hh];B[aa];W[bb];B[hh])', ['passh8a15b14', 'taken 1:22 main-line']],
  ['(;B[hh];W[zz])', ['h8', 'off-board 1:9 main-line']],
  ['(;B[hh];W[ig;B[aa])', ['h8', 'unclosed-value 1:10 main-line']],
  ['(;B[hh];W ig];B[aa])', ['h8', 'unexpected 1:9 main-line']],
  ['(;B[hh];W[ig]C[oops', ['h8i9', 'unclosed-value 1:15 main-line']],
  ['(;B[hh];W[ig]', ['h8i9', 'cut-short 1:14 main-line']],
  ['(;B[hh]);W[ig])', ['h8', 'unexpected 1:8 main-line']],
  ['(;B[hh](;W[ig])(;W[hh](;B[aa]))(;W[aa]', ['h8i9', 'taken 1:18 variation', 'cut-short 1:39 variation']],
  ['(;LB[zz:a];B[hh])', ['h8', 'off-board 1:3 note']],
  ['(;AB[aa][a];B[hh])', ['not-a-point 1:3']],
  ['(;B[hh]C[oops;W[ig];B[aa])', ['h8', 'unclosed-value 1:9 main-line']],
  ['(;B[hh]C[c:\\];W[ig];B[aa])', ['h8', 'unclosed-value 1:9 main-line']],
  ['(;B[hh]C[a]x;W[ig];B[aa])', ['h8', 'unexpected 1:12 main-line']],
  ['(;B[hh]C[a]W ig];B[aa])', ['h8', 'unexpected 1:12 main-line']],
  ['(;B[hh]C[oops;W[];B[aa])', ['h8', 'unclosed-value 1:9 main-line']],
  ['(;B[hh];V[ig];B[aa])', ['h8', 'unexpected 1:9 main-line']],
  [';B[hh];W[ig](;B[aa])', ['a15', 'no-start 1:1 game']],
  ['(;B[aa])\nGM[4];B[hh];W[ig])', ['a15', 'no-start 2:6 game']],
  ['(;SZ[15:13];B[hh])', ['bad-size 1:3']],
  ['(;B[zz])', ['off-board 1:3']],
])('%j is reported', (text, outcome) => expect(outcomeOf(text)).toEqual(outcome));

test.each([
  ['a bad size', '(;SZ[99];B[hh])'],
  ['a bad move', '(;SZ[15];B[h])'],
  ['no closing bracket', '(;SZ[15]'],
  ['an unclosed value', '(;SZ[15]C[to be'],
])('a game with %s is left out, and the rest open', (_, bad) => {
  const text = `(;GM[4];B[hh])\n${bad}\n(;GM[4];B[aa])`;
  const { count, summary, problems } = collectionOf(text);
  expect([count, summary(1).number]).toEqual([2, 3]);
  expect(problems).toMatchObject([{ game: 2, cost: 'game' }]);
});

test('bare moves are read as the same moves with space after them are', () => {
  const nodes = fc.constantFrom(
    ';B[hh]',
    ';W[hh]',
    ';W[ig]',
    ';B[tt]',
    ';W[zz]',
    '(',
    ')',
    ';SZ[9]',
    ';AE[hh]',
    ';C[a]',
  );
  const reading = (text) => {
    const { value, error } = read(text);
    if (!value) return [error.code, error.place?.line];
    const games = Array.from({ length: value.count }, (_, index) => writeRecord(value.game(index), 'sgf').text);
    return [games, value.problems.map(({ code, cost, place, found }) => [code, cost, place.line, found])];
  };
  const agree = fc.property(fc.array(nodes, { maxLength: 12 }), (parts) => {
    const sgf = `(;B[aa]\n${parts.join('\n')}\n)`;
    expect(reading(sgf)).toEqual(reading(sgf.replaceAll(']', '] ')));
  });
  fc.assert(agree, { seed: 1, numRuns: 300 });
});

test('the deepest tree allowed is read and written without recursion', () => {
  const depth = LIMITS['too-deep'] - 1;
  const record = collectionOf(`(;GM[4]${'(;B[]'.repeat(depth)}${')(;W[])'.repeat(depth)})`).game(0);
  const { tree } = collectionOf(writeRecord(record, 'sgf').text).game(0);
  expect([tree.count, tree.pathTo(tree.endOf(ROOT)).length]).toEqual([2 * depth + 1, depth + 1]);
});
