import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Club } from '../testing/club.ts';
import { copyOldFiles, OLD_GAMES, OLD_TIME } from '../testing/version-1.ts';
import { SqliteFile } from './sqlite-file.ts';
import { rowsInLog } from './wal.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: OLD_TIME }));
afterEach(() => vi.useRealTimers());

function oldClub() {
  const club = Club.closed();
  copyOldFiles(club.folder);
  return club;
}

async function expectOldGames(club) {
  for (const { token, match, ...view } of Object.values(OLD_GAMES)) {
    const { game } = await club.visit({ game: view }, token);
    expect(game).toMatchObject({ ...view, seat: token.includes('-one') ? 'one' : 'two' });
    expect({ ...game.match, clock: undefined }).toEqual({ ...match, clock: undefined });
  }
}

describe('what version 1 stored', () => {
  test('opens whole, from both kinds of file, on any port', async () => {
    const club = oldClub();
    await club.start();
    const { timed } = OLD_GAMES;
    const { clock } = (await club.visit({ game: timed })).game.match;
    // Its server last saved an uptime of 2960 ms, and the offer was made at 833.
    const { one, two } = timed.match.clock.leftMs;
    expect(clock.leftMs).toEqual({ one, two: two - (2960 - 833) });
    await expectOldGames(club);
    expect(club.store.news).toEqual([
      { kind: 'gathered', games: 1, keptAs: join(club.folder, 'games-38088.sqlite.imported') },
    ]);
  });

  test('is not taken back to where it was by a second copy of its file', async () => {
    const club = oldClub();
    const path = join(club.folder, 'games-38088.sqlite');
    const copy = readFileSync(path);
    await club.start();
    const player = await club.visit({ game: OLD_GAMES.spare }, OLD_GAMES.spare.token);
    expect(await player.act('a1')).toBe('done');
    await club.server.close();
    writeFileSync(path, copy);
    await club.start();
    expect((await club.rejoin(player)).game.match.game.moves).toHaveLength(3);
    expect(readdirSync(club.folder).filter((name) => name.includes('.imported'))).toHaveLength(2);
  });

  test('is passed over while its own server runs, or if it is damaged', async () => {
    const club = oldClub();
    const held = new SqliteFile(join(club.folder, 'games-38088.sqlite'), 'rw');
    held.exec('BEGIN EXCLUSIVE');
    writeFileSync(join(club.folder, 'games-1.sqlite'), 'my homework\n'.repeat(100));
    await club.start();
    expect(club.store.news.map(({ error }) => error.fault)).toEqual(['damaged', 'in-use']);
    held.exec('ROLLBACK');
    held.close();
    await club.server.close();
    await club.start();
    await expectOldGames(club);
  });
});

describe('a log', () => {
  test.each([
    ['is empty', (path) => writeFileSync(path, '')],
    ['is one byte long', (path) => writeFileSync(path, '\n')],
    ['is missing', (path) => rmSync(path)],
    [
      "was a second server's",
      (path) => {
        rmSync(path);
        renameSync(`${path}-wal`, path.replace('games.sqlite', 'games-9.sqlite-wal'));
      },
    ],
  ])('whose database %s gives up its games, and is kept', async (_, spoil) => {
    const club = oldClub();
    const log = readFileSync(`${club.path}-wal`);
    spoil(club.path);
    await club.start();
    await expectOldGames(club);
    const news = club.store.news.find(({ kind }) => kind === 'rescued');
    expect([news.games, readFileSync(news.keptAs).equals(log)]).toEqual([4, true]);
  });

  test('beside a damaged database is left as it is, and so is that', async () => {
    const club = oldClub();
    writeFileSync(club.path, readFileSync(club.path).fill(7, 0, 100));
    const files = () => [club.path, `${club.path}-wal`].map((path) => readFileSync(path, 'base64'));
    const before = files();
    await expect(club.start()).rejects.toMatchObject({ fault: 'damaged' });
    expect(files()).toEqual(before);
  });

  test('that has started over gives the latest of each game, also from the frames left behind', async () => {
    const club = await Club.open();
    const tables = [];
    while (tables.length < 12) tables.push(await club.pair({}, 'h8'));
    club.store.file.exec('PRAGMA file.wal_checkpoint(RESTART)');
    await tables[0][1].act('h9');
    const rows = rowsInLog(readFileSync(`${club.path}-wal`));
    const byCode = (list) => Object.fromEntries(list.map(({ code, data, seenAt }) => [code, { data, seenAt }]));
    expect(byCode(rows)).toEqual(byCode(tables.map(([{ game }]) => club.store.find(game.code))));
  });

  test('that is cut short or scribbled on gives what it still has', () => {
    const log = readFileSync(`${oldClub().path}-wal`);
    const place = fc.nat(log.length);
    const counts = fc.sample(fc.tuple(place, place, fc.nat(255)), { seed: 1, numRuns: 200 }).map(
      ([end, at, byte]) =>
        rowsInLog(
          Buffer.from(log)
            .fill(byte, at, Math.min(log.length, at + 3000))
            .subarray(0, end),
        ).length,
    );
    expect(new Set(counts)).toEqual(new Set([0, 1, 2, 3, 4]));
  });
});
