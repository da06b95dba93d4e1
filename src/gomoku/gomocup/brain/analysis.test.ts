import { expect, test } from 'vitest';
import { board, ERROR, POINT, start } from './testing/brain.ts';

const setOut = (moves, size = 15) => board(moves, size, 'YXBOARD');

test('four fifth moves are four different moves', async () => {
  const { ask } = await start('START 15|INFO rule 4|INFO max_depth 8');
  await ask('YXBOARD|7,7,1|7,6,2|7,5,1|7,8,2|DONE|YXNBEST 4');
  const firsts = ask.messages.flatMap((message) => /^MESSAGE \(\d\) depth 8 .* pv (\w+)/.exec(message)?.[1] ?? []);
  expect(new Set(firsts.map((name) => `${Math.abs(name.charCodeAt(0) - 104)} ${name.slice(1)}`)).size).toBe(4);
});

test('the rule is said before the first move under it, and never unasked', async () => {
  const { ask } = await start();
  const rulesIn = async (text) => (await ask(text)) && ask.messages.filter((line) => line.includes('rule'));
  expect(await rulesIn('INFO rule 4|START 15')).toEqual([]);
  expect(await rulesIn('BEGIN|TURN 0,0|INFO rule 0|TURN 0,14')).toEqual([
    'MESSAGE rule renju',
    'MESSAGE rule freestyle',
  ]);
});

test('a pair is answered on one line', async () => {
  const { ask } = await start();
  expect(await ask(`${setOut('h8i9j8')}|YXBALANCETWO 0`)).toEqual([expect.stringMatching(/^\d+,\d+ \d+,\d+$/)]);
});

test('a balance comes near the score that is asked for, from the side to move @full', async () => {
  const { ask } = await start('INFO max_node 60000|START 9');
  const scoreFor = async (command) =>
    (await ask(`${setOut('e5d6', 9)}|${command}`)) && Number(/eval (\S+)/.exec(ask.messages.at(-1))[1]);
  for (const command of ['YXBALANCEONE', 'YXBALANCETWO']) {
    expect(await scoreFor(`${command} -200`)).toBeLessThan(await scoreFor(`${command} 200`));
  }
});

test.each([
  ['the centre of an empty board', '', '7,7'],
  ['the block of a four', 'h8g8i8a1j8a2k8', '11,7'],
  ['its own five', 'h8g8i8a1j8a2k8o1', '11,7'],
])('with %s blocked, it plays elsewhere', async (_, moves, point) => {
  const { ask } = await start();
  const replies = await ask(`YXBLOCK ${point} DONE|${board(moves)}`);
  expect(replies).toEqual([POINT]);
  expect(replies).not.toEqual([point]);
});

test('with every point blocked it says so, and another size forgets them', async () => {
  const { ask } = await start('INFO max_node 100|START 5');
  const all = Array.from({ length: 25 }, (_, point) => `${point % 5},${Math.floor(point / 5)}`);
  expect(await ask(`YXBLOCK ${all.join(' ')} DONE|BEGIN|START 6|BEGIN`)).toEqual([ERROR('blocked'), 'OK', '3,3']);
});

test('SOLVE answers with one message, and makes no move', async () => {
  const { ask } = await start('INFO max_node 3000|START 15|BEGIN');
  expect(await ask(`${setOut('h8g8i8a1j8o1k9a15k10o15')}|SOLVE FOURS|${setOut('h8i9')}|solve fours`)).toEqual([]);
  expect(ask.messages).toEqual([expect.stringMatching(/^MESSAGE solve win 5 pv k8 l8 /), 'MESSAGE solve none']);
});
