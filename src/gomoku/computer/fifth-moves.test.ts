import { expect, test } from 'vitest';
import { positionOf } from '../rules/testing/positions.ts';
import { renjuOpenings } from './fifth-moves.ts';

test('renju has 26 openings', () => {
  expect(renjuOpenings(positionOf('', 'renju'))).toHaveLength(26);
});
