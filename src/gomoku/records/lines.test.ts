// The formats that hold plain lines of moves.
import { describe, expect, test } from 'vitest';
import { ROOT } from './index.ts';
import { collectionOf, outcomeOf } from './testing/reading.ts';
import { database, playOk, TEXT_SAMPLES } from './testing/samples.ts';

const expectOutcome = (text, outcome) => expect(outcomeOf(text)).toEqual(outcome);

describe('move strings', () => {
  test.each([
    'h8i9j10',
    'H8, I9; J10.',
    'h8-i9 → j10!',
    '1. h8 i9 2. j10 1-0',
    '1.h8 2.i9 3.j10',
    '1) h8\n2) i9\n3) j10',
    '1: h8 i9\n2: j10',
    '1,h8\n2,i9\n3,j10',
    '1h8 2i9 3j10',
    'h 8, i 9, j 10',
    '１、Ｈ８　２、Ｉ９　３、Ｊ１０',
    '黑H8白I9黑J10',
    '1. Black h8\n2. White i9\n3. Black j10',
    '"h8","i9","j10"',
    '# a fork\nh8 i9 j10 # not k11',
    'Table A1: h8 i9 j10',
    'Table A1\nh8 i9 j10\nBlack wins with k11 next',
    'I played h8 i9 j10 and then lost',
    'putpos h8i9j10',
    'https://www.playok.com/p/?g=gm+h8i9j10',
    '0,0, 1,-1, 2,-2',
  ])('%j', (text) => expectOutcome(text, ['h8i9j10']));

  test.each([
    ['h8passi9 PASS', ['h8passi9pass']],
    ['My game was this one: h8', ['h8']],
    ['h8i9j10\nh8h9\n\nc3', ['h8i9j10', 'h8h9', 'c3']],
    ['h8i9\nh8h9', ['h8i9', 'h8h9']],
    ['1. h8i9j10\n2. h8h9h10', ['h8i9j10', 'h8h9h10']],
    ['1. h8 i9 2. j10 g7 3.\na1 a2 4. a3\n1. c3 c4 2. c5', ['h8i9j10g7a1a2a3', 'c3c4c5']],
    ['1. h8 i9 2. j10 white 3. -- g7', ['h8i9j10g7']],
    ['h8 i9 h8', ['h8i9', 'taken 1:7 main-line']],
    ['h8i9p1', ['h8i9', 'off-board 1:5 main-line']],
    ['h8i9jj10k11', ['h8i9', 'not-a-point 1:5 main-line']],
    ['h8 i9 j', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 oops j10', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 99 j10', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 jl0 k11', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8\ni9\noops\nj10', ['h8i9', 'not-a-point 3:1 main-line']],
    ['0,0, 1,1\nx,0, 1,1', ['h8i7', 'not-a-point 2:1 game']],
    ['hh8 i9 j10', ['not-a-point 1:1']],
    ['h8i9j10\nz9i9j10\nc3c4c5', ['h8i9j10', 'c3c4c5', 'off-board 2:1 game']],
    ['h8i9j10\nhh8i9j10\nc3c4c5', ['h8i9j10', 'c3c4c5', 'not-a-point 2:1 game']],
  ])('%j', expectOutcome);
});

describe('Piskvork', () => {
  const psq = (...lines) => ['Piskvorky 15x15, 11:11, 0', ...lines].join('\r\n');

  test.each([
    [psq('8,8', '9, 7, 12', '-1', '1,Renju'), ['h8i9']],
    [psq('8,8,0', '-1', psq('1,1,0')), ['h8', 'a15']],
    [psq('8,8,0', '9,x,0', '1,1,0'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', 'oops', '1,1,0'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', '9,'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', '0,3,0'), ['h8', 'off-board 3:1 main-line']],
    ['Piskvorky 30x20, 0:0, 0\n1,1,0', ['bad-size 1:1']],
    ['8,8,0\n9,7,0\n', ['unknown-format 1:1']],
  ])('%j', expectOutcome);

  test('names and the verdict follow the seat that began', () => {
    const text = `${TEXT_SAMPLES.psq.replace('11:11, 0', '11:11, 1')}1,Standard\n`;
    expect(collectionOf(text).summary(0)).toMatchObject({
      rule: 'standard',
      info: { black: 'bo.exe', white: 'ada.exe', result: 'W+' },
    });
  });
});

test.each([
  ['20\n20\n1\n0 19\n', ['t20']],
  ['15\n15\n3\n7 7\n6 8\n', ['h8i9', 'cut-short 6:1 main-line']],
  ['15\n15\n2\n7 7\n7 7\n', ['h8', 'taken 5:1 main-line']],
  ['15\n13\n1\n7 7\n', ['bad-size 1:1']],
])('Yixin: %j', expectOutcome);

describe('PlayOK', () => {
  test.each([
    ['a1 a2 a3 black b1', 'a1a2a3b1', 'bo', 'W+'],
    ['a1 a2 a3 white -- b1', 'a1a2a3b1', 'ada', 'B+'],
    ['a1 a2 a3 c1 c2 -- black b1', 'a1a2a3c1c2b1', 'ada', 'B+'],
    ['a1 a2 a3 c1 c2 -- white -- b1 -- b2', 'a1a2a3c1c2b1passb2', 'bo', 'W+'],
    ['a1 a2 a3 c1 c2 --', 'a1a2a3c1c2', 'ada', 'B+'],
  ])('%s', (moves, line, black, result) => {
    expectOutcome(playOk(moves), [line]);
    expect(collectionOf(playOk(moves)).summary(0).info).toMatchObject({ black, result });
  });

  test('a bad game costs only itself', () => {
    const games = [
      playOk('1. h8 i9', '1/2-1/2'),
      playOk('1. h8 i'),
      playOk('1. a1').replace('61,15', '61,99'),
      playOk('1. c3'),
    ];
    expectOutcome(games.join(''), ['h8i9', 'h8', 'c3', 'not-a-point 15:7 main-line', 'bad-size 21:1 game']);
  });
});

describe('RenjuNet', () => {
  const game = (moves, attributes = '') => `<game ${attributes}><move>${moves}</move></game>`;

  test('ids are looked up, and the opening is kept as text', () => {
    const attributes = 'black="2" white="1" tournament="3" round="4" rule="7" bresult="0.5" swap="R--" alt="g9"';
    const collection = collectionOf(database(game('h8', attributes), game('', 'tournament="3"')));
    const { info, rule, tree } = collection.game(0);
    expect(info).toEqual({
      black: 'Bo Wu',
      white: 'Ada Li',
      result: '0',
      date: '2024-05-01',
      event: 'Spring & Autumn',
      round: '4',
      ruleName: 'Taraguchi-10',
    });
    expect([rule, tree.notesAt(ROOT).comment]).toEqual(['renju', 'Swap: R--\nAlternatives: g9']);
    expect(collection.summary(1)).toMatchObject({ rule: 'standard', moves: 0 });
  });

  test.each([
    ['a bad point', game('z9 h8'), ['off-board 8:14 game']],
    ['a missing quote', game('h8', 'id="2'), ['bad-xml 8:13 game']],
    ['no closing tag', '<game><move>h8', ['bad-xml 8:15 game']],
    ['a comment around it', `<!-- ${game('h8')} -->`, []],
  ])('a game with %s leaves the rest', (_, bad, problems) => {
    expectOutcome(database(game('a1'), bad, game('b2')), ['a1', 'b2', ...problems]);
  });

  test('entities are not expanded, and a bare ampersand is text', () => {
    const text = `<!DOCTYPE d [<!ENTITY a "b">]>${database('<game><move>h8</move><info>R&D &a; &lt;</info></game>')}`;
    expect(collectionOf(text).game(0).tree.notesAt(ROOT).comment).toBe('R&D &a; <');
  });

  test('a download that broke off is reported', () => {
    expectOutcome(database(game('a1')).split('\n</games>')[0], ['a1', 'cut-short 7:30 nothing']);
  });
});
