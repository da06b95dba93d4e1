import { expect, test } from 'vitest';
import { replay } from '../../src/gomoku/rules/index.ts';
import { Workshop } from '../../src/rtl/testing/workshop.ts';
import { playThroughCrashes } from './crashes.ts';
import { LONG_GAME } from './moves.ts';

test('the long game is legal to its last stone', () => {
  expect(replay({ size: 15, rule: 'freestyle', moves: LONG_GAME }).value.outcome).toEqual({ kind: 'draw' });
});

test('no acknowledged move is lost, or played twice, through five kills of the server', async () => {
  using workshop = new Workshop();
  const { acknowledged, inFlight, faults } = await playThroughCrashes(workshop.path, 10, 5);
  expect(faults).toEqual([]);
  expect(acknowledged).toBeGreaterThanOrEqual(120);
  expect(inFlight).toBeGreaterThanOrEqual(5);
});
