import { faultsOfLayout } from '../testing/tetris-layout.ts';
import { expect, test } from './testing/fixtures.ts';

test('Tetris pauses when the screen is turned or its menu opens, and fits either way up', async ({ ada, gateway }) => {
  const inPhase = (phase) => expect.poll(ada.css(`.stage[data-phase="${phase}"]`).count).toBe(1);
  const fits = () => expect.poll(() => ada.run(faultsOfLayout)).toEqual([]);
  await ada.open(gateway.local);
  await ada.run(() => {
    localStorage['stonefall.tetris.bests'] = JSON.stringify({ version: 1, data: { marathon: { result: 1_234_567 } } });
  });
  await ada.resize({ width: 480, height: 740 });
  await ada.run(() => location.assign('#/tetris'));
  await inPhase('ready');
  await fits();
  await ada.press('Space');
  await inPhase('playing');
  await ada.resize({ width: 740, height: 280 });
  await inPhase('paused');
  await fits();
  await ada.press('r');
  await inPhase('ready');
  await fits();
  await ada.press('Space');
  await inPhase('playing');
  await ada.button('Tetris').click();
  await inPhase('paused');
});
