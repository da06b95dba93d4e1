import { decode } from 'fast-png';
import { test as base, expect, expectAccessible, expectNoOverflow } from './testing/fixtures.ts';
import { gomokuOn } from './testing/gomoku.ts';

const test = base.extend({ game: ({ page }, use) => use(gomokuOn(page)) });

const DOUBLE_THREE_AT_H8 = 'f8 a1 g8 a3 h9 a5 h10 a7';

test('a game against the engine is played to the end, in an insecure context', async ({ page, game, baseURL }) => {
  await game.open({ level: 5, origin: `http://stonefall.test:${new URL(baseURL).port}` });
  expect(await page.evaluate(() => [isSecureContext, typeof SharedArrayBuffer])).toEqual([false, 'undefined']);

  // Scattered along the edge, these threaten nothing and block nothing.
  const idleMoves = ['a1', 'o15', 'a15', 'o1', 'a8', 'o8', 'h1', 'h15', 'a4', 'o4', 'a12', 'o12', 'd1', 'l15'];
  let turns = 0;
  for (const name of idleMoves) {
    if ((await game.point(name).getAttribute('aria-label')) !== name) continue;
    await game.point(name).click();
    await expect(game.stones).toHaveCount(2 * ++turns);
    if (await game.button('Play again').isVisible()) break;
  }
  await expect(game.headline).toContainText('White wins');
  await expect(game.state).toHaveAccessibleName('STATE 4');
  await expect(page.getByText('The opponent won')).toBeVisible();
  await expect(page.locator('.board-win circle')).toHaveCount(5);

  await game.button('Play again').click();
  await expect(game.stones).toHaveCount(0);
  await expect(page.getByText('Computer · Level 5')).toBeVisible();
});

test('one click from home starts an easy game, and asks before dropping an unfinished one', async ({ page, game }) => {
  const playNow = async () => {
    await page.getByRole('link', { name: 'Stonefall home' }).click();
    await page.getByRole('link', { name: 'Play now' }).click();
  };
  await page.goto('/');
  await playNow();
  await expect(page.getByText('Computer · Level 2')).toBeVisible();
  await game.point('h8').click();
  await expect(game.stones).toHaveCount(2);

  await playNow();
  await game.button('Carry on').click();
  await expect(game.stones).toHaveCount(2);
  await playNow();
  await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await expect(game.stones).toHaveCount(0);
});

test('the chosen colour, level and rule hold, and a reload keeps the game', async ({ page, game }) => {
  await page.goto('/#/gomoku?start=choose');
  for (const name of ['White', '3', 'Renju']) await page.getByRole('radio', { name, exact: true }).check();
  await expectAccessible(page);
  await game.button('Start').click();
  await expect(game.stones).toHaveCount(1);
  await game.point('a1').click();
  await page.reload();

  await expect(game.stones).toHaveCount(3);
  await expect(game.point('a1')).toHaveAccessibleName('a1, White');
  await expect(page.getByText('Computer · Level 3')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Rule · Renju' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('swap2 is played against the computer, through a reload and back by undo', async ({ page, game }) => {
  await page.goto('/#/gomoku?start=choose');
  await page.getByRole('radio', { name: 'Swap2' }).check();
  await page.getByRole('group', { name: 'Who opens' }).getByRole('radio', { name: 'Computer' }).check();
  await game.button('Start').click();
  await game.button('Add two stones').click();
  await page.reload();
  await expect(game.headline).toContainText('You: opening stone 4 of 5');
  for (const stones of [4, 5]) {
    await page
      .getByRole('grid')
      .getByLabel(/^h\d+$/)
      .first()
      .click();
    await expect(game.stones.nth(stones - 1)).toBeVisible();
  }
  const [, colour] = /chose (\w+)/.exec(await page.getByText(/^Computer chose/).textContent());
  await expect(page.locator('.status-players li', { hasText: 'Computer' })).toContainText(colour, { ignoreCase: true });
  await game.button('Undo').click();
  await expect(game.headline).toContainText('You: opening stone 5 of 5');
});

test('Soosyrv-8 shows its square and its offers, refuses a mirror image, and is kept with them', async ({
  page,
  game,
}) => {
  await page.goto('/#/gomoku?start=choose');
  for (const name of ['Two players', 'Renju', 'Soosyrv-8']) await page.getByRole('radio', { name }).check();
  await game.button('Start').click();
  const play = async (...steps) => {
    for (const step of steps) await (/^[a-o]\d/.test(step) ? game.point(step) : game.button(step)).click();
  };
  await play('h8', 'h10');
  await expect(page.getByRole('alert').first()).toHaveText('h10 is outside the central 3 x 3.');
  await expect(page.locator('.board-area')).toBeVisible();
  await play('h9', 'h10', 'Play black', 'h7', '2', 'Play black', 'g9', 'i9');
  await expect(page.getByRole('alert').first()).toContainText('i9 is a mirror image of g9');
  await play('g8');
  await page.reload();
  await expect(game.point('g8')).toHaveAccessibleName('g8, offered');
  await play('g8', 'Pass', 'Pass');
  await expect(game.headline).toContainText('Draw by two passes');
  await page.getByRole('link', { name: 'Study this game' }).click();
  await expect(page.getByText('D1 Kansei · Soosyrv-8 · swapped after move 3 · Offered: g9 g8')).toBeVisible();
});

test('Undo stays under the finger through a swap2 opening, and a new game warns in sight', async ({ page, game }) => {
  await page.goto('/#/gomoku?start=choose');
  for (const name of ['Two players', 'Swap2']) await page.getByRole('radio', { name }).check();
  await game.button('Start').click();
  const tops = [];
  for (const step of ['h8', 'h9', 'i9', 'Add two stones', 'a1', 'b1', 'Play white', 'c3', 'd4', 'e5']) {
    await (step.includes(' ') ? game.button(step) : game.point(step)).click();
    tops.push(await game.button('Undo').evaluate((button) => button.getBoundingClientRect().top + scrollY));
  }
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(12);

  await game.button('New game').click();
  await page.getByRole('radio', { name: 'Computer' }).check();
  const isUncovered = await page.getByText('This replaces your unfinished game.').evaluate((warning) => {
    const { x, y, width, height } = warning.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === warning;
  });
  expect(isUncovered).toBe(true);
});

test('an undo during a search leaves no late stone @full', async ({ page, game }) => {
  await page.clock.install();
  await game.open({ level: 8, moves: 'h8 i9' });
  // With the page's timers stopped, no reply can land before the undo, however slow this machine is.
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.point('h9').click();
  await expect(game.state).toHaveAccessibleName('STATE 1');
  await game.button('Undo').click();
  await game.point('c3').click();
  await page.clock.resume();
  await expect(game.stones).toHaveCount(4);
  await expect(game.point('c3')).toHaveAccessibleName('c3, Black');
  await expect(game.point('h9')).not.toHaveAccessibleName('h9, Black');
  await expect(game.state).toHaveAccessibleName('STATE 0');
});

test('a bad typed point says what is wrong, and the message goes with the next good one', async ({ game }) => {
  await game.open({ moves: 'h8' });
  for (const [typed, message] of [
    ['hello', '“hello” is not a point. Type one like h8.'],
    ['p16', 'p16 is off the board, which is a1 to o15.'],
    ['H 8', 'h8 is taken.'],
  ]) {
    await game.type(typed);
    await expect(game.error).toHaveText(message);
    await expect(game.entry).toHaveValue('');
  }
  await game.type('Ｉ９');
  await expect(game.headline).toHaveText('Last stone: White i9. Black to move');
  await expect(game.error).toBeEmpty();
});

test('renju marks and refuses a forbidden point, for black only', async ({ page, game }) => {
  await game.open({ rule: 'renju', moves: DOUBLE_THREE_AT_H8 });
  await expect(page.locator('.board-forbidden')).toHaveCount(1);
  await expect(game.point('h8')).toHaveAccessibleName('h8, forbidden');
  await game.point('h8').click();
  await expect(game.error).toHaveText('h8 is forbidden to Black: a double three.');
  await game.point('o1').click();
  await game.point('h8').click();
  await expect(game.point('h8')).toHaveAccessibleName('h8, White');
});

test('a button that has disabled itself keeps the focus', async ({ page, game }) => {
  await game.open({ moves: 'h8' });
  await game.button('Undo').press('Enter');
  await expect(game.button('Undo')).toBeDisabled();
  await expect(game.button('Undo')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(game.button('Hint')).toBeFocused();
});

test('the keyboard alone places, undoes, hides STATE and quits', async ({ page, game }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await game.open();
  await page.getByRole('button', { name: 'Use the dark theme' }).focus();
  await press('Tab', 'ArrowRight', 'ArrowUp', 'Enter', 'Home', 'ArrowLeft', 'Space');
  await expect(game.headline).toContainText('Last stone: White a9.');
  await expect(game.headline).toHaveAttribute('aria-live', 'polite');
  await press('Control+z');
  await expect(game.headline).toContainText('Last stone: Black i9.');

  await press('F2');
  await expect(game.state).toHaveCount(0);
  await press('F2', 'c', '3');
  await expect(game.preview).toBeVisible();
  await press('Escape');
  await expect(game.entry).toHaveValue('');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await press('Escape');
  await expect(game.button('Carry on')).toBeFocused();
  await press('Shift+Tab', 'Enter');
  await expect(game.headline).toContainText('White quit');
  await expect(game.state).toHaveAccessibleName('STATE 5');
  await expect(game.entry).toBeFocused();
});

test('a hint marks the point that saves the game, and goes with the next stone', async ({ page, game }) => {
  await game.open({ moves: 'a1 h8 b1 i9 c1 m3 d1' });
  await game.button('Hint').click();
  await expect(page.getByText('The computer would play e1.')).toBeVisible();
  await expect(page.locator('.board-hint')).toBeVisible();
  await game.point('e1').click();
  await expect(page.locator('.board-hint')).toHaveCount(0);
});

test('classic notation names, labels and reads the points, and is remembered', async ({ page, game }) => {
  await game.open({ moves: 'a1' });
  await page.getByRole('radio', { name: 'Classic 88' }).check();
  await page.reload();
  await expect(game.point('1F')).toHaveAccessibleName('1F, Black');
  await expect(page.locator('.board-grid text').last()).toHaveText('F');
  await expect(game.entry).toHaveAttribute('placeholder', 'Type a point, like 88');
  await game.type('h8');
  await expect(game.error).toHaveText('h8 is off the board, which is 11 to FF.');
  await game.type('a1');
  await page.getByRole('radio', { name: 'Standard H8' }).check();
  await expect(game.point('j15')).toHaveAccessibleName('j15, White');
});

test('the retro theme is a black screen, a grey-white board and pixel discs with faces', async ({ page, game }) => {
  await game.open({ moves: 'c3 f3 m13' });
  await page.getByRole('radio', { name: 'Retro' }).check();
  await page.reload();
  await expect(game.stones).toHaveCount(3);
  const { data, width, channels } = decode(await page.screenshot({ animations: 'disabled' }));
  const grey = (x, y) => data[(Math.floor(y) * width + Math.floor(x)) * channels + 1];
  const drawing = async (name) => {
    const box = await game.point(name).boundingBox();
    // A point's square is 20 of the stone's pixels wide.
    const at = (x, y) => grey(box.x + (box.width * (10 + x)) / 20, box.y + (box.height * (10 + y)) / 20);
    return { body: at(1, 1), eyes: [at(-2, -3), at(2, -3)], mouth: at(1, 4), inside: at(6, -6), outside: at(8, -8) };
  };
  expect(grey(2, 300)).toBe(0);
  const [black, white] = [await drawing('c3'), await drawing('f3')];
  const [dark, light, board] = [expect.closeTo(0, -2), expect.closeTo(255, -2), 0xc0];
  expect(black).toEqual({ body: 0, eyes: [light, light], mouth: light, inside: dark, outside: board });
  expect(white).toEqual({ body: 255, eyes: [dark, dark], mouth: dark, inside: dark, outside: board });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Stonefall home' }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(243, 239, 228)');
});

test('sounds reach Web Audio, and mute is remembered', async ({ page, game }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(Math.round(this.buffer.duration * 1000));
      start.call(this);
    };
  });
  await game.open();
  await game.point('h8').click();
  await game.point('h8').click();
  expect(await page.evaluate(() => window.heard)).toEqual([40, 500]);

  await page.getByLabel('Sound').uncheck();
  await page.reload();
  await game.point('i9').click();
  await expect(game.stones).toHaveCount(2);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
});

test.describe('on a 360 px phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the first tap previews and the second places, until that is switched off', async ({ page, game }) => {
    await game.open();
    await game.point('h8').tap();
    await game.point('h9').tap();
    await expect(page.getByText('Tap h9 again')).toBeVisible();
    await expect(game.preview).toBeVisible();
    await expect(game.stones).toHaveCount(0);
    await game.point('h9').tap();
    await expect(game.point('h9')).toHaveAccessibleName('h9, Black');
    await expect(game.entry).not.toBeFocused();

    await page.getByLabel('tap twice').tap();
    await game.point('o1').tap();
    await expect(game.stones).toHaveCount(2);

    const [stone, target] = await Promise.all(
      [game.stones.last().locator('circle').last(), game.point('o1')].map((part) => part.boundingBox()),
    );
    expect(Math.abs(stone.x + stone.width / 2 - target.x - target.width / 2)).toBeLessThan(1);
    expect(Math.abs(stone.y + stone.height / 2 - target.y - target.height / 2)).toBeLessThan(1);
  });

  for (const [locale, colorScheme] of [
    ['en-GB', 'light'],
    ['zh-CN', 'dark'],
  ]) {
    test.describe(`${locale}, ${colorScheme}`, () => {
      test.use({ locale, colorScheme });

      test('the page fits and passes axe', async ({ page, game }) => {
        await game.open({ rule: 'renju', level: 8, moves: DOUBLE_THREE_AT_H8 });
        await game.point('h8').tap();
        await expect(game.error).not.toBeEmpty();
        await expectNoOverflow(page);
        await expectAccessible(page);
      });
    });
  }
});
