import { expect, it } from 'vitest';
import { stonefall } from './testing/command.ts';

const analyse = (...args) => stonefall(['analyse', ...args]);

it('compares chosen moves of an earlier position, and counts mirror images as one', () => {
  const { stdout } = analyse('h8h9h10h7a1', '--after', '4', '--only', 'g9,i9', '--only', 'H11', '--time', '20');
  expect(stdout).toMatch(/^Black’s chances with these moves: \d+%\n/);
  expect(stdout.match(/(?<=^ +\d\. {2})\w+( = \w+)?/gm).sort()).toEqual(['g9 = i9', 'h11']);
});

it('gives a four’s one defence as JSON @full', () => {
  const found = JSON.parse(analyse('h8g8i8a1j8a2k8', '--defences', '--time', '400', '--json').stdout);
  expect(found).toMatchObject({ turn: 'white', goal: 'defences', threat: { line: ['l8'] }, lines: [{ move: 'l8' }] });
  expect(found.futile).toHaveLength(217);
});

it('says in Chinese that there is no win by fours @full', () => {
  expect(analyse('h8i9', '--fours', '--lang', 'zh').stdout).toMatch(/^黑方没有连续冲四胜\n/);
});

it.each([
  [['h8h9', '--only', 'h8'], 'has a stone on it'],
  [['h8h9', '--exclude', 'p1'], 'from a1 to o15'],
  [['h8h9', '--only', 'a1', '--exclude', 'a1'], 'no move to search'],
  [['h8h9', '--even', '--fours'], 'cannot be used with'],
  [['h8h9', '--after', '3'], 'at most 2'],
  [['h8a1i8a2j8a3k8a4l8'], 'The game is over'],
  [['g8a1h8o1i9a15i10o15', '--rule', 'renju', '--only', 'i8'], 'forbidden'],
])('refuses %j @full', (args, words) => {
  expect(analyse(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
