import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Club } from '../testing/club.ts';

test('a game resumes although another server has started on its file meanwhile', async () => {
  const club = await Club.open();
  const [host, guest] = await club.pair({}, 'h8');
  await club.server.close();
  const other = await club.neighbour();
  const [stranger] = await other.pair({}, 'a1 a2');
  await club.start();
  expect([await (await club.rejoin(guest)).act('h9'), await stranger.act('a3')]).toEqual(['done', 'done']);
  expect((await club.rejoin(host)).game.match.game.moves).toEqual([112, 97]);
});

test('one server has a game at a time, and hands it on once nobody has it open', async () => {
  const first = await Club.open();
  const [host] = await first.pair({}, 'h8 h9');
  const second = await first.neighbour();
  expect((await second.rejoin(host)).heard.at(-1).code).toBe('game-elsewhere');
  await first.server.close();
  const moved = await second.rejoin(host);
  expect(await moved.act('i8')).toBe('done');

  await first.start();
  expect((await first.rejoin(host)).heard.at(-1).code).toBe('game-elsewhere');
  await moved.hangUp();
  await vi.waitUntil(() => first.store.file.value('SELECT server IS NULL FROM games'), { timeout: 20_000 });
  expect((await first.rejoin(host)).game.match.game.moves).toHaveLength(3);
});

test('a create sent again after a restart finds the same game', async () => {
  const club = await Club.open();
  const host = await club.host();
  await club.server.close();
  await club.start();
  const again = await club.connect();
  await again.ask({ type: 'create', token: host.token });
  expect(again.game).toMatchObject({ code: host.game.code, seat: 'one' });
});

test('the last server to stop leaves everything in the one file', async () => {
  const club = await Club.open();
  const other = await club.neighbour();
  await club.pair({}, 'h8');
  for (const { server } of [club, other]) await server.close();
  expect(readdirSync(club.folder)).toEqual(['games.sqlite', 'games.sqlite-locks']);
  expect(readdirSync(`${club.path}-locks`)).toEqual(['start']);
});
