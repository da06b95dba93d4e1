import { describe, expect, it } from 'vitest';
import { linesOf, pieceOf } from '../testing/drawing.ts';
import { matrixOf, play, startClassic } from './classic.ts';
import { ORIENTATIONS } from './shapes.ts';

const drawG = () => 6;
const position = (piece, lines, rest = {}) => ({ ...startClassic(0, 3), matrix: matrixOf(...lines), piece, ...rest });

it('has the 19 shapes of the coursework', () => {
  const table = ORIENTATIONS.flat().map(({ name, cells }) => `${name} ${cells.map((cell) => `(${cell})`).join(' ')}`);
  expect(table).toEqual([
    'A_1 (0,0) (0,1) (1,0) (1,1)',
    'B_1 (-1,0) (0,0) (1,0) (1,1)',
    'B_2 (-1,1) (0,-1) (0,0) (0,1)',
    'B_3 (-1,-1) (-1,0) (0,0) (1,0)',
    'B_4 (0,-1) (0,0) (0,1) (1,-1)',
    'C_1 (-1,0) (0,0) (1,-1) (1,0)',
    'C_2 (0,-1) (0,0) (0,1) (1,1)',
    'C_3 (-1,0) (-1,1) (0,0) (1,0)',
    'C_4 (-1,-1) (0,-1) (0,0) (0,1)',
    'D_1 (-1,0) (0,0) (1,0) (2,0)',
    'D_2 (0,-1) (0,0) (0,1) (0,2)',
    'E_1 (-1,0) (0,-1) (0,0) (0,1)',
    'E_2 (-1,0) (0,-1) (0,0) (1,0)',
    'E_3 (0,-1) (0,0) (0,1) (1,0)',
    'E_4 (-1,0) (0,0) (0,1) (1,0)',
    'F_1 (-1,1) (0,0) (0,1) (1,0)',
    'F_2 (-1,-1) (-1,0) (0,0) (0,1)',
    'G_1 (-1,0) (0,0) (0,1) (1,1)',
    'G_2 (-1,0) (-1,1) (0,-1) (0,0)',
  ]);
});

it('spawns at row 1, column 5, in the first orientation', () => {
  expect(startClassic(4, 2)).toMatchObject({ piece: pieceOf('E_1', 1, 5), next: 2, score: 0, rowCount: 0 });
});

describe('a move', () => {
  it.each([
    ['left', pieceOf('B_1', 5, 1), pieceOf('B_1', 5, 0)],
    ['right', pieceOf('D_2', 5, 6), pieceOf('D_2', 5, 7)],
    ['down', pieceOf('D_1', 20, 0), pieceOf('D_1', 21, 0)],
    ['rotate', pieceOf('C_4', 5, 5), pieceOf('C_1', 5, 5)],
    ['rotate', pieceOf('A_1', 5, 5), pieceOf('A_1', 5, 5)],
  ])('%s fits', (move, before, after) => {
    expect(play(position(before, []), move, drawG).piece).toEqual(after);
  });

  it.each([
    ['left', 'the wall', pieceOf('B_1', 5, 0)],
    ['right', 'the wall', pieceOf('D_2', 5, 7)],
    ['rotate', 'the wall, with no kick', pieceOf('D_1', 5, 0)],
    ['rotate', 'the floor', pieceOf('D_2', 22, 5)],
    ['left', 'a settled cell', pieceOf('A_1', 22, 1)],
  ])('%s is stopped by %s', (move, _, piece) => {
    const game = position(piece, ['A.........']);
    expect(play(game, move, drawG)).toBe(game);
  });
});

describe('a piece that cannot fall', () => {
  const FULL = 'AAAAAAAAA.';
  const GAP = '.BBBBBBBB.';

  it.each([
    [[GAP, GAP, GAP, GAP], 0, ['.BBBBBBBBD', '.BBBBBBBBD', '.BBBBBBBBD', '.BBBBBBBBD']],
    [[FULL], 100, ['.........D', '.........D', '.........D']],
    [['C.........', FULL, GAP, FULL, GAP], 300, ['C.........', '.BBBBBBBBD', '.BBBBBBBBD']],
    [[FULL, FULL, GAP, FULL], 500, ['.BBBBBBBBD']],
    [[FULL, FULL, FULL, FULL], 800, []],
  ])('locks, and clears the full rows %#', (lines, score, left) => {
    const after = play(position(pieceOf('D_1', 21, 9), lines), 'down', drawG);
    expect(linesOf(after.matrix)).toEqual(left);
    expect(after).toMatchObject({ score, piece: pieceOf('D_1', 1, 5), next: 6 });
  });

  it('ends the game if it reaches row 3, and not if it stops at row 4', () => {
    const tower = (height) => position(pieceOf('A_1', 22 - height, 0), Array(height).fill('A.........'));
    expect(play(tower(18), 'down', drawG).piece).not.toBeNull();
    expect(play(tower(19), 'down', drawG).piece).toBeNull();
  });

  it('cannot take the counts past their limits', () => {
    const game = position(pieceOf('D_1', 21, 9), [FULL, FULL], { score: 999_700, rowCount: 9998 });
    expect(play(game, 'down', drawG)).toMatchObject({ score: 999_900, rowCount: 9999 });
  });
});
