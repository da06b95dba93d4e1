import type { LaunchOptions } from '@playwright/test';
import { CHROMIUM, locate } from './system-tools.ts';

const DISABLED_FEATURES = [
  // Every window would load the address bar's own pages, which takes longer than most tests.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's, from which these are needed.
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
];

/** The system's own browser, kept off the network. */
export function chromiumOptions(...args: string[]): LaunchOptions {
  return {
    executablePath: locate(CHROMIUM),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      // With no graphics card, emulating one is far slower than drawing plainly.
      '--disable-gpu',
      `--disable-features=${DISABLED_FEATURES}`,
      ...args,
    ],
  };
}
