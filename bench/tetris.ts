// A bot plays Marathon from its top level in Chromium, by key events, and each frame is timed.
//
//   npm run bench:tetris [-- --seconds 60]
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { TOP_LEVEL, USUAL_HANDLING } from '../src/tetris/play/terms.ts';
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
const FRAME_MS = 1000 / 60;
const SEED = 7;
const PIECE_MS = 300;

/** What the page's main thread did meanwhile. */
async function traced(page: Page, category: string, ms: number): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: [category, 'blink.user_timing'] });
  await page.evaluate('performance.mark("here")');
  await page.waitForTimeout(ms);
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'here');
  return events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
}

/** Each piece of work is its start and its length, in milliseconds. */
function report(what: string, work: readonly (readonly [number, number])[]): void {
  const frames = new Map<number, number>();
  for (const [start, ms] of work)
    frames.set(Math.floor(start / FRAME_MS), (frames.get(Math.floor(start / FRAME_MS)) ?? 0) + ms);
  const [median, high] = [0.5, 0.99].map((share) => percentile([...frames.values()], share));
  const share = `${((100 * high) / FRAME_MS).toFixed(0)}% of a frame`;
  console.log(
    `${what}, in ${frames.size} frames: median ${median.toFixed(2)} ms, 99th percentile ${high.toFixed(2)} ms (${share})`,
  );
}

await withApp(`/tetris?mode=marathon&seed=${SEED}`, async (page) => {
  await page.getByLabel('First level').selectOption(String(TOP_LEVEL));
  await page.locator('.stage-well').click({ position: { x: 1, y: 1 } });
  const { pieces } = playBot(
    { mode: 'marathon', seed: SEED, level: TOP_LEVEL, speed: 0, handling: USUAL_HANDLING },
    () => false,
    PIECE_MS,
  );
  const codes = pieces.map((taps) => taps.map((tap) => USUAL_BINDINGS[tap][0]));
  // A piece is steered in the instant that the one before is dropped, so those frames carry all of its keys.
  await page.evaluate(`{
    const plan = ${JSON.stringify(codes)};
    window.work = [];
    const since = (start) => work.push([start, performance.now() - start]);
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => {
      let start;
      request((time) => ((start = performance.now()), draw(time)));
      // The next callback comes after whatever the first one has queued, such as a redraw of the text.
      return request(() => since(start));
    };
    const tap = (code) => {
      const events = ['keydown', 'keyup'].map((type) => new KeyboardEvent(type, { code }));
      const start = performance.now();
      events.forEach((event) => dispatchEvent(event));
      since(start);
    };
    plan[0].slice(0, -1).forEach(tap);
    window.bot = setInterval(() => [plan.shift().at(-1), ...plan[0].slice(0, -1)].forEach(tap), ${PIECE_MS});
  }`);
  await page.waitForTimeout(5000);

  await page.evaluate('work = []');
  await page.waitForTimeout(1000 * Number(values.seconds));
  report('the game’s own work', await page.evaluate('work'));
  const tasks = (await traced(page, 'toplevel', 20_000)).filter(({ name }) => name === 'ThreadControllerImpl::RunTask');
  report(
    'the whole main thread',
    tasks.map(({ ts, tdur = 0 }) => [ts / 1000, tdur / 1000]),
  );
  await page.evaluate('clearInterval(bot)');
  await page.keyboard.press('p');
  if ((await page.locator('.stage').getAttribute('data-phase')) !== 'paused') throw new Error('The bot lost its game.');

  await page.waitForTimeout(3000);
  const paused = await traced(page, 'devtools.timeline', 5000);
  const count = (name: string): number => paused.filter((event) => event.name === name).length;
  console.log(
    `paused for 5 s: ${count('FireAnimationFrame')} frames, ${count('Paint')} paints, ${count('TimerFire')} timers`,
  );
});
