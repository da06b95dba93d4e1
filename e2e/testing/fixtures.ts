import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Returns a list that gathers page errors, console errors and breaches of the content security policy. */
export async function gatherFaults(context) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => {
      console.error(`Policy ${event.violatedDirective} refused ${event.blockedURI}`);
    });
  });
  return faults;
}

/** Chromium agrees only for a site that is much used, and the warning would be on every page of every test. */
export function grantPersistence(context) {
  return context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = navigator.storage.persisted = async () => true;
  });
}

/** Playwright's `test`, failing also on any such fault. */
export const test = base.extend({
  grantsPersistence: [true, { option: true }],
  context: async ({ context, grantsPersistence }, use) => {
    const faults = await gatherFaults(context);
    if (grantsPersistence) await grantPersistence(context);
    await use(context);
    expect(faults).toEqual([]);
  },
});

export async function expectAccessible(page) {
  // The app has no frames, so axe needs no second page. Nor need it describe all that passed.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`)).toEqual([]);
}

export async function expectNoOverflow(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
