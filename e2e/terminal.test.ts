import { expect, test } from 'vitest';
import { inTerminal, KEY, newUser } from './testing/terminal.ts';

async function atOneKeyboard(...options) {
  const game = inTerminal(...options);
  await game.sees(/Two players|双人对弈/);
  await game.press('21', 'STATE 0');
  return game;
}

function expectRestored({ terminal }) {
  expect(terminal.buffer.active.type).toBe('normal');
  expect(terminal.modes).toMatchObject({ mouseTrackingMode: 'none', bracketedPasteMode: false, wraparoundMode: true });
}

test('two people play to a win by typing, the arrows and the mouse, and leave', async () => {
  const game = await atOneKeyboard();
  await game.press('88\r', '(☻)');
  await game.press('88\r', '88 is taken.');
  await expect.poll(() => game.bells).toBe(1);
  await game.press('8g\r', '8g is off the board');
  await game.press('what\r', '“what” is not a point');
  await game.press('77', '> 77');
  await game.press(KEY.esc, /like 88 > +\n/);
  await game.press(`${KEY.up}${KEY.up}\r`, /2\. 87/);
  expect(game.text()).not.toMatch('not a point');
  await game.click(29, 10, /3\. 98/);
  await game.press('１，１\ra8\r12\rB8\r13\rc8\r', 'Black wins');
  expect(game.text()).toMatch('═☻═'.repeat(5));
  expect(game.text()).toMatch(/STATE 2.*I won/s);
  await game.press(KEY.f2, 'Black to move');
  await game.press(KEY.esc, /Quit this game\? You can resume/);
  await game.press('y', /STATE 3.*I quit/s);
  await game.press(KEY.esc, 'Against the computer');
  await game.press(KEY.esc);
  expect(await game.exited).toBe(0);
  expectRestored(game);
});

test('the computer opens for a player who takes white, and gives a hint', async () => {
  const game = inTerminal(['--seed', '1', '--coords', 'standard']);
  await game.sees('Against the computer');
  await game.press('1', 'Your colour');
  await game.press('2', 'Full strength');
  await game.press('1', /White to move +Type a point, like h8/);
  await game.press(KEY.f3, /Hint: \w+.*Press Enter to play there/s);
  const [, hint] = /Hint: (\w+)/.exec(game.text());
  await game.press('\r', new RegExp(`2\\. ${hint}.*3\\. `, 's'));
  await game.press('undo\r');
  await game.loses(/2\. /);
});

test('Chinese stays aligned, through a window that is too small and back', async () => {
  const game = await atOneKeyboard(['--lang', 'zh']);
  await game.press('88\r', '白方落子');
  game.resize(60, 20);
  await game.sees('窗口太小：60x20');
  game.resize(80, 24);
  await game.sees('Esc 退出');
  for (let y = 1; y <= 18; y++) expect(game.cell(50, y).getChars() + game.cell(79, y).getChars()).toMatch(/[╗║╝][┐│┘]/);
});

test('the ASCII theme, mute and a hidden STATE are remembered, and renju marks its fouls', async () => {
  const user = newUser({ NO_COLOR: '1' });
  const first = await atOneKeyboard(['--theme', 'ascii'], user);
  await first.press(KEY.f4 + KEY.f8, 'Sound is off');
  const second = inTerminal(['--rule', 'renju'], user);
  await second.sees('Two players');
  await second.press('2178\r11\r68\r13\r87\r15\r86\r1a\r88\r', '88 is forbidden to Black: a double three.');
  expect(second.cell(26, 10).getChars()).toBe('x');
  expect(second.cell(26, 10).isBgDefault()).toBe(true);
  expect(second.text()).toMatch(/^[\n -~]+$/);
  expect(second.text()).not.toMatch('STATE 0');
  expect(second.bells).toBe(0);
});

test.each([
  ['wide box characters', {}, { isAmbiguousWide: true }],
  ['a locale that is not UTF-8', { LANG: 'en_GB.ISO-8859-1' }, {}],
])('a terminal with %s gets ASCII frames', async (_, env, options) => {
  await inTerminal([], newUser(env), options).sees('+- Menu --');
});

test.each([
  ['Ctrl-C', 130, (game) => game.press('\x03')],
  ['SIGTERM', 143, (game) => game.kill('SIGTERM')],
  ['SIGHUP', 129, (game) => game.kill('SIGHUP')],
])('%s puts the terminal back', async (_, status, end) => {
  const game = await atOneKeyboard();
  await end(game);
  expect(await game.exited).toBe(status);
  expectRestored(game);
});

test('an uncaught error is told in a line, on the ordinary screen', async () => {
  const fault = encodeURIComponent('process.on("SIGUSR2", () => { throw new Error("out of luck") })');
  const game = await atOneKeyboard([], newUser({ NODE_OPTIONS: `--import=data:text/javascript,${fault}` }));
  game.kill('SIGUSR2');
  expect(await game.exited).toBe(1);
  expectRestored(game);
  expect(game.text().trim()).toBe('Error: out of luck');
});
