import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Club, moveAt } from '../testing/club.ts';
import { SqliteFile } from './sqlite-file.ts';
import { Store } from './store.ts';

const pragma = ({ store }, text) => store.file.value(`PRAGMA file.${text}`);

function withSql(path, sql) {
  const database = new SqliteFile(path, 'rw');
  database.exec(sql);
  database.close();
}

test('the file is in WAL mode, and each commit is synced through to the drive, also after a claim', async () => {
  const club = await Club.open();
  club.store.claim('222222');
  const settings = ['journal_mode', 'synchronous', 'fullfsync', 'checkpoint_fullfsync'];
  expect(settings.map((name) => pragma(club, name))).toEqual(['wal', 2, 1, 1]);
});

test('moves that come together share a commit, and nobody hears of one before it', async () => {
  const club = await Club.open();
  const tables = [];
  for (let count = 0; count < 10; count++) tables.push(await club.pair());
  const commit = vi.spyOn(club.store, 'commit');
  const send = vi.spyOn(Object.getPrototypeOf(tables[0][0].socket), 'send');
  await Promise.all(tables.map(([host]) => host.ask({ type: 'act', turn: 0, action: moveAt('h8') })));
  const firstReply = send.mock.calls.findIndex(([text]) => !text.includes('"act"'));
  expect(commit.mock.invocationCallOrder[0]).toBeLessThan(send.mock.invocationCallOrder[firstReply]);
  expect(commit.mock.calls.length).toBeLessThan(10);
  send.mockRestore();
});

test('on a full disk nothing is acknowledged or shown, and play goes on once there is room', async () => {
  const club = await Club.open();
  const [host, guest] = await club.pair({}, 'h8');
  pragma(club, `max_page_count = ${pragma(club, 'page_count')}`);
  let refused;
  while (!refused) {
    const peer = await club.host();
    refused = peer.game ? undefined : peer;
  }
  expect(refused.heard.at(-1).code).toBe('disk-full');
  expect(club.failures).toEqual(['disk-full']);

  club.store.file.exec('PRAGMA file.max_page_count = 1000; PRAGMA query_only = ON');
  expect(await guest.act('h9')).toBe('storage-failed');
  expect((await host.catchUp()).match.game.moves).toHaveLength(1);
  club.store.file.exec('PRAGMA query_only = OFF');
  expect(await guest.act('h9')).toBe('done');
  expect(await refused.ask({ type: 'create', token: refused.token })).toBe('done');
});

test('a seat that could not be saved is still free', async () => {
  const club = await Club.open();
  const guest = await club.visit(await club.host());
  club.store.file.exec('PRAGMA query_only = ON');
  expect(await guest.ask({ type: 'sit', token: guest.token })).toBe('storage-failed');
  expect(guest.heard.filter(({ game }) => game?.seat)).toEqual([]);
  club.store.file.exec('PRAGMA query_only = OFF');
  expect(await guest.act('h8')).toBe('not-seated');
  expect(await guest.ask({ type: 'sit', token: guest.token })).toBe('done');
});

test.each([
  ['text', 'damaged', (path) => writeFileSync(path, 'my homework\n'.repeat(100))],
  ['cut short', 'damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, 6000))],
  ['scribbled on', 'damaged', (path) => writeFileSync(path, readFileSync(path).fill(7, 4096, 8192))],
  ["another program's", 'damaged', (path) => withSql(path, 'PRAGMA file.application_id = 0')],
  ['missing a table', 'damaged', (path) => withSql(path, 'DROP TABLE servers')],
  ['newer', 'newer', (path) => withSql(path, 'PRAGMA file.user_version = 3')],
])('a file that is %s is refused as %s, and left as it is', async (_, fault, spoil) => {
  const club = await Club.open();
  await club.pair({}, 'h8 h9');
  await club.server.close();
  spoil(club.path);
  const before = readFileSync(club.path);
  await expect(club.start()).rejects.toMatchObject({ fault });
  expect(readFileSync(club.path).equals(before)).toBe(true);
});

test.each([
  ['an illegal game', "data = replace(data, '97]', '112]')"],
  ['broken JSON', 'data = substr(data, 1, 40)'],
  ['bytes that are not text', "data = CAST(x'ff00fe' AS TEXT), seen_at = CAST(x'ff' AS TEXT)"],
  ['a number, and long finished', 'data = 7, is_open = 0, seen_at = 0'],
])('a row with %s costs only itself, and is kept', async (_, change) => {
  const club = await Club.open();
  const [[spoiled], [sound]] = [await club.pair({}, 'h8 h9'), await club.pair({}, 'h8 h9')];
  const { code } = spoiled.game;
  await club.server.close();
  withSql(club.path, `UPDATE games SET ${change} WHERE code = '${code}'`);
  await club.start();
  const before = club.store.find(code).data;
  const sweep = vi.spyOn(club.store, 'deleteExpired');
  await vi.waitUntil(() => sweep.mock.calls.length, { timeout: 20_000 });
  for (const _ of [1, 2]) expect((await club.rejoin(spoiled)).heard.at(-1).code).toBe('game-damaged');
  expect(await (await club.rejoin(sound)).act('i8')).toBe('done');
  expect([club.store.find(code).data, club.damagedGames, club.failures]).toEqual([before, [code], []]);
});

test('a file needs a folder', async () => {
  const { path } = await Club.open();
  expect(() => new Store(join(path, 'games.sqlite'))).toThrow(expect.objectContaining({ fault: 'unwritable' }));
});
