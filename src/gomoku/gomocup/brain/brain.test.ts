import { afterEach, describe, expect, test, vi } from 'vitest';
import { weightsOf } from '../../engine/testing/searcher.ts';
import { InfoSettings } from './settings.ts';
import { board, ERROR, POINT, readWeights, searcher, start } from './testing/brain.ts';

afterEach(() => vi.restoreAllMocks());

test('it plays a game as Piskvork runs one, with takebacks', async () => {
  const { ask, exit } = await start('INFO max_node 3000');
  expect(await ask('ABOUT')).toEqual([expect.stringMatching(/^name="Stonefall", version="1.2.3", author=/)]);
  expect(await ask('START 20\r|INFO folder C:\\My Games\r|INFO evaluate 3,3\r||BEGIN\r')).toEqual(['OK', '10,10']);
  const [reply] = await ask('TURN 0,0');
  expect(await ask(`TAKEBACK ${reply}|TAKEBACK 0,0|TURN ${reply}`)).toEqual(['OK', 'OK', POINT]);
  expect(await ask('RESTART|PLAY 3,4|TURN 3,4')).toEqual(['OK', '3,4', ERROR('taken')]);
  await ask('END');
  expect(exit).toHaveBeenCalled();
});

test.each([5, 13, 22])('it opens in the centre of size %i', async (size) => {
  expect(await (await start()).ask(`START ${size}|BEGIN`)).toEqual(['OK', `${size >> 1},${size >> 1}`]);
});

test('rule 2 is renju from Yixin-Board, which sends it after START', async () => {
  const { ask } = await start('info show_detail 1|yxshowinfo|START 15 15|INFO rule 2');
  expect(await ask(`${board('g8a1i8a3h7a5h9a7', 15, 'YXBOARD')}|YXSHOWFORBID`)).toEqual(['FORBID 0707.']);
});

test("it takes Yixin-Board's and gomocalc's ways of speaking", async () => {
  const { ask } = await start('info show_detail 1|info max_node -1|info max_depth 4|info rule 2');
  expect(await ask('yxshowinfo|start 15 15')).toEqual(['OK']);
  expect(ask.messages).toEqual(['MESSAGE INFO MAX_THREAD_NUM 32', 'MESSAGE INFO MAX_HASH_SIZE 20']);
  expect(await ask(`${board('g8a1i8a3h7a5h9a7', 15, 'yxboard').toLowerCase()}|yxshowforbid`)).toEqual(['FORBID 0707.']);
  expect(await ask('INFO RULE 0|YXSHOWFORBID|YXHASHCLEAR')).toEqual(['FORBID .']);
  expect(await ask('YXBOARD 7,7,1 8,8,2 DONE|YXNBEST 3')).toEqual([POINT]);
  const lines = ask.messages.flatMap((message) => /^MESSAGE \((\d)\) depth 4 .* pv (\w+)/.exec(message)?.[2] ?? []);
  expect(new Set(lines).size).toBe(3);
  expect(ask.messages).toContainEqual(expect.stringMatching(/^MESSAGE REALTIME BEST \d+,\d+$/));
});

test('after takebacks it still knows its own stones', async () => {
  const { ask } = await start();
  const [win] = await ask(board('h8a1i8a2j8a3k8a4'));
  expect(await ask(`TAKEBACK ${win}|TAKEBACK 0,11|TURN 6,7`)).toEqual(['OK', 'OK', '11,7']);
});

test('the first stone of a YXBOARD is black, whoever it belongs to', async () => {
  const { ask } = await start();
  expect(await ask('INFO rule 4|YXBOARD 6,7,2 0,0,1 8,7,2 0,2,1 7,6,2 0,4,1 7,8,2 0,6,1 DONE|YXSHOWFORBID')).toEqual([
    'FORBID 0707.',
  ]);
});

test('the lines of a YXNBEST share max_node', async () => {
  const { ask } = await start('INFO max_node 20000|START 15');
  await ask(`${board('h8h9j10', 15, 'YXBOARD')}|YXNBEST 5`);
  const nodes = Number(/^MESSAGE \(5\) .* nodes (\d+)/.exec(ask.messages.at(-1))[1]);
  expect(Math.abs(nodes - 20_000)).toBeLessThan(1000);
});

test('its match time lasts a game to the last point, where each move costs 3 ms more than it thinks', () => {
  const settings = settingsAfter('timeout_match 1500');
  let used = 0;
  for (let empty = 400; empty > 0; empty -= 2) {
    const took = settings.limits(0, empty).milliseconds + 3;
    settings.spend(took);
    used += took;
  }
  expect(used).toBeGreaterThan(1000);
  expect(used).toBeLessThan(1500);
});

test('the time left lasts through a START only if no move has been made since', () => {
  const settings = settingsAfter('timeout_match 160000, time_left 1600');
  const afterStart = () => [settings.startGame(), settings.limits(0).milliseconds][1];
  expect(afterStart()).toBe(90);
  settings.spend(90);
  expect(afterStart()).toBe(9594);
});

test('YXNBEST names only the block of a four', async () => {
  const { ask } = await start();
  expect(await ask(`${board('h8g8i8a1j8a2k8', 15, 'YXBOARD')}|YXNBEST 5`)).toEqual(['11,7']);
  expect(ask.messages.filter((message) => message.includes(' pv '))).toHaveLength(1);
});

test.each([
  ['START 4', ERROR('5 to 22')],
  ['START 23', ERROR('5 to 22')],
  ['START', ERROR('5 to 22')],
  ['RECTSTART 15,20', ERROR('square')],
  ['TURN 15,0', ERROR('not a point')],
  ['TURN \x1b[2J', 'ERROR "?[2J" is not a point x,y from 0,0 to 14,14'],
  ['TAKEBACK 1,1', ERROR('no stone')],
  ['BOARD|1,1,3|DONE', ERROR('1,1,3')],
  ['BOARD|7,7,2|x,8,1|9,9,2|DONE', ERROR('x,8')],
  ['BOARD|1,1,1|1,1,2|DONE', ERROR('taken')],
  ['BOARD|1,1,2|2,2,2|DONE', ERROR('0 stones against 2')],
  ['BOARD|1,1,1|YXHASHCLEAR', ERROR('DONE')],
  ['SWAP2BOARD|1,1|DONE', ERROR('0, 3 or 5')],
  ['YXNBEST 0', ERROR('count')],
  ['YXBALANCEONE even', ERROR('score')],
  ['YXBLOCK|7,7|15,0|DONE', ERROR('15,0')],
  ['YXBLOCKPATH|DONE', ERROR('path')],
  ['SOLVE', ERROR('FOURS or THREATS')],
  ['YXSWAP2STEP2', ERROR('3 stones')],
  ['YXSOOSORVSTEP5 9|7,7|7,8|8,8|9,9|DONE', ERROR('1 to 8')],
  ['YXSOOSORVSTEP6|7,7|7,8|8,8|9,9|7,7|DONE', ERROR('taken')],
  ['INFO rule 8|BEGIN|INFO rule 0', ERROR('rules')],
  // Piskvork's continuous games.
  ['INFO rule 2|BEGIN|INFO rule 0', ERROR('rules')],
  ['INFO rule 6|BEGIN|INFO rule 0', ERROR('rules')],
  ['dance 1', 'UNKNOWN DANCE'],
])('%j gets %s, and it carries on', async (text, reply) => {
  const { ask } = await start();
  expect(await ask(text)).toEqual([reply]);
  expect(await ask('BOARD|DONE')).toEqual(['7,7']);
});

test('a move before START is refused, and a bad setting is reported at the next move', async () => {
  const { ask } = await start('INFO timeout_turn soon');
  expect(await ask('BEGIN|START 15|BEGIN')).toEqual([ERROR('START'), 'OK', '7,7']);
  expect(ask.messages).toContain('MESSAGE INFO timeout_turn needs a number, so it is ignored');
});

describe('at the edge of a game', () => {
  const DRAWN = 'a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4d4e4a5c5b5d5e5';
  test.each([
    ['one point left', 0, 5, DRAWN.slice(0, -2), '4,0'],
    ['none left', 0, 5, DRAWN, ERROR('over')],
    [
      'only fouls left',
      4,
      6,
      'f1c1d3a4e3b5d1e5f3f4e1a1b2a6d2b6e2f6b1c5e4e6d4f2a5c4a3f5a2b4d6c6c3c2',
      ERROR('forbidden'),
    ],
    ['already won', 0, 15, 'h8a1i8a2j8a3k8a4l8', ERROR('over')],
    ['a double three, under freestyle', 0, 15, 'f8a1g8c1h9o1h10o15', '7,7'],
    ['a five that also makes an overline', 4, 15, 'a1o15b1m15c1k15e1i15f1g15d2o13d3m13d4k13d5d6', '3,14'],
    ['six listed with five of them first', 1, 15, 'a1o15b1m15c1k15d1i15e1g15f1', POINT],
  ])('%s', async (_, rule, size, moves, reply) => {
    const { ask } = await start();
    expect(await ask(`INFO rule ${rule}|START ${size}|${board(moves, size)}`)).toEqual(['OK', reply]);
  });

  test('with the only block forbidden and no limits, it answers with another point', async () => {
    const { ask } = await start('INFO timeout_turn 100000000|INFO rule 4|START 15');
    const replies = await ask(board('f8g7g8f6h9e5h10d4c3a15'));
    expect(replies).toEqual([POINT]);
    expect(replies).not.toEqual(['7,7']);
  });
});

test('swap2: it proposes three stones, takes the better side, and can then play on', async () => {
  const { ask } = await start();
  const [three] = await ask('SWAP2BOARD|DONE');
  expect(new Set(three.split(' ')).size).toBe(3);
  const free = ['0,7', '7,7', '14,7', '7,8'].find((point) => !three.split(' ').includes(point));
  expect(await ask(`TURN ${free}`)).toEqual([POINT]);
  expect(await ask('SWAP2BOARD|7,7|0,0|8,7|DONE')).toEqual(['SWAP']);
  expect(await ask('TURN 1,1')).toEqual([POINT]);
  expect(await ask('SWAP2BOARD|0,0|7,7|14,14|8,7|0,14|DONE')).toEqual([POINT]);
});

describe('during a search that would not end', () => {
  async function thinking(size = '15') {
    const engine = await start(`INFO timeout_turn 100000000|INFO show_detail 1|START ${size}`);
    engine.send(board('h8h9j10i9g9'));
    await vi.waitFor(() => expect(engine.lines.join()).toContain('depth 6'), { timeout: 60_000, interval: 1 });
    return engine;
  }

  test.each([
    ['YXSTOP', [POINT]],
    ['RESTART', ['OK']],
    ['START 20', ['OK']],
    ['TAKEBACK 6,6', ['OK']],
    ['TAKEBACK 0,0|START 99|YXSTOP', [POINT, ERROR('no stone'), ERROR('5 to 22')]],
    ['ABOUT|YXSTOP', [POINT, expect.stringContaining('name=')]],
  ])('%s gets %j', async (text, replies) => {
    expect(await (await thinking()).ask(text)).toEqual(replies);
  });

  test('Yixin-Board gets the move that it waits for, even on a new game', async () => {
    expect(await (await thinking('15 15')).ask('start 15 15')).toEqual([POINT, 'OK']);
  });

  test('END is obeyed at once', async () => {
    const { send, exit, ask } = await thinking();
    send('END');
    expect(exit).toHaveBeenCalledOnce();
    await ask('');
  });
});

test('it keeps to each turn and to the match, on a clock that runs as it is read', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now++);
  const { ask } = await start('INFO timeout_turn 60|INFO timeout_match 1500|START 15');
  const times = [];
  for (let move = 0; move < 40; move++) {
    const asked = now;
    await ask(board('h8h9j10i9g9'));
    times.push(now - asked);
  }
  expect(Math.max(...times)).toBeLessThanOrEqual(60);
  expect(times[0]).toBeGreaterThan(45);
  expect(times.reduce((sum, time) => sum + time)).toBeLessThanOrEqual(1500);
});

test('with little time it lays out an opening in few searches', async () => {
  const { ask } = await start('INFO timeout_turn 30|START 15');
  const searches = vi.spyOn(searcher, 'answerPausing');
  expect(await ask('SWAP2BOARD|DONE')).toEqual([expect.stringMatching(/^\d+,\d+ \d+,\d+ \d+,\d+$/)]);
  expect(searches.mock.calls.length).toBeLessThanOrEqual(6);
});

test('told to stop, it lays out an opening with no further search', async () => {
  const { ask } = await start('INFO timeout_turn 100000000|START 15');
  const searches = vi.spyOn(searcher, 'answerPausing');
  expect(await ask('SWAP2BOARD|DONE|YXSTOP')).toEqual([expect.stringMatching(/^\d+,\d+ \d+,\d+ \d+,\d+$/)]);
  expect(searches).toHaveBeenCalledOnce();
});

function settingsAfter(text) {
  const settings = new InfoSettings(8);
  for (const pair of text.split(', ').filter(Boolean)) settings.set(...pair.split(' '));
  return settings;
}

test.each([
  ['', 4794],
  ['timeout_turn 1000', 954],
  ['timeout_turn 0', 0],
  ['timeout_turn 1000, timeout_match 0, time_left -500', 954],
  ['timeout_turn 30000, timeout_match 180000, time_left 16000', 954],
  ['timeout_turn 30000, timeout_match 180000, time_left -1', 0],
  ['timeout_match 9000, time_left 100, time_increment 5000', 42],
  ['max_depth 5', Infinity],
])('with "%s" it thinks for %d ms', (text, milliseconds) => {
  expect(settingsAfter(text).limits(0).milliseconds).toBeCloseTo(milliseconds);
});

test.each([
  ['', 1, 64],
  ['hash_size 8192, thread_num 4', 4, 8],
  ['hash_size 1048576, max_memory 367001600', 1, 278],
  ['thread_num 16, max_memory 104857600', 2, 12],
])('with "%s" it has %i threads and %i MB of hash', (text, threads, megabytes) => {
  const settings = settingsAfter(text);
  expect([settings.threads, settings.hashBytes / 2 ** 20]).toEqual([threads, megabytes]);
});

test('weights are read before the move is asked for, and damaged ones fail only that move', async () => {
  const { ask } = await start();
  readWeights.mockClear().mockReturnValue(new Uint8Array(3));
  expect(await ask('INFO rule 4')).toEqual([]);
  expect(readWeights.mock.calls).toEqual([['renju']]);
  expect(await ask(board('h8'))).toEqual([ERROR('renju.bin has 3 bytes')]);
  readWeights.mockImplementation(weightsOf);
  expect(await ask(board('h8'))).toEqual([POINT]);
});
