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

  test('are on the disk each second, in case of a crash', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair(CLOCK, 'h8');
    await pass(7500, host, guest);
    expect(club.store.uptime()).toBe(7000);
  });

  test('stand still while no move can be saved, and go on by themselves afterwards', async () => {
    const club = await Club.open();
    const [host, guest] = await club.pair({ clock: { initialMs: 10_000, incrementMs: 0 } }, 'h8');
    club.store.database.exec('PRAGMA query_only = ON');
    expect(await guest.act('h9')).toBe('storage-failed');
    await pass(30_000, host, guest);
    club.store.database.exec('PRAGMA query_only = OFF');
    await pass(1000, host, guest);
    await pass(3000, host, guest);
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
    await host.act({ kind: 'offer', offer: 'rematch' });
    for (const peer of [host, guest]) await peer.hangUp();
    await leaveBehind(4, () => club.pair());
    expect((await club.host()).heard.at(-1).code).toBe('too-many-games');
    expect(await (await club.rejoin(guest)).act({ kind: 'accept', offer: 'rematch' })).toBe('too-many-games');
  });
});

test('abandoned games and invitations are deleted after a day, and those still looked at are not', async () => {
  const club = await Club.open();
  const [invitation, kept, [host, guest]] = [await club.host(), await club.host(), await club.pair({}, 'h8')];
  for (const peer of [invitation, host, guest]) await peer.hangUp();
  const codes = [invitation, host, kept].map(({ game }) => game.code);
  const storedAfter = async (hours) => {
    vi.setSystemTime(Date.now() + hours * 60 * MINUTE);
    await pass(6 * MINUTE, kept);
    return codes.map((code) => club.store.find(code)?.isOpen);
  };
  expect(await storedAfter(0)).toEqual([true, false, true]);
  expect(await storedAfter(23)).toEqual([true, false, true]);
  expect(await storedAfter(2)).toEqual([undefined, undefined, true]);
});
