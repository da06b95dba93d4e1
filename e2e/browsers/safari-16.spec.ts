import { expect, test } from './testing/fixtures.ts';

test.skip(({ browserName }) => browserName !== 'webkit');

test('with no popovers and no URL.canParse, the pages are reached, Tetris runs and a link is read', async ({
  person,
  gateway,
}) => {
  const ada = await person('--features=-PopoverAttribute');
  await ada.resize({ width: 480, height: 740 });
  await ada.open(gateway.lan);
  expect(await ada.run(() => [delete URL.canParse, 'popover' in document.body])).toEqual([true, false]);

  await ada.role('navigation').role('link', 'Tetris').click();
  await ada.button(/^Start/).click();
  await ada.press('Space', 'p');
  await ada.button(/^Resume/).click();
  await expect.poll(ada.css('.stage[data-phase="playing"]').count).toBe(1);

  await ada.role('link', 'Stonefall home').click();
  await ada.role('link', 'Join').click();
  await ada.field('Code or link').fill(`${gateway.lan}#/gomoku?game=222222`);
  await ada.press('Enter');
  await ada.sees('There is no game with that code');
});
