import { describe, expect, test, vi } from 'vitest';
import { listOf, openYixinBoard } from './testing/yixin-board.ts';

const NAME = expect.stringMatching(/^[a-o]\d+$/);
const RENJU = { rule: 2 };
const firstMovesIn = (log) => log.flatMap((line) => /^\(\d+\) .* pv (\w+)/.exec(line)?.[1] ?? []);

test('on starting, its log has the rule and nothing else', async () => {
  const { screen, run } = await openYixinBoard(RENJU);
  expect(screen.log).toEqual(['rule renju']);
  expect((await run('INFO rule 1')).log).toEqual(['rule renju', 'rule standard']);
});

test('the line in the log, the marked point and the best line all start with the move on the board', async () => {
  const { put, move, run } = await openYixinBoard();
  put('c3b3d3o15e3o13f3');
  const { stones, log, best, pv, val } = await run(move());
  expect([stones.at(-1), best, pv, log.at(-1).split(' pv ')[1]]).toEqual(['g3', 'g3', 'g3', 'g3']);
  expect(val).toMatch(/^-?\d+$/);
});

test('after its own move as White, the forbidden points are Black’s', async () => {
  const { put, move, run } = await openYixinBoard(RENJU);
  put('e12a1g12b1f11o7f13o9k3j3l3o11m3a9n3');
  await run(move());
  expect(await run('yxshowforbid')).toMatchObject({ stones: expect.arrayContaining(['o3']), forbidden: ['f12'] });
});

test('a move that cannot be made still ends the wait', async () => {
  const { put, move, run } = await openYixinBoard();
  put('h8a1i8a2j8a3k8a4l8');
  expect(await run(move())).toMatchObject({ answers: 1, log: expect.arrayContaining(['the game is over']) });
});

test.each([
  ['yxhashdump|end', 'hash table'],
  ['yxsetdatabase|board 2.db', 'no database'],
  ['yxedittvddatabase 2 -1 30 0|7,7|done', 'no database'],
  ['yxdeletedatabaseall wl|done', 'no database'],
  ['yxforbid add 7 7 0', 'forbidden'],
  ['yxdraw', 'declined'],
])('%s gets one line, and none of it is taken for another command', async (commands, words) => {
  const { run, engine } = await openYixinBoard();
  expect(await run(commands)).toMatchObject({ log: ['rule freestyle', expect.stringContaining(words)], answers: 0 });
  expect(engine.exit).not.toHaveBeenCalled();
});

describe('analysis', () => {
  test('block keeps the engine off a point through each start, until it is undone', async () => {
    const { put, move, run } = await openYixinBoard();
    const answerAfter = async (commands) => {
      put('c3a15d3o15e3o13');
      return (await run(commands, move())).stones.at(-1);
    };
    expect(await answerAfter(`yxblock|${listOf(['f3'])}`)).toBe('b3');
    expect(await answerAfter(`yxblock|${listOf(['b3'])}|yxblockundo|${listOf(['f3'])}`)).toBe('f3');
    expect(await answerAfter(`yxblockreset|yxblock|${listOf(['f3'])}`)).toBe('b3');
  });

  test('block compare leaves only the named points, however far off they are', async () => {
    const { put, analysis, run, screen } = await openYixinBoard();
    put('h8i9j8');
    const all = [...'abcdefghijklmno'].flatMap((column) => Array.from({ length: 15 }, (_, row) => column + (row + 1)));
    const blocked = all.filter((name) => ![...screen.stones, 'a2', 'o14', 'i8'].includes(name));
    await run('yxblockreset', ...blocked.map((name) => `yxblock|${listOf([name])}`), analysis('yxnbest 5'));
    expect(firstMovesIn(screen.log).sort()).toEqual(['a2', 'i8', 'o14']);
  });

  test('blockpath blocks its last move in its own position, and says that it does no more', async () => {
    const { put, move, run, screen } = await openYixinBoard();
    const stones = ['c3', 'a15', 'd3', 'o15', 'e3', 'o13'];
    const path = (command, last) => `${command}|${listOf([...stones, last])}`;
    put(stones.slice(0, 4).join(''));
    await run(path('yxblockpath', 'f3'), `yxblockpath|7,7|21,21|done`, move());
    expect(screen.log[1]).toContain('blocked path');
    put(stones.join(''));
    expect((await run(move())).stones.at(-1)).toBe('b3');
    put(stones.join(''));
    expect((await run(path('yxblockpathundo', 'f3'), path('yxblockpath', 'b3'), move())).stones.at(-1)).toBe('f3');
  });

  test('searchdefend rates the defences, and marks every other point as lost', async () => {
    const { put, analysis, run, screen } = await openYixinBoard();
    put('d4d5e4e5f4');
    await run(analysis('yxsearchdefend'));
    expect(firstMovesIn(screen.log).sort()).toEqual(['c4', 'g4']);
    expect(screen.lost.filter((name) => name !== 'c4' && name !== 'g4')).toHaveLength(218);
  });

  test.each([
    ['yxbalanceone 0', 1],
    ['yxbalancetwo 0', 2],
  ])('%s puts %i on the board, and the game goes on', async (command, count) => {
    const { put, analysis, turn, run, screen } = await openYixinBoard();
    put('h8i9j8');
    expect(new Set((await run(analysis(command))).stones).size).toBe(3 + count);
    await run(turn(['a1', 'a2', 'a3'].find((name) => !screen.stones.includes(name))));
    expect(new Set(screen.stones).size).toBe(5 + count);
  });

  async function thinking(commandsOf) {
    const board = await openYixinBoard({ nodes: -1 });
    board.put('h8h9j10i9g9');
    board.engine.send(commandsOf(board));
    await vi.waitFor(() => expect(board.engine.lines.join()).toContain('depth 6'), { timeout: 60_000, interval: 1 });
    return board;
  }

  test('with no limit, nbest has all its lines when it is stopped', async () => {
    const { run, database } = await thinking(({ analysis }) => `info nbestsym 0|${analysis('yxnbest 4')}`);
    const { log, answers } = await run('yxstop', database());
    expect([new Set(firstMovesIn(log)).size, answers]).toEqual([4, 1]);
  });

  test('going back during an analysis puts no stone on the board', async () => {
    const { run, put, analysis, database } = await thinking((board) => board.analysis('yxnbest 2'));
    put('h8h9j10i9');
    expect((await run(analysis('yxshowforbid'), database(), 'yxstop')).answers).toBe(0);
  });

  test('a new game during a search gets the move that the board skips, though the database was asked', async () => {
    const { run, put, analysis } = await thinking(({ move }) => move());
    put('');
    expect((await run(analysis('yxshowforbid'))).answers).toBe(1);
  });
});

describe('swap2', () => {
  test('it opens with three stones, whatever the last game left', async () => {
    const { put, move, run } = await openYixinBoard({ rule: 1 });
    put('h8');
    const { steps } = await run(move(), 'yxswap2step1');
    expect(steps.map((step) => step.split(' '))).toEqual([1, 2, 3].map((number) => [`MOVE${number}`, NAME]));
    expect(new Set(steps.map((step) => step.split(' ')[1])).size).toBe(3);
  });

  test.each([
    ['h8a1i8', 2, 'SWAP1 YES'],
    ['a1h8o15', 2, 'SWAP1 NO'],
    ['h8a1i8o15h9', 3, 'SWAP2 YES'],
    ['a1h8o15i8a15', 3, 'SWAP2 NO'],
  ])('after %s, step %i gets %s', async (moves, step, answer) => {
    const { put, analysis, run } = await openYixinBoard({ rule: 1 });
    put(moves);
    expect(await run(analysis(`yxswap2step${step}`))).toMatchObject({ steps: [answer], answers: 0 });
  });

  test('having taken Black, it takes the next turn for White’s', async () => {
    const { put, analysis, turn, run } = await openYixinBoard({ rule: 1 });
    put('c3a15d3o15e3');
    await run(analysis('yxswap2step3'));
    expect(['b3', 'f3']).toContain((await run(turn('o1'))).stones.at(-1));
  });
});

describe('the Soosyrv opening', () => {
  const THREE = ['h8', 'h9', 'h10'];
  const FOUR = [...THREE, 'h7'];
  const stepsOf = async (commands) => (await (await openYixinBoard(RENJU)).run(commands)).steps;

  test('it opens in the centre, and then stays within one point and two of it', async () => {
    expect((await stepsOf('yxsoosorvstep1')).join()).toMatch(/^MOVE1 h8,MOVE2 [g-i][7-9],MOVE3 [f-j]([6-9]|10)$/);
  });

  test.each([
    [`yxsoosorvstep2|${listOf(['h8', 'a1', 'i8'])}`, /^SWAP1 YES$/],
    [`yxsoosorvstep3|${listOf(THREE)}`, /^MOVE4 [a-o]\d+ [1-8]$/],
    [`yxsoosorvstep4 2|${listOf(['h8', 'a1', 'i8', 'o14'])}`, /^SWAP2 NO$/],
    [`yxsoosorvstep4 8|${listOf(['a1', 'h8', 'o14', 'i8'])}`, /^SWAP2 YES$/],
    [`yxsoosorvstep6|${listOf([...FOUR, 'g9', 'a1', 'i10'])}`, /^MOVE5C a1$/],
  ])('%s', async (commands, answer) => {
    expect(await stepsOf(commands)).toEqual([expect.stringMatching(answer)]);
  });

  test('it keeps a fifth move, though the board is set up again while it thinks', async () => {
    const board = await openYixinBoard({ ...RENJU, nodes: 100_000 });
    board.engine.send(`yxsoosorvstep6|${listOf([...FOUR, 'g9', 'a1'])}`);
    await new Promise(setImmediate);
    board.put([...FOUR, 'g9', 'a1'].join(''));
    expect((await board.run(board.analysis('yxshowforbid'))).steps).toEqual(['MOVE5C a1']);
  });

  test('it offers eight fifth moves, and no two are mirror images', async () => {
    const steps = await stepsOf(`yxsoosorvstep5 8|${listOf(FOUR)}`);
    expect([steps[0], steps.at(-1)]).toEqual(['MOVE5 REFRESH', 'MOVE5 DONE']);
    const folded = steps.slice(1, -1).map((step) => `${Math.abs(step.charCodeAt(6) - 104)} ${step.slice(7)}`);
    expect(new Set(folded).size).toBe(8);
  });
});
