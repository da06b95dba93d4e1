import { test as base, expect, expectAccessible, expectNoOverflow } from './testing/fixtures.ts';
import { gomokuOn } from './testing/gomoku.ts';

/** Black wins in 3, by h7 h5 f7 e7 j7. */
const ADDRESS = '/#/puzzles?id=8f9935';
const STONES = 26;

const test = base.extend({
  game: async ({ page }, use) => {
    await page.goto(ADDRESS);
    await page.getByRole('grid').waitFor();
    await use({ ...gomokuOn(page), feedback: page.locator('.puzzle-feedback') });
  },
});

test('a puzzle is solved, and stays solved', async ({ page, game }) => {
  await expect(game.headline).toHaveText('Black wins in 3');
  await game.point('h7').click();
  await expect(game.feedback).toContainText('H7 is the move!White answers H5.');
  await game.type('f7');
  await expect(game.feedback).toContainText('Now make five.');
  await game.type('j7');
  await expect(game.feedback).toContainText('Solved at the first try!');
  await expect(page.getByRole('link', { name: 'Analyse' })).toHaveAttribute(
    'href',
    /^#\/study\?moves=g9k9\w+h7h5f7e7j7&rule=freestyle$/,
  );

  await page.getByRole('link', { name: 'Next' }).click();
  await expect(game.feedback).toContainText('Your move');
  await page.goto('/#/puzzles?id=mistyped');
  await page.reload();
  await expect(page.getByText('There is no puzzle at this address')).toBeVisible();
  await expect(page.getByRole('link', { name: /solved at the first try/ })).toHaveCount(1);
});

test('other moves are refuted, called unproved or accepted @full', async ({ page, game }) => {
  await game.type('f7');
  await expect(game.feedback).toContainText('F7 losesWhite answers D7');
  await expect(game.point('d7')).toHaveAccessibleName('d7, White');
  await expectAccessible(page);
  await game.button('Take back').click();
  await expect(game.stones).toHaveCount(STONES);

  await game.type('h5');
  await expect(game.feedback).toContainText('No win found after H5');
  await game.button('Retry').click();

  await game.type('h11');
  await expect(game.feedback).toContainText('H11 wins, but more slowly');
  await game.button('Hint').click();
  await game.button('Hint').click();
  await expect(page.locator('.board-hint')).toBeVisible();

  await page.reload();
  for (const [turn, point] of ['h7', 'f7', 'j7'].entries()) {
    await expect(game.stones).toHaveCount(STONES + 2 * turn);
    await game.type(point);
  }
  await expect(page.locator('.puzzle-list [aria-current="true"]')).toHaveAttribute('data-mark', 'helped');
});

test.describe('on a phone, in Chinese, in the dark', () => {
  test.use({ viewport: { width: 360, height: 740 }, locale: 'zh-CN', colorScheme: 'dark' });

  test('the solution is stepped through, and the page fits and passes axe', async ({ page, game }) => {
    await game.button('答案').click();
    await expect(page.locator('.puzzle-number')).toHaveText(['1', '2', '3', '4', '5']);
    await page.keyboard.press('ArrowLeft');
    await game.button('后退一手').click();
    await expect(game.stones).toHaveCount(STONES + 3);
    await expectNoOverflow(page);
    await expectAccessible(page);
  });
});
