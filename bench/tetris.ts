// Plays Marathon at its top speed in Chromium, by key events, and times the main thread's work for each frame.
//
//   npm run bench:tetris [-- --seconds 40]
import { parseArgs } from 'node:util';
import type { Page } from '@playwright/test';
import { percentile, withApp } from './browser.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  /** Microseconds on the processor, without those in which the system ran something else. */
  readonly tdur?: number;
}

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '40' } } });
const FRAME_US = 1e6 / 60;
/** Each piece goes to its own part of the well, so that games last and rows clear. */
const MOVES = [
  ['ArrowLeft', 220],
  ['KeyX', 20],
  ['ArrowRight', 220],
  ['KeyC', 20],
  ['KeyZ', 20],
  ['ArrowLeft', 30],
  ['ArrowRight', 30],
] as const;

/** The tasks of the page's main thread, from the browser's own trace. */
async function traced(page: Page, during: () => Promise<void>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await page.evaluate('console.timeStamp()');
  await during();
  const events: TraceEvent[] = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'TimeStamp');
  return events.filter(({ pid, tid }) => pid === main?.pid && tid === main.tid);
}

await withApp('/tetris?mode=marathon', async (page) => {
  await page.getByLabel('First level').selectOption('15');
  const play = async (seconds: number): Promise<void> => {
    for (let move = 0, end = Date.now() + 1000 * seconds; Date.now() < end; move++) {
      const [key, delay] = MOVES[move % MOVES.length];
      await page.keyboard.press(key, { delay });
      if (delay > 25) await page.keyboard.press('Space');
      // Before the stack reaches the top, since a game that is over has no frames.
      if (move % 18 === 17) await page.keyboard.press('r');
    }
  };
  await play(3);

  const tasks = (await traced(page, () => play(Number(values.seconds)))).filter(({ name }) => name === 'RunTask');
  const frames = new Map<number, number>();
  for (const { ts, tdur = 0 } of tasks)
    frames.set(Math.floor(ts / FRAME_US), (frames.get(Math.floor(ts / FRAME_US)) ?? 0) + tdur / 1000);
  const work = [...frames.values()];
  const [median, high] = [0.5, 0.99].map((share) => percentile(work, share));
  console.log(
    `${work.length} frames: median ${median.toFixed(2)} ms, 99th percentile ${high.toFixed(2)} ms, which is ${((100_000 * high) / FRAME_US).toFixed(0)}% of a frame`,
  );

  for (const key of ['r', 'ArrowLeft', 'p']) await page.keyboard.press(key);
  await page.waitForTimeout(3000);
  const paused = await traced(page, () => page.waitForTimeout(5000));
  const count = (name: string): number => paused.filter((event) => event.name === name).length;
  console.log(
    `paused for 5 s: ${count('FireAnimationFrame')} frames, ${count('Paint')} paints, ${count('TimerFire')} timers`,
  );
});
