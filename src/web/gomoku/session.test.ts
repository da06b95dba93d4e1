import { signal } from '@preact/signals';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { stateOf } from '../../gomoku/match/index.ts';
import { makeMoves, parsePoint } from '../../gomoku/rules/index.ts';
import { Session } from './session.ts';
import { EASY_GAME, setTable, TABLE_FORMAT } from './table.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A session whose engine answers when the test says, and pays no heed to being cancelled. */
function sit(setup = {}) {
  const table = signal(setTable({ ...EASY_GAME, ...setup }));
  const searches = [];
  const sounds = [];
  const engine = {
    think: () => new Promise((resolve, reject) => searches.push({ resolve, reject })),
    cancel: vi.fn(),
    dispose: vi.fn(),
  };
  const session = new Session({
    table: Object.assign(table, { set: (value) => Object.assign(table, { value }) }),
    notation: 'standard',
    startEngine: () => engine,
    playSound: (name) => sounds.push(name),
  });
  return {
    session,
    engine,
    searches,
    sounds,
    leave: session.runComputer(),
    moves: () => makeMoves(session.table.match.game.moves, 15),
    async reply(name) {
      searches.shift().resolve({ kind: 'move', point: parsePoint(name, 15).value });
      await vi.runAllTimersAsync();
    },
  };
}

test('the computer opens as black, and its stone alone is not a game worth keeping', async () => {
  const { session, reply, moves } = sit({ colour: 'white' });
  await reply('h8');
  expect([moves(), session.mayMove, session.mayUndo, session.isUnfinished]).toEqual(['h8', true, false, false]);
});

test.each([
  ['an undo', ({ session }) => session.undo(), ''],
  ['a new game', ({ session }) => session.start({ ...EASY_GAME, colour: 'white' }), ''],
  ['quitting', ({ session }) => session.quit(), 'h8'],
  ['leaving the page', ({ leave }) => leave(), 'h8'],
])('%s during a search cancels it, and its answer is dropped', async (_, interrupt, left) => {
  const seated = sit();
  seated.session.placeTyped('h8');
  interrupt(seated);
  await seated.reply('i9');
  expect(seated.engine.cancel).toHaveBeenCalled();
  expect([seated.moves(), seated.session.computer.hasFailed.value]).toEqual([left, false]);
});

test('the answer to a move that was taken back is not given to the next move', async () => {
  const { session, reply, moves } = sit();
  session.placeTyped('h8');
  session.undo();
  session.placeTyped('c3');
  await reply('i9');
  await reply('d4');
  expect(moves()).toBe('c3d4');
});

test('a move while the computer thinks is refused quietly, until the reply comes', async () => {
  const { session, reply, sounds } = sit();
  session.placeTyped('h8');
  session.placeTyped('h9');
  expect(session.refusal.value.error.code).toBe('not-your-turn');
  await reply('i9');
  expect([session.refusal.value, sounds]).toEqual([undefined, ['stone', 'stone']]);
});

test('an engine that dies is reported, and can be asked again', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const { session, searches, reply, moves } = sit();
  session.placeTyped('h8');
  searches.shift().reject(new Error('out of memory'));
  await vi.runAllTimersAsync();
  expect([session.computer.hasFailed.value, warn.mock.calls.length]).toEqual([true, 1]);
  session.computer.hasFailed.value = false;
  await reply('i9');
  expect(moves()).toBe('h8i9');
});

test.each([
  ['win', ['a1', 'b1', 'c1', 'd1', 'e1'], ['a2', 'b2', 'c2', 'd2']],
  ['loss', ['a1', 'b1', 'c1', 'd1', 'o15'], ['a2', 'b2', 'c2', 'd2', 'e2']],
])('the %s tune ends such a game, after a beep for the bad point', async (tune, mine, theirs) => {
  const { session, reply, sounds } = sit();
  session.placeTyped('?');
  for (const [index, point] of mine.entries()) {
    session.placeTyped(point);
    if (theirs[index]) await reply(theirs[index]);
  }
  expect(sounds).toEqual(['error', ...Array(mine.length + theirs.length - 1).fill('stone'), tune]);
});

test('two players undo a stone at a time, the one to move is who quits, and no engine is asked', () => {
  const { session, searches, moves } = sit({ opponent: 'friend' });
  for (const point of ['h8', 'i9']) session.placeTyped(point);
  session.undo();
  session.quit();
  expect([moves(), stateOf(session.table.match, 'one'), searches]).toEqual(['h8', 5, []]);
});

test('a table is read back from its stored form, unless its moves are illegal', () => {
  const { session } = sit({ rule: 'renju' });
  session.placeTyped('h8');
  session.quit();
  const data = JSON.parse(JSON.stringify(TABLE_FORMAT.toData(session.table)));
  expect(v.parse(TABLE_FORMAT.schema, data)).toEqual(session.table);
  data.match.game.moves.push(112);
  expect(() => v.parse(TABLE_FORMAT.schema, data)).toThrow('taken');
});
