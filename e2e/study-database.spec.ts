import { expect, expectAccessible, expectNoOverflow, test } from './testing/fixtures.ts';
import { button } from './testing/page.ts';
import { where } from './testing/study.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const CLUB = `(;PB[${MARKUP}]PW[Bo]RE[B+];B[hh];W[hg];B[ig]C[kept];W[gi])(;PB[Cy]RE[0];B[hh];W[ig];B[jj])(;B[hh];W[hh])`;

test('games are imported, are there after a reload, and are explored, filtered and opened', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/#/study?moves=h8');
  const tab = page.getByRole('radio', { name: 'Database' });
  await tab.check();
  const file = { name: 'club.sgf', mimeType: 'text/plain', buffer: Buffer.from(CLUB) };
  await page.locator('.database-actions input').first().setInputFiles(file);
  await expect(page.locator('.database-report')).toContainText('Added 2 games. Left out 1 game');

  await page.reload();
  await tab.check();
  const moves = page.getByRole('list', { name: 'Next moves' }).getByRole('button');
  await expect(moves).toHaveCount(2);
  await page.getByText('Filter', { exact: true }).click();
  await page.getByLabel('Player', { exact: true }).fill('bo');
  await expect(moves).toHaveCount(1);
  await expectAccessible(page);
  await expectNoOverflow(page);
  await moves.click();
  await expect(moves).toHaveAccessibleName(/^i9, 1 game/);
  await button(page, new RegExp(`^${MARKUP.slice(0, 10)}`)).click();
  await expect(page.getByRole('heading', { name: `${MARKUP} – Bo`, exact: true })).toBeVisible();
  await expect(where(page)).toContainText('after 2. h9');
  await expect(page.locator('.database-findings')).toHaveAttribute('aria-busy', 'false');
  await moves.click();
  await expect(page.getByLabel('Comment')).toHaveValue('kept');
});
