import { expect, test } from './testing/fixtures.ts';
import { expectStones, point } from './testing/gomoku.ts';

test('a browser that has not agreed to keep a game says so, and a backup takes all to another', async ({
  person,
  gateway,
}) => {
  const [ada, bo] = [await person(), await person()];
  await ada.open(`${gateway.local}#/gomoku?start=easy`);
  await point(ada, 'h8').click();
  await expectStones(ada, 2);
  await ada.role('navigation').role('link', 'Study').click();
  await ada.sees('has not agreed to keep your games');
  for (const name of ['a1', 'b2', 'c3']) await point(ada, name).click();
  await expectStones(ada, 3);
  await expect.poll(ada.address).toContain('game=');
  const study = new URL(await ada.address()).hash;
  await ada.role('link', 'Back up').click();
  const { name, bytes } = await ada.download(ada.button('Download a backup'));

  await bo.open(`${gateway.lan}#/backup`);
  await bo.button('Ask it to keep them').click();
  await bo.sees('It did not agree');
  await bo.pickFile(name, bytes);
  await bo.sees(/^Restored: \d items/);
  await bo.open(gateway.lan + study);
  await expectStones(bo, 3);
  await bo.role('navigation').role('link', 'Gomoku').click();
  await expectStones(bo, 2);
  expect(await point(bo, 'h8').label()).toBe('h8, Black');
});
