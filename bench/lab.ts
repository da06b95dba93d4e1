// Plays in the lab with every panel open, and reports each minute's pace, frames and memory.
//
//   npm run bench:lab [-- --minutes 10]
import { parseArgs } from 'node:util';
import { memoryOf, percentile, withApp } from './browser.ts';

const KEYS = ['Enter', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowDown'];
const { values } = parseArgs({ options: { minutes: { type: 'string', default: '10' } } });

await withApp('/lab', async (page) => {
  await page.locator('.tool-rack').waitFor();
  for (const tool of await page.locator('.tool-rack > button').all()) await tool.click();
  await page.getByLabel('The game ends').waitFor();
  await page.locator('.tool-experiments').scrollIntoViewIfNeeded();
  await page.evaluate(`
    window.gaps = [];
    const onFrame = (last) => requestAnimationFrame((now) => (gaps.push(now - last), onFrame(now)));
    onFrame(performance.now());
  `);
  const timer = page.locator('.time-now');
  const simulatedMs = async (): Promise<number> => 1000 * Number((await timer.innerText()).replace(/[^\d.]/g, ''));

  for (let minute = 1; minute <= Number(values.minutes); minute++) {
    await page.evaluate('gaps = []');
    const [first, started] = [await simulatedMs(), performance.now()];
    for (let press = 0; performance.now() - started < 60_000; press++) {
      await page.keyboard.press(KEYS[press % KEYS.length], { delay: 60 });
      await page.waitForTimeout(140);
    }
    const share = ((await simulatedMs()) - first) / (performance.now() - started);
    const gaps = await page.evaluate<number[]>('gaps');
    console.log(
      `minute ${minute}: ${(100 * share).toFixed(1)}% of real time; ${Math.round(gaps.length / 60)} frames a second, ` +
        `99% within ${percentile(gaps, 0.99).toFixed(0)} ms; ${await memoryOf(page)} MB`,
    );
  }
});
