import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, expectNoOverflow, test } from './testing/fixtures.ts';
import { click } from './testing/lab.ts';

test.use({ colorScheme: 'dark', viewport: { width: 360, height: 740 } });

async function save(page, title) {
  const button = page.getByRole('heading', { name: title, exact: true }).locator('..').getByRole('button');
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  const source = await readFile(await download.path(), 'utf8');
  const parsed = await page.evaluate((text) => {
    const svg = new DOMParser().parseFromString(text, 'image/svg+xml');
    return {
      root: svg.querySelector('parsererror') ? 'error' : svg.documentElement.namespaceURI,
      ink: svg.documentElement.getAttribute('fill'),
      texts: [...svg.querySelectorAll('text')].map((part) => part.textContent),
    };
  }, source);
  expect(parsed).toMatchObject({ root: 'http://www.w3.org/2000/svg', ink: '#18211e' });
  expect(source).not.toMatch(/class=|style=|var\(|rgba?\(|color\(|NaN/);
  return { name: download.suggestedFilename(), texts: parsed.texts };
}

/** Each text in the drawings that is too small to read, or runs into another. */
function illegibleIn(drawings) {
  return drawings.flatMap((svg) => {
    const texts = [...svg.querySelectorAll('text')].map((text) => ({ text, box: text.getBoundingClientRect() }));
    // A text's box is taller than its letters, so the lines of a list overlap a little.
    const collide = (a, b) => a.left < b.right && b.left < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
    const isSmall = (text) => text.getAttribute('font-size') * svg.getScreenCTM().a < 9;
    return texts
      .filter(({ text, box }) => isSmall(text) || texts.some((other) => other.text !== text && collide(box, other.box)))
      .map(({ text }) => text.textContent);
  });
}

test('the figures can be read on a phone, and are saved in dark ink even from the dark theme @full', async ({
  page,
}) => {
  await page.goto('/#/lab');
  await click(page, 'Pause', 'Figures');

  expect(await save(page, 'Block diagram')).toEqual({
    name: 'block-diagram.svg',
    texts: expect.arrayContaining(['buttons', 'key', 'control', 'datapath', 'monitor', 'opcode[3:0]', 'vga_hs']),
  });
  expect(await save(page, 'State diagram')).toEqual({
    name: 'state-diagram.svg',
    texts: expect.arrayContaining(['S_remove_2', '0111', 'clearing rows', 'SCAN_FINISH', '&& !DOWN_ABLE', 'rst']),
  });
  const shapes = await save(page, 'Shapes');
  expect(shapes.texts.filter((text) => /^[A-G]_\d$/.test(text))).toHaveLength(19);
  expect(shapes.texts.join()).toContain('G_2,110 0100');

  await expect(page.locator('.state-diagram [data-from="S_down"][data-to="S_shift"] title')).toHaveText(
    'S_down → S_shift when SCAN_FINISH && DOWN_ABLE',
  );
  expect(await page.locator('svg.figure').evaluateAll(illegibleIn)).toEqual([]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectNoOverflow(page);
  await expectAccessible(page);
});
