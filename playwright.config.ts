import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/chromium.ts';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // By default it takes half the cores, which on a small machine is one.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: process.env.CI === 'true',
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  webServer: {
    command: 'node dist/node/cli/main.js serve --port 0 --no-open --data test-results/data',
    // Playwright hands the named group to its workers as STONEFALL_URL.
    wait: { stdout: /(?<stonefall_url>http:\/\/[\d.]+:\d+\/)/ },
  },
  use: { baseURL: process.env.STONEFALL_URL },
  projects: [
    {
      name: 'chromium',
      testIgnore: 'e2e/browsers/**',
      use: {
        locale: 'en-GB',
        // Each new context would fetch the whole app.
        serviceWorkers: 'block',
        screenshot: 'only-on-failure',
        // A name other than localhost makes an insecure context, as a friend on the local network gets.
        launchOptions: chromiumOptions('--host-resolver-rules=MAP stonefall.test 127.0.0.1'),
      },
    },
    ...(['firefox', 'webkit'] as const).map((name) => ({
      name,
      testDir: 'e2e/browsers',
      // Each test starts a browser or two.
      timeout: 180_000,
      expect: { timeout: 30_000 },
      use: { browserName: name },
    })),
  ],
});
