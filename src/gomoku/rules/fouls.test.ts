import { expect, test } from 'vitest';
import { foulAt, fouls } from './fouls.ts';
import { draw, renjuCases } from './testing/positions.ts';

test('finds exactly the forbidden points of 600 reference positions', () => {
  const cases = renjuCases();
  expect(cases).toHaveLength(600);
  for (const { position, forbidden } of cases) expect([...fouls(position.board).keys()]).toEqual(forbidden);
});

test.each([
  ['six in a row', 'XXX*XX', 'overline'],
  ['exactly five', 'XX*XX', undefined],
  ['a five that crosses an overline', 'XXX*XX ...X ...X ...X ...X', undefined],
  ['two fours that cross', 'XXX* ...X ...X ...X', 'double-four'],
  ['two fours on a line, three stones shared', 'X.X*X.X', 'double-four'],
  ['two fours on a line, two stones shared', 'XX.*X.XX', 'double-four'],
  ['two fours on a line, one stone shared', 'XXX.*.XXX', 'double-four'],
  ['a straight four', '.XX*X.', undefined],
  ['a four and a three', '. . XXX* ...X ...X', undefined],
  ['two threes', '. . ..XX* ....X ....X', 'double-three'],
  ['two split threes', '. . ..XX.* . .....X .....X', 'double-three'],
  ['a three that white has closed', '. . .OXX* ....X ....X', undefined],
  ['a three that the edge has closed', '. . XX* ..X ..X', undefined],
  ['a three that could only grow into an overline', '. . X..XX*..X .....X .....X', undefined],
])('%s', (_, picture, foul) => {
  const { board, marks } = draw(picture);
  expect(foulAt(board, marks[0])).toBe(foul);
});
