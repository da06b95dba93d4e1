import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, test } from './testing/fixtures.ts';
import { button } from './testing/page.ts';

test.use({ serviceWorkers: 'allow' });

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

    isUp = false;
    await page.reload();
    await page.getByRole('link', { name: 'Play now' }).click();
    await button(page, 'h8').click();
    await expect(stones).toHaveCount(2);

    for (const [name, from, to] of [
      ['index.html', '<body>', '<body data-release="next">'],
      ['sw.js', /$/, '\n// next'],
    ]) {
      const path = join(root, 'games', name);
      writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
    }
    isUp = true;
    await page.evaluate(() =>
      navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => undefined),
    );
    await button(page, 'a1').click();
    await expect(stones).toHaveCount(4);
    await expect(page.locator('body')).not.toHaveAttribute('data-release');
    await page.reload();
    await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
    await expect(stones).toHaveCount(4);
  } finally {
    server.close();
  }
});
