import { expect, it } from 'vitest';
import { Workshop } from '../../rtl/testing/workshop.ts';
import { FRAME_CLOCKS, playBack } from '../testing/playback.ts';
import { scriptGame } from '../testing/scripted-game.ts';
import { verilate } from '../testing/verilator.ts';

it('Verilator draws the same frames with the real timers', () => {
  const game = scriptGame({}, 8, 2 * FRAME_CLOCKS);
  using workshop = new Workshop();
  const { frames } = playBack(game);
  expect(verilate(workshop, game)().frames).toEqual(frames);
  expect(new Set(frames).size).toBeGreaterThan(300);
});
