import { expect, expectAccessible, expectNoOverflow, test } from './testing/fixtures.ts';
import { button } from './testing/page.ts';
import { choose, point, stones, where } from './testing/study.ts';

const lookFor = (page, goal) => page.getByLabel('Look for').selectOption(goal);
const verdict = (page) => page.locator('.study-verdict').first();
const firstMoves = (page) => page.locator('.study-lines [data-first="true"]');

test('rates the defences to a three, and leaves them out by mouse and by keyboard', async ({ page }) => {
  await page.goto('/#/study?moves=h8h9i8i9j8');
  await choose(page, 'Excludes');
  await point(page, 'g8').click();
  await point(page, 'k8').press('Enter');
  await expect(verdict(page)).toHaveText('Each of these moves loses');
  await expect(point(page, 'k8')).toHaveAccessibleName('k8, excluded');
  await expect(stones(page)).toHaveCount(5);

  await lookFor(page, 'Every defence');
  await expect(page.locator('.study-threat')).toContainText('Black threatens to win in 2');
  await button(page, 'Search all moves').click();
  await expect(page.locator('.study-threat')).toContainText('The 218 other moves lose.');
  await expect(page.locator('.mark-chance')).toHaveCount(2);
});

test('finds a win by fours, or says that there is none @full', async ({ page }) => {
  await page.goto('/#/study?moves=h8g8i8a1j8o1k9a15k10o15');
  await lookFor(page, 'Win by fours');
  await expect(button(page, 'Black wins in 3')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(verdict(page)).toHaveText('White has no win by fours');
  await page.keyboard.press('ArrowRight');
  await lookFor(page, 'Long forced win');
  await expect(verdict(page)).toContainText('Black wins in');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('compares fifth moves, keeps them for their position, and adds an even pair @full', async ({ page }) => {
    await page.goto('/#/study?moves=h8h9h10h7&rule=renju');
    await choose(page, 'Picks');
    for (const name of ['g9', 'i9', 'h8']) await point(page, name).tap();
    await expect(where(page)).toContainText('h8 is');
    await expect(firstMoves(page)).toHaveText(['g9=i9']);
    await expect(page.locator('.mark-mirror')).toHaveCount(1);
    await expectAccessible(page);
    await expectNoOverflow(page);

    await button(page, 'Back one move').tap();
    await expect(page.locator('.mark-only')).toHaveCount(0);
    await button(page, 'Forward one move').tap();
    await expect(page.locator('.mark-only')).toHaveCount(2);

    await button(page, 'Back one move').tap();
    await lookFor(page, 'Most even pair');
    await expect(page.locator('.mark-chance')).toHaveText(['A', 'B']);
    await page.locator('.study-score').first().tap();
    await button(page, 'Add to the record').tap();
    await expect(stones(page)).toHaveCount(5);
  });
});
