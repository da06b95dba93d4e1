import { describe, expect, it } from 'vitest';
import { drawingOf, drawn, linesIn } from '../../testing/modern.ts';
import { turned } from './field.ts';
import { fewestPresses } from './finesse.ts';
import { cellsOf, LETTERS, spawned } from './pieces.ts';
import { gravityAt, NO_STREAK, scoreLock } from './scoring.ts';

const pieceOf = (letter, rest) => ({ ...spawned(LETTERS.indexOf(letter)), ...rest });

it.each([
  ['I', '.......... ...IIII...'],
  ['O', '....OO.... ....OO....'],
  ['T', '....T..... ...TTT....'],
  ['S', '....SS.... ...SS.....'],
  ['Z', '...ZZ..... ....ZZ....'],
  ['J', '...J...... ...JJJ....'],
  ['L', '.....L.... ...LLL....'],
])('%s spawns in rows 21 and 20', (letter, drawing) => {
  expect(drawingOf([], cellsOf(pieceOf(letter)), letter, 22).slice(0, 2)).toEqual(linesIn(drawing));
});

it.each([
  ['I', '.... IIII .... ....', '..I. ..I. ..I. ..I.', '.... .... IIII ....', '.I.. .I.. .I.. .I..'],
  ['O', '.OO. .OO. .... ....', '.OO. .OO. .... ....', '.OO. .OO. .... ....', '.OO. .OO. .... ....'],
  ['T', '.T.. TTT. .... ....', '.T.. .TT. .T.. ....', '.... TTT. .T.. ....', '.T.. TT.. .T.. ....'],
  ['S', '.SS. SS.. .... ....', '.S.. .SS. ..S. ....', '.... .SS. SS.. ....', 'S... SS.. .S.. ....'],
  ['L', '..L. LLL. .... ....', '.L.. .L.. .LL. ....', '.... LLL. L... ....', 'LL.. .L.. .L.. ....'],
])('%s turns through 0, R, 2 and L in its box', (letter, ...boxes) => {
  const boxOf = (facing) =>
    drawingOf([], cellsOf(pieceOf(letter, { facing, x: 1, y: 2 })), letter, 4).map((line) => line.slice(0, 4));
  expect([0, 1, 2, 3].map(boxOf)).toEqual(boxes.map(linesIn));
});

describe.each([
  ['0R', '-1,0 -1,1 0,-2 -1,-2', '-2,0 1,0 -2,-1 1,2'],
  ['R0', '1,0 1,-1 0,2 1,2', '2,0 -1,0 2,1 -1,-2'],
  ['R2', '1,0 1,-1 0,2 1,2', '-1,0 2,0 -1,2 2,-1'],
  ['2R', '-1,0 -1,1 0,-2 -1,-2', '1,0 -2,0 1,-2 -2,1'],
  ['2L', '1,0 1,1 0,-2 1,-2', '2,0 -1,0 2,1 -1,-2'],
  ['L2', '-1,0 -1,-1 0,2 -1,2', '-2,0 1,0 -2,-1 1,2'],
  ['L0', '-1,0 -1,-1 0,2 -1,2', '1,0 -2,0 1,-2 -2,1'],
  ['0L', '1,0 1,1 0,-2 1,-2', '-1,0 2,0 -1,2 2,-1'],
])('the turn %s', (name, kicks, kicksOfI) => {
  const [from, to] = [...name].map((state) => '0R2L'.indexOf(state));

  it.each([...'JLSTZI'])('of %s takes the first of its five tests that fits', (letter) => {
    const offsets = ['0,0', ...(letter === 'I' ? kicksOfI : kicks).split(' ')].map((pair) =>
      pair.split(',').map(Number),
    );
    const tests = offsets.map(([dx, dy]) => pieceOf(letter, { facing: to, x: 4 + dx, y: 5 + dy }));
    // A solid well, with room carved for some of the tests alone.
    const outcomeWith = (open) => {
      const { field } = drawn(drawingOf([], open.flatMap(cellsOf), 'x', 12).join(' ').replaceAll('.', '#'));
      return turned(field, pieceOf(letter, { facing: from, y: 5 }), (to - from + 4) % 4)?.piece;
    };
    for (const [index, test] of tests.entries()) {
      expect(outcomeWith([test])).toEqual(test);
      const earlier = tests.slice(0, index + 1);
      for (const later of tests.slice(index + 1)) expect(earlier).toContainEqual(outcomeWith([test, later]));
    }
    expect(outcomeWith([])).toBeUndefined();
  });
});

it.each([
  {
    what: 'a T turned into its slot is a T-spin',
    before: '...#T..... ###TT.#### ####T#####',
    turn: 3,
    after: '...#...... ###TTT#### ####T#####',
    spin: 'full',
  },
  {
    what: 'with a corner open beside its point it is a mini, and the wall counts',
    before: '.......... .T........ TTT....... .#########',
    turn: 1,
    after: '.......... T......... TT........ T#########',
    spin: 'mini',
  },
  {
    what: 'the last kick drops it into a triple',
    before: '##T....... #TTT...... #.######## #..####### #.########',
    turn: 1,
    after: '##........ #......... #T######## #TT####### #T########',
    spin: 'full',
  },
  {
    what: 'the last kick makes a mini full',
    before: '##T....... #TTT...... #.######## #..####### #..#######',
    turn: 1,
    after: '##........ #......... #T######## #TT####### #T.#######',
    spin: 'full',
  },
  {
    what: 'two corners are no spin',
    before: '....T..... ...TT..... ####T#####',
    turn: 3,
    after: '.......... ...TTT.... ####T#####',
    spin: 'none',
  },
  {
    what: 'a half turn steps off the floor',
    before: '....T..... ...TTT....',
    turn: 2,
    after: '...TTT.... ....T.....',
    spin: 'none',
  },
])('$what', ({ before, turn, after, spin }) => {
  const { field, piece } = drawn(before);
  const result = turned(field, piece, turn);
  expect([drawingOf(field, cellsOf(result.piece), 'T', linesIn(after).length), result.spin]).toEqual([
    linesIn(after),
    spin,
  ]);
});

describe('the score', () => {
  const pointsOf = (locks, level = 1) => {
    let streak = NO_STREAK;
    return locks.map(([lines, spin = 'none', isPerfect = false]) => {
      const scored = scoreLock(streak, level, { lines, spin, isPerfect });
      streak = scored.streak;
      return scored.clear.points;
    });
  };

  it.each([
    ['none', false, [0, 100, 300, 500, 800]],
    ['mini', false, [100, 200, 400]],
    ['full', false, [400, 800, 1200, 1600]],
    ['none', true, [0, 900, 1500, 2300, 2800]],
  ])('with spin %s and perfect clear %s is %j, times the level', (spin, isPerfect, points) => {
    expect(points.flatMap((_, lines) => pointsOf([[lines, spin, isPerfect]], 3))).toEqual(
      points.map((each) => 3 * each),
    );
  });

  it.each([
    ['difficult clears chain', [[4], [0], [2, 'full'], [0], [1, 'mini']], [800, 0, 1800, 0, 300]],
    ['a plain clear ends the chain', [[4], [0], [1], [0], [4]], [800, 0, 100, 0, 800]],
    ['a T-spin with no lines neither starts nor ends one', [[0, 'full'], [4], [0, 'full'], [4]], [400, 800, 400, 1200]],
    ['a combo grows until a lock clears nothing', [[1], [1], [2], [0], [1]], [100, 150, 400, 0, 100]],
    ['a back-to-back perfect Tetris adds 3200', [[4], [0], [4, 'none', true]], [800, 0, 4400]],
  ])('%s', (_, locks, points) => {
    expect(pointsOf(locks)).toEqual(points);
  });
});

it('gravity follows the curve, up to 20 rows a frame from level 19', () => {
  const table = [1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7];
  expect(table.map((_, index) => Math.round(gravityAt(index + 1)))).toEqual(table);
  expect([18, 19, 30].map((level) => 1000 / 60 / gravityAt(level) > 19.999)).toEqual([false, true, true]);
});

it.each([
  ['...TTT....', 0, '....T.....'],
  ['TTT.......', 1, '.T........'],
  ['.TTT......', 2, '..T.......'],
  ['.......OO.', 2, '.......OO.'],
  ['IIII......', 1, '..........'],
])('%s takes %i presses at the fewest', (bottom, presses, top) => {
  expect(fewestPresses(drawn(`${top} ${bottom}`).piece)).toBe(presses);
});
