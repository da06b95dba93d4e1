import { expect, it } from 'vitest';
import { stonefall } from './testing/command.ts';

const GAME = 'h8h9i8i9j8a1a2g8';

it('names the mistakes of a game, with the better move', () => {
  const { status, stdout } = stonefall(['review', GAME, '--time', '20']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/ 7\. {2}Black {2}a2 .* Missed win +Better: [gk]8 \(wins in 2\)\n/);
  expect(stdout).toMatch(/\nBlack: .*Missed win × 1\n/);
});

it('rates every move as JSON', () => {
  const { size, rule, moves } = JSON.parse(stonefall(['review', GAME, '--time', '20', '--json']).stdout);
  expect([size, rule, moves.map(({ move }) => move).join('')]).toEqual([15, 'freestyle', GAME]);
  expect(moves[5]).toMatchObject({
    number: 6,
    colour: 'white',
    verdict: 'blunder',
    chance: 0,
    result: 'loss',
    plies: 4,
  });
});

it('refuses a game with nothing to review', () => {
  expect(stonefall(['review', '(;SZ[15]AB[hh])'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no moves'),
  });
});

it.each(['review', 'solve'])('%s names its rule, and judges nothing by a wrong one', (command) => {
  const run = (...args) => stonefall([command, ...args, '--time', '5']);
  expect(run('h8i9').stdout).toMatch(/^Rule: Freestyle \(assumed/m);
  expect(JSON.parse(run('h8i9', '--json').stdout)).toMatchObject({ rule: 'freestyle', ruleAssumed: true });
  expect(JSON.parse(run('(;RU[4];B[hh])', '--json').stdout)).toMatchObject({ rule: 'renju', ruleAssumed: false });
  const caro = { status: 2, stdout: '', stderr: expect.stringMatching(/"Caro", which is not supported/) };
  expect(run('(;RU[Caro];B[hh])')).toMatchObject(caro);
});
