import { expect, test } from './testing/fixtures.ts';
import { expectStones, point } from './testing/gomoku.ts';

const expectState = (person, state) => expect.poll(person.role('img', /^STATE/).label).toBe(`STATE ${state}`);

test('the computer wins a game, in an insecure context, and a reload keeps it', async ({ ada, gateway }) => {
  await ada.open(`${gateway.lan}#/gomoku?start=choose`);
  expect(await ada.run(() => isSecureContext)).toBe(false);
  for (const name of ['Black', '5']) await ada.role('dialog').role('radio', name).click();
  await ada.button('Start').click();

  // Scattered along the edge, these threaten nothing and block nothing.
  let stones = 0;
  for (const name of 'a1 o15 a15 o1 a8 o8 h1 h15 a4 o4 a12 o12 d1 l15'.split(' ')) {
    if ((await point(ada, name).label()) !== name) continue;
    await point(ada, name).click();
    stones += 2;
    await expectStones(ada, stones);
    if (stones === 4) await ada.reload();
    if (await ada.button('Play again').count()) break;
  }
  await ada.sees('White wins');
  await expectState(ada, 4);
});

test('two people play a whole game on the local network, through a reload', async ({ person, gateway }) => {
  const [ada, bo] = [await person(), await person()];
  await ada.open(`${gateway.lan}#/gomoku?start=invite`);
  await ada.field('Your name').fill('Ada');
  await ada.button('Create game').click();
  const code = await ada.css('.invitation-code').text();

  await bo.open(gateway.lan);
  await bo.role('link', 'Join').click();
  await bo.field('Code or link').fill(code);
  await bo.press('Enter');
  await bo.sees('Ada invites you to a game');
  await bo.field('Your name').fill('Bo');
  await bo.button('Join').click();
  await ada.sees('Bo');

  for (const [turn, name] of 'h8 g8 i8 a2 j8 a4 k8 a6 l8'.split(' ').entries()) {
    const player = turn % 2 ? bo : ada;
    if (turn === 3) await player.reload();
    await expectState(player, 0);
    await point(player, name).click();
  }
  await expectState(ada, 2);
  await expectState(bo, 4);
  await expectStones(bo, 9);
});

test('a puzzle is solved by mouse and keys, and stays solved', async ({ ada, gateway }) => {
  await ada.open(`${gateway.local}#/puzzles?id=8f9935`);
  await ada.sees('Black wins in 3');
  await point(ada, 'h7').click();
  for (const [prompt, move] of [
    ['White answers H5.', 'f7'],
    ['Now make five.', 'j7'],
  ]) {
    await ada.sees(prompt);
    await ada.type(move);
    await ada.press('Enter');
  }
  await ada.sees('Solved at the first try!');
  await ada.reload();
  await expect.poll(ada.role('link', /solved at the first try/).count).toBe(1);
});

test('a host hears a friend join, long after the last gesture', async ({ person, gateway, browserName }) => {
  test.skip(browserName !== 'webkit', 'Only WebKit forgets a gesture.');
  const [ada, bo] = [await person(), await person()];
  await ada.open(`${gateway.local}#/gomoku?start=invite`);
  await ada.button('Create game').click();
  await ada.sees('Invite a friend');
  await expect.poll(() => ada.run(() => navigator.userActivation.isActive)).toBe(false);

  await bo.open(await ada.address());
  await bo.button('Join').click();
  await expectState(ada, 0);
  await expect.poll(ada.soundsHeard).toBe(1);
});
