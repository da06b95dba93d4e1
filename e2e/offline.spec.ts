import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, test } from './testing/fixtures.ts';
import { button } from './testing/page.ts';

test.use({ serviceWorkers: 'allow' });

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));

/** It has another index, and lacks one of the scripts, whose path is returned. */
function makeNextRelease(folder) {
  const dropped = `assets/${readdirSync(join(folder, 'assets')).find((name) => name.startsWith('worker-'))}`;
  renameSync(join(folder, dropped), join(folder, 'assets/next.js'));
  edit(join(folder, 'index.html'), '<body>', '<body data-release="next">');
  edit(join(folder, 'sw.js'), dropped, 'assets/next.js');
  edit(join(folder, 'sw.js'), /index\.html\W+revision\W+/, '$&next');
  return dropped;
}

test('under a sub-path it can be installed, works offline after one visit, and updates without losing a game', async ({
  page,
  context,
}, info) => {
  const root = info.outputPath('site');
  cpSync('dist/web', join(root, 'games'), { recursive: true });
  const serve = sirv(root, { dev: true });
  let isUp = true;
  const server = createServer((request, response) => (isUp ? serve(request, response) : request.socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const app = `http://127.0.0.1:${server.address().port}/games/`;
  const stones = page.locator('.board-stone');
  try {
    await page.goto(app);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
    expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

    isUp = false;
    await page.getByRole('link', { name: 'Play now' }).click();
    await button(page, 'h8').click();
    await expect(stones).toHaveCount(2);
    await page.reload();
    await expect(stones).toHaveCount(2);

    const dropped = makeNextRelease(join(root, 'games'));
    const isCached = () => page.evaluate(async (path) => !!(await caches.match(path, { ignoreSearch: true })), dropped);
    isUp = true;
    await page.evaluate(async () => {
      const takenOver = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
      await (await navigator.serviceWorker.ready).update();
      await takenOver;
    });
    isUp = false;
    await button(page, 'a1').click();
    await expect(stones).toHaveCount(4);
    await expect(page.locator('body')).not.toHaveAttribute('data-release');

    const other = await context.newPage();
    await other.goto(`${app}#/gomoku`);
    await expect(other.locator('body')).toHaveAttribute('data-release', 'next');
    await expect(other.locator('.board-stone')).toHaveCount(4);
    expect(await page.evaluate(async (path) => (await fetch(path)).status, dropped)).toBe(200);

    await other.close();
    await expect(async () => {
      await page.reload();
      await expect(stones).toHaveCount(4);
      expect(await isCached()).toBe(false);
    }).toPass();

    // The network goes first, so a page is new even before its service worker is.
    edit(join(root, 'games/index.html'), '"next"', '"latest"');
    isUp = true;
    await page.reload();
    await expect(page.locator('body')).toHaveAttribute('data-release', 'latest');
    await expect(stones).toHaveCount(4);
  } finally {
    server.close();
  }
});
