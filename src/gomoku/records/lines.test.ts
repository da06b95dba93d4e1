// The formats that hold plain lines of moves.
import { describe, expect, test } from 'vitest';
import { ROOT, rulingOf, writeRecord } from './index.ts';
import { openingNodesOf } from './opening.ts';
import { collectionOf, lineOf, outcomeOf } from './testing/reading.ts';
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
    'Round R1: h8 i9 j10',
    'Hi,\nh8 i9 j10\nBlack wins next',
    'Game 7 h8 i9 j10',
    '1024\th8i9j10\t1',
    'B h8 W i9 B j10',
    'h8/i9/j10',
    '15x15\nh8 i9 j10 B+R',
    'Black: Li\nWhite: Wu\n1. h8 1... i9\n2. j10 ?',
    '{"moves":["h8","i9","j10"]}',
    'I played h8 i9 j10 and then lost',
    'putpos h8i9j10',
    'https://www.playok.com/p/?g=gm+h8i9j10',
    '0,0, 1,-1, 2,-2',
    '黑1 H8 白2 I9 黑3 J10',
    '1. h8 (0:05) 2. i9 (0:12) 3. j10 (1:00)',
    '(h8, i9) (j10)',
    'h8 i9 j10 B wins',
    'game h8 i9 j10 draw',
    'Anna h8 i9 j10',
    'h8 i9 j10, I resigned',
    '1. h8 i9 2. j10\n1 - 0',
    '1. h8 i9 2. j10\nThanks,\nAl',
  ])('%j', (text) => expectOutcome(text, ['h8i9j10']));

  test.each([
    'Player B2 vs Player A1',
    'Opening: D11 (Suigetsu)',
    'Li vs Wu',
    'Ян - Ли',
    'Black: J. Li',
    'No Black White',
    '5/3/24',
    'Anna and Bob, a 5 minute game',
  ])('the title %j is no game', (title) => {
    for (const moves of ['h8 i9 j10', 'h8\ni9\nj10']) expectOutcome(`${title}\n${moves}`, ['h8i9j10']);
  });

  test.each([
    ['h8passi9 PASS', ['h8passi9pass']],
    ['My game was this one: h8', ['h8']],
    ['h8i9j10\nh8h9\n\nc3', ['h8i9j10', 'h8h9', 'c3']],
    ['h8i9\nh8h9', ['h8i9', 'h8h9']],
    ['1. h8i9j10\n2. h8h9h10', ['h8i9j10', 'h8h9h10']],
    ['1. h8 i9 2. j10 g7 3.\na1 a2 4. a3\n1. c3 c4 2. c5', ['h8i9j10g7a1a2a3', 'c3c4c5']],
    ['1. h8 i9 2. j10 white 3. -- g7', ['h8i9j10g7']],
    ['Game 1\n1. h8 i9\n2. j10 g7\nGame 2\n1. h8 h9\n2. c3', ['h8i9j10g7', 'h8h9c3']],
    ['Opening h8\ni9\nj10', ['stray 1:9']],
    ['hB iG\nj10 g7', ['not-a-point 1:1']],
    ['h8 i9 g7 hhh', ['h8i9g7', 'not-a-point 1:10 main-line']],
    ['h;8 i9 g7 f6', ['not-a-point 1:1']],
    ['h(8) i9 g7 f6', ['not-a-point 1:1']],
    ['hten i9 g7 f6', ['not-a-point 1:1']],
    ['hten\ni9\ng7', ['not-a-point 1:1']],
    ['test\nh8 i9 g7\nh8 h9 h10', ['h8i9g7', 'h8h9h10']],
    ['?? i9 g7 f6', ['not-a-point 1:1']],
    ['h8 i9 g7 asd', ['h8i9g7', 'not-a-point 1:10 main-line']],
    ['h8 i9 g7 f(6)', ['h8i9g7', 'not-a-point 1:10 main-line']],
    ['1. h8 i9 2. j10 g7 3. oops', ['h8i9j10g7', 'not-a-point 1:23 main-line']],
    ['ㅗ8 i9 g7 f6', ['not-a-point 1:1']],
    ['1. hten i9 2. g7 f6', ['not-a-point 1:4']],
    ['2. j10 g7 3. a1 a2', ['misnumbered 1:1']],
    ['h8 i9 (j9) j10 g7', ['h8i9', 'stray 1:8 main-line']],
    ['h8 i9 j10 1-0 a1 a2 a3 0-1', ['h8i9j10', 'not-a-point 1:11 main-line']],
    ['h8 i9 h8', ['h8i9', 'taken 1:7 main-line']],
    ['h8i9p1', ['h8i9', 'off-board 1:5 main-line']],
    ['h8i9jj10k11', ['h8i9', 'not-a-point 1:5 main-line']],
    ['h8 i9 j', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 oops j10', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 99 j10', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 jl0 k11', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8\ni9\noops\nj10', ['h8i9', 'not-a-point 3:1 main-line']],
    ['0,0, 1,1\nx,0, 1,1', ['h8i7', 'not-a-point 2:1 game']],
    ['hB i9 g7 f6', ['not-a-point 1:1']],
    ['е8 i9 g7 f6', ['not-a-point 1:1']],
    ['h-8 i9 g7 f6', ['not-a-point 1:1']],
    ['h8 i9 ? f6', ['h8i9', 'not-a-point 1:7 main-line']],
    ['h8 i9 g7 pas', ['h8i9g7', 'not-a-point 1:10 main-line']],
    ['1... h8 2. i9 g7', ['misnumbered 1:1']],
    ['Black: h8 i8 j8', ['h8', 'out-of-turn 1:11 main-line']],
    ['h8\npass the salt please\ni9', ['h8', 'not-a-point 2:1 main-line']],
    ['8 i9 g7 f6', ['not-a-point 1:1']],
    ['b i9 g7 f6', ['not-a-point 1:1']],
    ['hB\ni9\ng7', ['not-a-point 1:1']],
    ['h8 i9 g7 hh', ['h8i9g7', 'not-a-point 1:10 main-line']],
    ['h8 i9 g7 6', ['h8i9g7', 'not-a-point 1:10 main-line']],
    ['h8 i9 3 g7', ['h8i9', 'not-a-point 1:7 main-line']],
    ['1. h8 2. i9 4. g7', ['h8i9', 'misnumbered 1:13 main-line']],
    ['White h8 Black i9 White g7', ['out-of-turn 1:1']],
    ['Black opened h8, then: i9 j10 g7', ['stray 1:14']],
    ['D4: h8 h9 i9', ['stray 1:1']],
    ['h8 is the first move\ni9\nj10', ['stray 1:1']],
    ['h8 i9 j10\nand it ended with k11', ['h8i9j10', 'stray 2:19 game']],
    ['1 h8 i9 j10\n2 h8 h9 h10\n7 h9 i9 j9', ['h8i9j10', 'h8h9h10', 'not-a-point 3:1 game']],
    ['0,0, 1,1\n0 0 1 1\n0,0, 1,0 # h8 i8\nh8i9', ['h8i7', 'h8i8', 'not-a-point 2:1 game', 'not-a-point 4:1 game']],
    ['h8 i9 j10\n88 11 98\nh8 h9 h10', ['h8i9j10', 'h8h9h10', 'not-a-point 2:1 game']],
    ['hh8 i9 j10', ['not-a-point 1:1']],
    ['h8i9j10\nz9i9j10\nc3c4c5', ['h8i9j10', 'c3c4c5', 'off-board 2:1 game']],
    ['h8i9j10\nhh8i9j10\nc3c4c5', ['h8i9j10', 'c3c4c5', 'not-a-point 2:1 game']],
  ])('%j', expectOutcome);
});

describe('the classic notation', () => {
  test.each([
    ['88 11 98 12 A8 13', ['h8a15i8a14j8a13', 'read-as-classic 1:1 nothing']],
    ['My game\n1. 88 ff\n2. 98 12', ['h8o1i8a14', 'read-as-classic 1:1 nothing']],
    ['88 11 9X 12', ['h8a15', 'read-as-classic 1:1 nothing', 'not-a-point 1:7 main-line']],
    ['88 11 98 h8', ['h8a15i8', 'read-as-classic 1:1 nothing', 'not-a-point 1:10 main-line']],
    ['13\nundo all', ['unknown-format 1:1']],
    ['a1 b2 c3', ['a1b2c3']],
    ['e5 f6 77', ['e5f6', 'not-a-point 1:7 main-line']],
    ['88 A8 B9', ['not-a-point 1:1']],
  ])('%j', expectOutcome);

  test('is never guessed once it is given', () => {
    expect(outcomeOf('A8 B9 C9', { notation: 'classic' })).toEqual(['j8k7l7']);
    expect(outcomeOf('88 11 98', { notation: 'standard' })).toEqual(['unknown-format 1:1']);
  });
});

describe('lists of stones', () => {
  test.each(['G8,H8,I8/A1,A3', 'Puzzle 4: g8h8i8 / a1a3', 'Black: g8 h8 i8\nWhite: a1 a3', '白：a1 a3 黑：g8 h8 i8'])(
    '%j is a position',
    (text) => {
      const { count, problems, game } = collectionOf(text);
      const setup = { black: [111, 112, 113], white: [210, 180], turn: 'white' };
      expect([count, problems, game(0).tree.notesAt(ROOT)]).toEqual([1, [], { setup }]);
    },
  );

  test.each([
    ['g8,h8/a1,a3\nh8,i8/a1', ['g8a1h8a3', 'h8a1i8']],
    ['g8,h8,i8,j8/a1', ['slash 1:12']],
    ['g8,hB,i8/a1,a3', ['not-a-point 1:4']],
    ['g8,h8/a1,h8', ['taken 1:10']],
    ['g8,h8/a1,a3 white to move', ['out-of-turn 1:13']],
  ])('%j', expectOutcome);
});

describe('our own formats', () => {
  const line = (fields) =>
    JSON.stringify({ version: 1, size: 20, rule: 'renju', black: 'a', white: 'b', moves: 't20h8i9', ...fields });

  test.each([
    [{ winner: 'black', fault: 'silent' }, 'B+T'],
    [{ winner: 'white', fault: 'illegal' }, 'W+F'],
    [{ winner: null }, '0'],
  ])('a game of a match keeps its details: %j', (fields, result) => {
    const record = collectionOf(line({ openingPlies: 2, milliseconds: [1], ...fields })).game(0);
    expect(record).toMatchObject({ size: 20, rule: 'renju', info: { black: 'a', white: 'b', result } });
    expect([lineOf(record), openingNodesOf(record).length]).toEqual(['t20h8i9', 2]);
  });

  test('a bad game of a match costs only itself', () => {
    const lines = [line({ version: 2 }), line({ size: 99 }), line({}), line({}).slice(0, 70)];
    expectOutcome(lines.join('\n'), ['t20h8i9', 'newer 1:1 game', 'bad-field 2:1 game', 'bad-json 4:1 game']);
  });

  test('a link keeps its rule, its size and its colours', () => {
    const record = collectionOf('See http://localhost/#/study?black=t20h8&white=a1&rule=renju&size=20').game(0);
    expect([record.size, record.rule, lineOf(record)]).toEqual([20, 'renju', 't20a1h8']);
  });
});

describe('Piskvork', () => {
  const psq = (...lines) => ['Piskvorky 15x15, 11:11, 0', ...lines].join('\r\n');

  test.each([
    [psq('8,8', '9, 7, 12', '-1', '1,Renju'), ['h8i9']],
    [psq('8,8,0', '-1', psq('1,1,0')), ['h8', 'a15']],
    [psq('8,8,0', '9,x,0', '1,1,0'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', 'oops', '1,1,0'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', '9,'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', '9.7.10', 'a.zip', 'b.zip', '-1'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', 'i9', '-1'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', 'p1', 'p2', '-1'), ['h8']],
    [psq('8,8,0', '0', '9,7,0'), ['h8', 'not-a-point 3:1 main-line']],
    [psq('8,8,0', '9,1'), ['h8i15', 'cut-short 3:1 main-line']],
    [`${psq()} 8,8,0 9,7,0`, ['unexpected 1:27']],
    [`8,8,0\n-1\n${psq('1,1,0')}`, ['a15', 'no-start 1:1 game']],
    [psq('8,8,0', '0,3,0'), ['h8', 'off-board 3:1 main-line']],
    ['Piskvorky 30x20, 0:0, 0\n1,1,0', ['bad-size 1:1']],
    ['8,8,0\n9,7,0\n', ['unknown-format 1:1']],
  ])('%j', expectOutcome);

  const FIVE = '8,8 1,1 9,8 1,3 10,8 1,5 11,8 1,7 12,8';
  const judged = (moves, opening, verdict) =>
    collectionOf(
      psq(...moves.split(' ').map((move, index) => `${move},${index < opening ? 0 : 9}`), 'a', 'b', '-1', verdict),
    );

  test.each([
    ['a five, by seat', FIVE, 3, '2,Renju', 'B+'],
    ['a five, by colour', FIVE, 3, '1,Renju', 'B+'],
    ['a foul', '7,8 1,1 8,8 1,3 9,7 1,5 9,6 1,7 9,8', 3, '1,Renju', 'W+'],
    ['no five after an even opening', '8,8 1,1 9,8', 2, '1,Freestyle20', 'B+'],
    ['no five after an odd one', '8,8 1,1 9,8 1,3', 3, '1,Freestyle20', undefined],
    ['a draw', '8,8 1,1 9,8 1,3', 3, '0,Renju', '0'],
  ])("the judge's verdict on %s", (_, moves, opening, verdict, result) => {
    const { game, problems } = judged(moves, opening, verdict);
    expect([game(0).info.result, openingNodesOf(game(0)).length, problems]).toEqual([result, opening, []]);
  });

  test('a game of Caro goes on past a five that is blocked at both ends', () => {
    const record = judged('4,8 3,8 5,8 9,8 6,8 4,2 7,8 5,2 8,8 6,2 1,15 7,2 15,15 8,2', 0, '2,Caro').game(0);
    expect([record.info.result, rulingOf(record)]).toEqual(['W+', { kind: 'unsupported', name: 'Caro' }]);
  });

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
  ['15\n15\n1\n7 7\n6 8\n', ['h8', 'unexpected 5:1 main-line']],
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

  test('the rule is exactly five, and the ratings follow their players', () => {
    const text = playOk('1. a1 a2 2. a3 black 3. b1').replace('\n\n', '\n[BlackElo "1500"]\n[WhiteElo "1600"]\n\n');
    const record = collectionOf(text).game(0);
    expect(writeRecord(record, 'sgf').text).toContain('PB[bo]PW[ada]BR[1600]WR[1500]RE[W+]EV[PlayOK]RU[Standard]');
    expect(openingNodesOf(record)).toHaveLength(3);
  });

  test.each(['1. h8 i9 2.', '1. h8 i9', '1. h8 i1'])('a game that stops at %s is cut, and has no winner', (moves) => {
    const { summary } = collectionOf(playOk(moves).replace(/ 1-0\s*$/, ''));
    expect([summary(0).damage.code, summary(0).info.result]).toEqual(['cut-short', undefined]);
  });

  test('two results that differ give none', () => {
    expect(collectionOf(playOk('1. h8 i9').replace('"1-0"', '"0-1"')).summary(0).info.result).toBeUndefined();
  });

  test('moves that have lost their tags are reported', () => {
    const game = '1. c3 c4 1-0\n';
    expectOutcome(game + playOk('1. h8 i9') + game, ['h8i9', 'no-start 1:4 game', 'no-start 10:4 game']);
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
    ['a damaged first tag', '<gam><move>h8</move></game>', ['no-start 8:6 game']],
    ['moves in no move tag', '<game><moves>h8 i9</moves></game>', ['unexpected 8:14 game']],
    ['a comment around it', `<!-- ${game('h8')} -->`, []],
  ])('a game with %s leaves the rest', (_, bad, problems) => {
    expectOutcome(database(game('a1'), bad, game('b2')), ['a1', 'b2', ...problems]);
  });

  test('entities are not expanded, and a bare ampersand is text', () => {
    const text = `<!DOCTYPE d [<!ENTITY a "b">]>${database('<game><move>h8</move><info>R&D &a; &lt;</info></game>')}`;
    expect(collectionOf(text).game(0).tree.notesAt(ROOT).comment).toBe('R&D &a; <');
  });

  test('a download that broke off is reported', () => {
    expectOutcome(database(game('a1')).split('\n</games>')[0], ['a1', 'cut-short 7:30 game']);
  });
});
