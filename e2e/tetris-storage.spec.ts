import { expect, test } from './testing/fixtures.ts';
import { button } from './testing/page.ts';
import { figure, inPhase, open, playSprint, resume } from './testing/tetris.ts';

const SPRINT = 'mode=sprint&seed=7';
const GAMES = 'stonefall.tetris.games';

const everything = (page) => page.evaluate(() => ({ ...localStorage }));
const best = (page) => page.locator('.stage-best dd');
const expectScore = (page, score) => expect(figure(page, 'score')).toHaveText(score);
const chooseMode = (page, name) => page.getByRole('radio', { name }).click();

async function dropAndPause(page, pieces = 1) {
  for (const key of [...Array(pieces).fill('Space'), 'p']) await page.keyboard.press(key);
  await inPhase(page, 'paused');
  // The figures are drawn in the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return figure(page, 'score').innerText();
}

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
}

function blockStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('', 'SecurityError');
    },
  });
}

for (const [trouble, breakStorage, message] of [
  ['full', fillStorage, 'is full'],
  ['blocked', blockStorage, 'blocks storage'],
]) {
  test(`says that storage is ${trouble}, plays on, and spoils nothing saved`, async ({ page, context }) => {
    await open(page, SPRINT);
    await playSprint(page, 300);
    await chooseMode(page, 'Marathon');
    await dropAndPause(page);
    const saved = await everything(page);

    const broken = await context.newPage();
    await broken.addInitScript(breakStorage);
    await open(broken, SPRINT);
    await expect(broken.getByRole('alert')).toContainText(message);
    await playSprint(broken, 200);
    await expect(best(broken)).toHaveText(await broken.locator('.overlay-result').innerText());
    await chooseMode(broken, 'Ultra');
    const score = await dropAndPause(broken);
    for (const mode of ['Classic', 'Ultra']) await chooseMode(broken, mode);
    await inPhase(broken, 'paused');
    await expectScore(broken, score);
    await expect(broken.locator('.stage')).toBeInViewport({ ratio: 1 });
    expect(await everything(page)).toEqual(saved);
  });
}

test('sets a damaged game aside, says so once, and keeps the rest', async ({ page }) => {
  await open(page, SPRINT);
  await playSprint(page, 300);
  await chooseMode(page, 'Ultra');
  const score = await dropAndPause(page);
  await chooseMode(page, 'Marathon');
  await dropAndPause(page);
  await page.evaluate((key) => {
    const item = JSON.parse(localStorage[key]);
    item.data.unfinished.marathon = item.data.unfinished.marathon.replace('"inputs":"', '"inputs":"?');
    localStorage[key] = JSON.stringify(item);
  }, GAMES);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await dropAndPause(page);
  await page.reload();
  await inPhase(page, 'paused');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(JSON.parse((await everything(page))[GAMES]).data.damaged).toEqual([expect.stringContaining('"inputs":"?')]);
  await chooseMode(page, 'Ultra');
  await expectScore(page, score);

  await page.evaluate((key) => (localStorage[key] = '{"version":1,"da'), GAMES);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await dropAndPause(page);
  expect((await everything(page))[`${GAMES}.damaged`]).toBe('{"version":1,"da');
  await button(page, 'Records').click();
  await expect(button(page, 'Watch the replay: Sprint')).toBeEnabled();
});

test('keeps each tab’s own game and the better best, and follows a game that went on elsewhere @full', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await open(page, SPRINT);
  await open(other, SPRINT);
  await playSprint(page, 200);
  const time = await best(page).innerText();
  await expect(best(other)).toHaveText(time);
  await playSprint(other, 300);
  await expect(best(other)).toHaveText(time);

  for (const tab of [page, other]) await chooseMode(tab, 'Marathon');
  const first = await dropAndPause(page, 1);
  await other.waitForFunction((key) => JSON.parse(localStorage[key]).data.unfinished.marathon, GAMES);
  const second = await dropAndPause(other, 3);
  await expect(other.getByText('Both are kept')).toBeVisible();
  await other.reload();
  await expectScore(other, second);
  await other.keyboard.press('r');
  await other.reload();
  await expectScore(other, first);

  await resume(other);
  const later = await dropAndPause(other);
  await page.waitForFunction(([key, score]) => localStorage[key].includes(`score\\":${score},`), [GAMES, later]);
  await page.keyboard.press('p');
  await expect(page.getByText('went on in another tab')).toBeVisible();
  await expectScore(page, later);
});
