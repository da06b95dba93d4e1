import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, test, vi } from 'vitest';
import { Store } from './store.ts';
import { Club, moveAt } from './testing/club.ts';

const pragma = ({ store }, text) => store.database.prepare(`PRAGMA ${text}`).raw().get([])[0];

function withSql(path, sql) {
  const database = new Database(path);
  database.exec(sql);
  database.close();
}

test('the file is in WAL mode, and each commit is synced', async () => {
  const club = await Club.open();
  expect([pragma(club, 'journal_mode'), pragma(club, 'synchronous')]).toEqual(['wal', 2]);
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

  club.store.database.exec('PRAGMA max_page_count = 1000; PRAGMA query_only = ON');
  expect(await guest.act('h9')).toBe('storage-failed');
  expect((await host.catchUp()).match.game.moves).toHaveLength(1);
  club.store.database.exec('PRAGMA query_only = OFF');
  expect(await guest.act('h9')).toBe('done');
  expect(await refused.ask({ type: 'create', token: refused.token })).toBe('done');
});

test('a seat that could not be saved is still free', async () => {
  const club = await Club.open();
  const guest = await club.visit(await club.host());
  club.store.database.exec('PRAGMA query_only = ON');
  expect(await guest.ask({ type: 'sit', token: guest.token })).toBe('storage-failed');
  expect(guest.heard.filter(({ game }) => game?.seat)).toEqual([]);
  club.store.database.exec('PRAGMA query_only = OFF');
  expect(await guest.act('h8')).toBe('not-seated');
  expect(await guest.ask({ type: 'sit', token: guest.token })).toBe('done');
});

test.each([
  ['text', 'damaged', (path) => writeFileSync(path, 'my homework\n'.repeat(100))],
  ['cut short', 'damaged', (path) => writeFileSync(path, readFileSync(path).subarray(0, 6000))],
  ['scribbled on', 'damaged', (path) => writeFileSync(path, readFileSync(path).fill(7, 4096, 8192))],
  ["another program's", 'damaged', (path) => withSql(path, 'PRAGMA application_id = 0')],
  ['missing a table', 'damaged', (path) => withSql(path, 'DROP TABLE uptime')],
  [
    'holding an illegal game',
    'damaged',
    (path) => withSql(path, "UPDATE games SET data = replace(data, '97]', '112]')"),
  ],
  ['newer', 'newer', (path) => withSql(path, 'PRAGMA user_version = 2')],
])('a file that is %s is refused as %s, and left as it is', async (_, fault, spoil) => {
  const club = await Club.open();
  await club.pair({}, 'h8 h9');
  await club.server.close();
  spoil(club.path);
  const before = readFileSync(club.path);
  await expect(club.start()).rejects.toMatchObject({ fault });
  expect(readFileSync(club.path).equals(before)).toBe(true);
});

test('a file has one server at a time, and needs a folder', async () => {
  const { path } = await Club.open();
  expect(() => new Store(path)).toThrow(expect.objectContaining({ fault: 'in-use' }));
  expect(() => new Store(join(path, 'games.sqlite'))).toThrow(expect.objectContaining({ fault: 'unwritable' }));
});
