import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.ts';
import { ServerProcess } from './server/process.ts';

/** Opens a route of the built app in Chromium, from a server on loopback, and closes both afterward. */
export async function withApp(route: string, use: (page: Page) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'stonefall-'));
  const server = await ServerProcess.start(folder);
  const browser = await chromium.launch(chromiumOptions('--enable-blink-features=ForceEagerMeasureMemory'));
  try {
    console.log(`Chromium ${browser.version()}`);
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      locale: 'en-GB',
      serviceWorkers: 'block',
    });
    await page.goto(`${server.base}#${route}`);
    await use(page);
  } finally {
    await browser.close();
    await server.kill();
    rmSync(folder, { recursive: true });
  }
}

/** What the page and its workers hold after a collection, in MB. */
export function memoryOf(page: Page): Promise<number> {
  return page.evaluate('performance.measureUserAgentSpecificMemory().then(({ bytes }) => Math.round(bytes / 1e6))');
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
}
