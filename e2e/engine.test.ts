import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { TempFolder } from '../src/base/testing/temp-folder.ts';
import { parsePosition } from '../src/gomoku/rules/index.ts';
import { startStonefall, stonefall } from './testing/command.ts';

const PBRAIN = 'dist/node/cli/pbrain.js';
const FORK = 'f8a1g8c1h9o1h10o15';

describe('the protocol engine', () => {
  test.each([[[PBRAIN]], [['dist/node/cli/main.js', 'engine']]])('%s answers a piped game, with no banner', (args) => {
    const input = 'ABOUT\r\nSTART 15\r\nINFO max_node 1000\r\nTURN 7,7\r\n';
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^name=.*\nOK\nMESSAGE rule freestyle\nMESSAGE .*\n\d+,\d+\n$/);
  });

  test('hears a stop and an END while two threads search', async () => {
    const child = spawn(process.execPath, [PBRAIN]);
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const hear = async (pattern) => {
      while (!pattern.test((await lines.next()).value));
    };
    child.stdin.write('INFO timeout_turn 100000000\nINFO thread_num 2\nINFO show_detail 1\nSTART 15\nTURN 7,7\n');
    await hear(/depth 9/);
    child.stdin.write('YXSTOP\n');
    await hear(/^\d+,\d+$/);
    child.stdin.write('BOARD\n3,3,2\nDONE\n');
    await hear(/depth 9/);
    child.stdin.write('END\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('solve', () => {
  test('gives a win, its line and a checked tree', () => {
    using temp = new TempFolder([['game.txt', `\ufeff# a fork\r\n${FORK.toUpperCase()}\r\n`]]);
    const files = [join(temp.path, 'game.txt'), '--proof', join(temp.path, 'proof.json')];
    const { line, ...rest } = JSON.parse(stonefall(['solve', ...files, '--json']).stdout);
    expect(rest).toEqual({ result: 'win', move: 'h8', plies: 5, rule: 'freestyle', ruleAssumed: true });
    expect(parsePosition(FORK + line.join(''), 15, 'freestyle').value.outcome.winner).toBe('black');
    expect(JSON.parse(temp.read('proof.json'))).toMatchObject({ version: 1, moves: FORK, proof: { move: 'h8' } });
  });

  test.each([
    [[`${FORK}h8`], /^Black wins in 4 plies or fewer.\nLine: \w+ \w+ \w+ \w+\nRule: .*\n$/],
    [['h8', '--time', '20'], /^No forced win was found in 20 ms.\nBest play found: \w/],
  ])('%j', (args, output) => expect(stonefall(['solve', ...args]).stdout).toMatch(output));

  test('starts from the end of any record, under its rule unless given another', () => {
    const stones = 'AB[fh][gh][hf][hg]AW[aa][ao][oa][oo]';
    const games = `(;SZ[15];B[hh])(;SZ[15]RU[Renju]${stones};B[];W[])`;
    const solved = (...flags) =>
      JSON.parse(stonefall(['solve', '-', '--game', '2', '--json', ...flags], {}, games).stdout);
    expect(solved('--rule', 'freestyle')).toMatchObject({ result: 'win', move: 'h8', plies: 5 });
    expect(solved('--time', '50').move).not.toBe('h8');
  });

  test.each([
    [['game.sgf'], 'There is no file "game.sgf"'],
    [[''], 'no moves'],
    [['bench/engine/openings/freestyle.txt'], 'has 100 lines of moves'],
    [['package.json'], 'package.json: At line 1, column 1: "{" does not start a game'],
    [['h8h8'], 'h8 is played twice'],
    [['h8t19'], 't19 is off the board'],
    [[`${FORK}h8`, '--rule', 'renju'], 'h8 is forbidden'],
    [['h8', '--time', '0'], 'from 1 to'],
  ])('%j is refused', (args, message) => {
    expect(stonefall(['solve', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('match', () => {
  const poor = (fault) => `"${process.execPath}" e2e/testing/poor-engine.js ${fault}`;
  function match(second, ...flags) {
    using temp = new TempFolder([['book', 'h8h9\nc3\n']]);
    const files = ['--openings', join(temp.path, 'book'), '--out', join(temp.path, 'games')];
    const result = stonefall(['match', 'stonefall --level 4', second, '--json', ...files, ...flags]);
    const games = temp.read('games').trim().split('\n');
    return { ...result, summary: JSON.parse(result.stdout), games: games.map((line) => JSON.parse(line)) };
  }

  test('plays each opening with both colours, and saves legal games', () => {
    const { summary, games, stderr } = match(poor('none'), '--games', '4', '--grace', '60000');
    expect([summary, stderr]).toEqual([expect.objectContaining({ games: 4, wins: 4, score: 1, forfeits: [0, 0] }), '']);
    expect(games.map(({ moves, winner }) => `${moves.slice(0, 2)} ${winner}`)).toEqual([
      'h8 black',
      'h8 white',
      'c3 black',
      'c3 white',
    ]);
    for (const { moves, winner } of games)
      expect(parsePosition(moves, 15, 'freestyle').value.outcome.winner).toBe(winner);
  });

  test.each([
    ['hang', 'silent', '2000'],
    ['die', 'died', '60000'],
    ['cheat', 'illegal', '60000'],
    ['refuse', 'refused', '60000'],
  ])('survives an engine that would %s', (fault, code, grace) => {
    const { status, games, stderr } = match(poor(fault), '--games', '2', '--time', '60000,0', '--grace', grace);
    expect([status, ...games.map((game) => game.fault)]).toEqual([0, code, code]);
    expect(stderr).toContain('Game 2: node poor-engine.js');
    expect(stderr).not.toContain('\x1b');
  });

  test('Ctrl-C keeps the games so far', async () => {
    using temp = new TempFolder();
    const child = startStonefall([
      'match',
      'stonefall --level 1',
      poor('die'),
      '--games',
      '10000',
      '--out',
      join(temp.path, 'games'),
    ]);
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    expect(JSON.parse(temp.read('games').split('\n')[0]).fault).toBe('died');
  });

  test('a sequential test stops once it can tell', () => {
    const { summary } = match(poor('none'), '--elo', '0,100', '--grace', '60000');
    expect(summary.sprt.verdict).toBe('better');
    expect(summary.games).toBeLessThan(20);
  });

  test.each([
    [['nothing-here'], 2, 'no program "nothing-here"'],
    [[`"${process.execPath}" --version`], 1, 'does not start a game: it ended'],
    [['stonefall', '--games', '3'], 2, 'even number'],
    [['stonefall', '--openings', 'package.json'], 2, 'package.json, line 1'],
  ])('%j is refused', (args, status, message) => {
    expect(stonefall(['match', 'stonefall', ...args])).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});
