import { expect, test, vi } from 'vitest';
import { LocalSession } from './local-session.ts';

function againstSlowEngine() {
  const searches = [];
  const think = () => new Promise((resolve, reject) => searches.push({ resolve, reject }));
  const around = {
    language: 'en',
    settings: { value: { rule: 'freestyle', coords: 'classic' } },
    games: { saver: () => vi.fn() },
    startEngine: () => ({ think, cancel: vi.fn(), dispose: vi.fn() }),
    playSound: vi.fn(),
  };
  return { searches, session: new LocalSession(around, { level: 1, playerColour: 'black', leastReplyMs: 0 }) };
}

test.each(['undo', 'new'])('an answer that comes after %s places no stone', async (command) => {
  const { session, searches } = againstSlowEngine();
  await session.place(112);
  await session.run(command);
  await session.place(112);
  searches[0].resolve({ kind: 'move', point: 0 });
  searches[1].resolve({ kind: 'move', point: 1 });
  await expect.poll(() => session.match.game.moves, { timeout: 60_000 }).toEqual([112, 1]);
});

test('an engine that fails is told of, and can be tried again', async () => {
  const { session, searches } = againstSlowEngine();
  await session.place(112);
  searches[0].reject(new Error('its worker exited'));
  await expect.poll(() => session.isThinking, { timeout: 60_000 }).toBe(false);
  expect(session.note.text).toMatch('stopped working');
  await session.run('hint');
  expect(searches).toHaveLength(2);
});
