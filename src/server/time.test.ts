import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Club } from './testing/club.ts';

const MINUTE = 60_000;
const CLOCK = { clock: { initialMs: 10 * MINUTE, incrementMs: 5000 } };

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance', 'Date'] }));
afterEach(() => vi.useRealTimers());

/** In steps, so that these peers can answer the heartbeat. */
async function pass(milliseconds, ...peers) {
  for (let left = milliseconds; left > 0; left -= 5000) {
    vi.advanceTimersByTime(Math.min(left, 5000));
    for (const peer of [...peers, ...peers]) await peer.catchUp();
  }
}

async function drop(peer, other) {
  const from = other.heard.length;
  await peer.hangUp();
  await other.hear(({ game }) => game?.players[peer.game.seat].isOnline === false, from);
}

describe('clocks', () => {
  test('start with the first stone, and gain the increment', async () => {
    const [host, guest] = await (await Club.open()).pair(CLOCK);
    await pass(20_000, host, guest);
    await host.act('h8');
    await pass(12_000, host, guest);
    await guest.act('h9');
    expect(guest.game.match.clock.leftMs).toEqual({ one: 600_000, two: 593_000 });
  });

  test('end the game with no word from either player', async () => {
    const [host, guest] = await (await Club.open()).pair({ clock: { initialMs: 3000, incrementMs: 0 } }, 'h8');
    await pass(2900, host);
    expect(host.game.match.withdrawal).toBeUndefined();
    await pass(100, host);
    expect(host.game.match).toMatchObject({ withdrawal: { kind: 'time', seat: 'two' }, clock: { leftMs: { two: 0 } } });
    expect(await guest.act('h9')).toBe('game-over');
  });

  test('run on while a player is away, but not while the server is', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair(CLOCK, 'h8');
    await drop(guest, host);
    await pass(30_000, host);
    await club.server.close();
    await pass(60 * MINUTE);
    await club.start();
    const { match } = (await club.rejoin(guest)).game;
    expect([match.clock.leftMs, match.withdrawal]).toEqual([{ one: 600_000, two: 570_000 }, undefined]);
  });

  test('stand after a restart until a player is back, whoever serves or watches meanwhile', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair(CLOCK, 'h8');
    await pass(10_000, host, guest);
    await club.server.close();
    const other = await club.neighbour();
    const watcher = await other.visit(host);
    await pass(11 * MINUTE, watcher);
    expect(watcher.game).toMatchObject({ isClockStopped: true, match: { clock: { leftMs: { two: 590_000 } } } });
    await other.server.close();
    await club.start();
    const back = await club.rejoin(guest);
    await pass(20_000, back);
    expect([await back.act('h9'), back.game.match.clock.leftMs.two]).toEqual(['done', 575_000]);
  });

  test('are on the disk each second, in case of a crash', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair(CLOCK, 'h8');
    await pass(7500, host, guest);
    expect(club.store.file.value('SELECT uptime FROM servers')).toBe(7000);
  });

  test('stand still while no move can be saved, and go on by themselves afterwards', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair({ clock: { initialMs: 10_000, incrementMs: 0 } }, 'h8');
    club.store.file.exec('PRAGMA query_only = ON');
    expect(await guest.act('h9')).toBe('storage-failed');
    await pass(30_000, host, guest);
    expect(host.game.isClockStopped).toBe(true);
    club.store.file.exec('PRAGMA query_only = OFF');
    await pass(1000, host, guest);
    await pass(3000, host, guest);
    expect(host.game.isClockStopped).toBeUndefined();
    expect([await guest.act('h9'), guest.game.match.clock.leftMs.two]).toEqual(['done', 7000]);
  });

  test("stand still while the server's machine sleeps", async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair(CLOCK, 'h8');
    const awake = performance.now();
    vi.spyOn(performance, 'now').mockReturnValue(awake + 60 * MINUTE);
    expect(await guest.act('h9')).toBe('done');
    expect((await host.catchUp()).match.clock.leftMs.two).toBe(605_000);
  });
});

describe('a lost connection', () => {
  test('is shown at once, and becomes a quit after five minutes', async () => {
    const [host, guest] = await (await Club.open()).pair();
    await drop(guest, host);
    expect(host.game.players.two).toMatchObject({ isOnline: false, quitsInMs: 5 * MINUTE });
    await pass(5 * MINUTE - 100, host);
    expect(host.game.match.withdrawal).toBeUndefined();
    await pass(100, host);
    expect(host.game.match.withdrawal).toEqual({ kind: 'quit', seat: 'two' });
  });

  test('is forgiven on coming back', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair();
    await drop(guest, host);
    await pass(4 * MINUTE, host);
    await pass(4 * MINUTE, host, await club.rejoin(guest));
    expect([host.game.players.two.isOnline, host.game.match.withdrawal]).toEqual([true, undefined]);
  });

  test('of both players ends nothing, until both have been back', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair({}, 'h8');
    const watcher = await club.visit(host);
    await drop(guest, host);
    await pass(4 * MINUTE, host, watcher);
    await drop(host, watcher);
    await pass(6 * MINUTE, watcher);
    expect([watcher.game.match.withdrawal, watcher.game.players.two.quitsInMs]).toEqual([undefined, undefined]);
    const back = await club.rejoin(guest);
    await pass(6 * MINUTE, back);
    expect([back.game.match.withdrawal, back.game.players.one.quitsInMs]).toEqual([undefined, undefined]);
    await drop(await club.rejoin(host), back);
    await pass(5 * MINUTE, back);
    expect(back.game.match.withdrawal).toEqual({ kind: 'quit', seat: 'one' });
  });

  test('ends nothing for the first to come back after a restart', async () => {
    const club = await Club.open();
    const [host] = await club.pair({}, 'h8');
    await club.server.close();
    await club.start();
    const back = await club.rejoin(host);
    await pass(6 * MINUTE, back);
    expect(back.game.match.withdrawal).toBeUndefined();
  });

  test('is given no more time when the waiting player reloads', async () => {
    const club = await Club.open();
    const seated = await club.pair({}, 'h8');
    await club.server.close();
    await club.start();
    const [host, guest] = [await club.rejoin(seated[0]), await club.rejoin(seated[1])];
    await drop(guest, host);
    await pass(4 * MINUTE, host);
    await host.hangUp();
    await pass(5000, await club.connect());
    expect((await club.rejoin(host)).game.players.two.quitsInMs).toBe(MINUTE - 5000);
  });

  test('is noticed when the other end only falls silent', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair();
    guest.socket.pause();
    await pass(20_000, host);
    expect((await host.hear(({ game }) => game?.players.two?.quitsInMs)).game.players.two.isOnline).toBe(false);
  });

  test('does not harm an invitation, and the wait starts when the guest sits down', async () => {
    const club = await Club.open();
    const host = await club.host(CLOCK);
    await host.hangUp();
    await pass(60 * MINUTE);
    const guest = await club.visit(host);
    await guest.ask({ type: 'sit', token: guest.token });
    expect(guest.game.players.one).toMatchObject({ isOnline: false, quitsInMs: 5 * MINUTE });
    await pass(2 * MINUTE, guest);
    const back = await club.rejoin(host);
    expect([await back.act('h8'), back.game.match.clock.leftMs.one]).toEqual(['done', 600_000]);
  });
});

describe("at an address's limit on open games", () => {
  /** Games whose players have gone, far enough apart that no other limit is met. */
  async function leaveBehind(count, start) {
    const games = [];
    while (games.length < count) {
      games.push([await start()].flat());
      for (const peer of games.at(-1)) await peer.hangUp();
      await pass(20_000);
    }
    return games;
  }

  test('its oldest unattended invitation gives way', async () => {
    const club = await Club.open({ perAddress: 4 });
    const games = await leaveBehind(5, () => club.host());
    expect(games.map(([{ game }]) => club.store.find(game.code) !== undefined)).toEqual([
      false,
      true,
      true,
      true,
      true,
    ]);
  });

  test('games under way do not, for a new game or for a rematch', async () => {
    const club = await Club.open({ perAddress: 4 });
    const [host, guest] = await club.pair();
    await host.act({ kind: 'resign' });
    for (const peer of [host, guest]) await peer.hangUp();
    await leaveBehind(4, () => club.pair());
    expect((await club.host()).heard.at(-1).code).toBe('too-many-games');
    await (await club.rejoin(host)).act({ kind: 'offer', offer: 'rematch' });
    expect(await (await club.rejoin(guest)).act({ kind: 'accept', offer: 'rematch' })).toBe('too-many-games');
  });

  test('a game that both have left stops counting after an hour, and can still be played', async () => {
    const club = await Club.open({ perAddress: 4 });
    const [[host]] = await leaveBehind(4, () => club.pair({}, 'h8 h9'));
    await pass(62 * MINUTE);
    expect((await club.host()).heard.at(-1).type).toBe('done');
    expect(await (await club.rejoin(host)).act('i8')).toBe('done');
  });
});

test.each([
  ['that runs on', async () => undefined],
  [
    'that started later',
    async (club) => {
      await club.server.close();
      await club.start();
    },
  ],
])('a server %s deletes invitations and finished games after a day, but no game under way', async (_, restart) => {
  const club = await Club.open();
  const [invitation, kept] = [await club.host(), await club.host()];
  const [left, finished] = [await club.pair({}, 'h8'), await club.pair()];
  await finished[0].act({ kind: 'resign' });
  for (const peer of [invitation, ...left, ...finished]) await peer.hangUp();
  await restart(club);
  const looker = await club.rejoin(kept);
  const storedAfter = async (hours) => {
    vi.setSystemTime(Date.now() + hours * 60 * MINUTE);
    await pass(6 * MINUTE, looker);
    return [invitation, finished[0], left[0], kept].map(({ game }) => club.store.find(game.code)?.isOpen);
  };
  expect(await storedAfter(23)).toEqual([true, false, true, true]);
  expect(await storedAfter(2)).toEqual([undefined, undefined, true, true]);
  expect(await storedAfter(10_000)).toEqual([undefined, undefined, true, true]);
});
