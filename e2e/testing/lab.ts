import { decode } from 'fast-png';
import { expect } from './fixtures.ts';
import { button } from './page.ts';

export const litState = (page, name) => page.locator(`[data-state="${name}"][data-lit="true"]`);

/** What is on the monitor, as RGBA. */
export async function picture(page) {
  const address = await page.locator('.lab-monitor canvas').evaluate((canvas) => canvas.toDataURL());
  return decode(Buffer.from(address.split(',')[1], 'base64')).data;
}

export const settled = (page) => expect(page.locator('.lab')).toHaveAttribute('aria-busy', 'false');

/** Clicks buttons in turn, waiting for the outcome of each. */
export async function click(page, ...names) {
  for (const name of names) {
    await button(page, name).click();
    await settled(page);
  }
}

export async function choose(page, label) {
  await page.getByLabel(label, { exact: true }).click();
  await settled(page);
}

export async function openLab(page, ...tools) {
  await page.goto('/#/lab');
  await expect(page.locator('.lab-monitor')).toHaveAttribute('data-on', 'true');
  await click(page, ...tools);
}

export async function clocks(page) {
  return Number((await page.getByRole('timer').innerText()).replace(/\D/g, ''));
}
