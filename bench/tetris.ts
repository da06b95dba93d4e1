// A bot plays Marathon from its top level in Chromium, by key events, and the browser's own trace times each frame.
//
//   npm run bench:tetris [-- --seconds 60]
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { TOP_LEVEL } from '../src/tetris/play/terms.ts';
import { termsOf } from '../src/tetris/testing/modern.ts';
import { playBot } from '../src/tetris/testing/modern-bot.ts';
import { USUAL_BINDINGS } from '../src/web/tetris/bindings.ts';
import { percentile, withApp } from './browser.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  /** Microseconds on the processor, without those in which the system ran something else. */
  readonly tdur?: number;
}

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '60' } } });
const FRAME_US = 1e6 / 60;
const SEED = 7;
const PIECE_MS = 300;
/** The game's own code: key handlers, timers and frame callbacks, with all that they set off. */
const SCRIPT = ['TimerFire', 'FireAnimationFrame'];

/** What the page's main thread did meanwhile. */
async function traced(page: Page, during: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'toplevel'] });
  await page.evaluate('console.timeStamp()');
  await during();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'TimeStamp');
  return events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
}

function report(what: string, events: readonly TraceEvent[]): void {
  const frames = new Map<number, number>();
  for (const { ts, tdur = 0 } of events) frames.set(Math.floor(ts / FRAME_US), (frames.get(Math.floor(ts / FRAME_US)) ?? 0) + tdur);
  const [median, high] = [0.5, 0.99].map((share) => percentile([...frames.values()], share));
  const share = `${((100 * high) / FRAME_US).toFixed(0)}% of a frame`;
  console.log(`${what}, in ${frames.size} frames: median ${(median / 1000).toFixed(2)} ms, 99th percentile ${(high / 1000).toFixed(2)} ms (${share})`);
}

await withApp(`/tetris?mode=marathon&seed=${SEED}`, async (page) => {
  await page.getByLabel('First level').selectOption(String(TOP_LEVEL));
  await page.locator('.stage-well').click({ position: { x: 1, y: 1 } });
  const { pieces } = playBot(termsOf({ seed: SEED, level: TOP_LEVEL }), () => false, PIECE_MS);
  const codes = pieces.map((taps: (keyof typeof USUAL_BINDINGS)[]) => taps.map((tap) => USUAL_BINDINGS[tap][0]));
  // A piece is steered in the instant that the one before is dropped, so those frames carry all of its keys.
  await page.evaluate(`{
    const plan = ${JSON.stringify(codes)};
    const tap = (code) => ['keydown', 'keyup'].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
    plan[0].slice(0, -1).forEach(tap);
    window.bot = setInterval(() => [plan.shift().at(-1), ...plan[0].slice(0, -1)].forEach(tap), ${PIECE_MS});
  }`);
  await page.waitForTimeout(5000);

  const playing = await traced(page, () => page.waitForTimeout(1000 * Number(values.seconds)));
  await page.evaluate('clearInterval(bot)');
  await page.keyboard.press('p');
  if ((await page.locator('.stage').getAttribute('data-phase')) !== 'paused') throw new Error('The bot lost its game.');
  report('the game’s own work', playing.filter(({ name }) => SCRIPT.includes(name)));
  report('the whole main thread', playing.filter(({ name }) => name === 'ThreadControllerImpl::RunTask'));

  await page.waitForTimeout(3000);
  const paused = await traced(page, () => page.waitForTimeout(5000));
  const count = (name: string): number => paused.filter((event) => event.name === name).length;
  console.log(`paused for 5 s: ${count('FireAnimationFrame')} frames, ${count('Paint')} paints, ${count('TimerFire')} timers`);
});
