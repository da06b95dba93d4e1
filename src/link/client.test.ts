import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { clockNow, LinkClient } from './index.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const player = { name: 'Ada', isOnline: true, wins: 0 };
const viewOf = (moves, more = {}) => ({
  code: 'K7M2QX',
  seat: 'one',
  turn: moves.length,
  notation: 'standard',
  match: { game: { size: 15, rule: 'freestyle', moves }, black: 'one', ...more },
  players: { one: player, two: player },
  watchers: 0,
});

/** The test plays the server. */
class FakeSocket extends EventEmitter {
  sent = [];
  addEventListener = this.on;
  send = (text) => this.sent.push(JSON.parse(text));
  close = vi.fn();
  say = (reply) => this.emit('message', { data: JSON.stringify(reply) });

  welcome(game = viewOf([])) {
    this.say({ type: 'hello', protocol: 1 });
    this.say({ type: 'game', game });
    this.say({ type: 'done', id: this.sent[0].id });
  }
}

function start(options = {}) {
  const sockets = [];
  const client = new LinkClient({
    base: 'https://example.org/play/',
    token: 'secret',
    target: { options: {}, name: 'Ada' },
    openSocket: (address) => sockets[sockets.push(Object.assign(new FakeSocket(), { address })) - 1],
    onChange: () => {},
    ...options,
  });
  return { client, sockets };
}

test('a move whose answer was lost is sent again, unchanged, on the next connection', async () => {
  const { client, sockets } = start();
  sockets[0].welcome();
  const move = { kind: 'move', point: 112 };
  const answer = client.act(move);
  sockets[0].emit('close', {});
  expect(client.state).toMatchObject({ status: 'reconnecting', pending: [move], game: { code: 'K7M2QX' } });

  vi.advanceTimersByTime(250);
  sockets[1].welcome(viewOf([112]));
  expect(sockets[1].address).toBe('wss://example.org/play/link');
  expect(sockets[1].sent).toEqual([expect.objectContaining({ type: 'open', code: 'K7M2QX' }), sockets[0].sent[1]]);
  sockets[1].say({ type: 'done', id: sockets[0].sent[1].id });
  expect([await answer, client.state.status, client.state.pending]).toEqual([undefined, 'online', []]);
});

test('an offer made just after a move is for the position after it', () => {
  const { client, sockets } = start();
  sockets[0].welcome();
  client.act({ kind: 'move', point: 112 });
  client.act({ kind: 'offer', offer: 'draw' });
  expect(sockets[0].sent.slice(1).map(({ turn }) => turn)).toEqual([0, 1]);
});

test('it keeps trying, at least every two seconds, and stops when closed', async () => {
  const { client, sockets } = start({ isResuming: true });
  for (let attempt = 1; attempt < 10; attempt++) {
    sockets.at(-1).emit('error', {});
    vi.advanceTimersByTime(2000);
    expect(sockets).toHaveLength(attempt + 1);
  }
  const answer = client.act({ kind: 'resign' });
  client.close();
  expect([await answer, vi.getTimerCount()]).toEqual([{ code: 'closed' }, 0]);
});

test.each([
  ['left alone', () => vi.advanceTimersByTime(10_000), 10_000],
  ['nudged', (client) => client.nudge(), 3000],
])('a connection that falls silent is given up when %s', (_, prompt, patience) => {
  const { client, sockets } = start();
  sockets[0].welcome();
  prompt(client);
  expect(sockets[0].sent.at(-1).type).toBe('ping');
  vi.advanceTimersByTime(patience - 1);
  expect(client.state.status).toBe('online');
  vi.advanceTimersByTime(1);
  expect(client.state.status).toBe('reconnecting');
});

test.each([
  ['unreachable', (socket) => socket.emit('error', {})],
  ['unreachable', () => vi.advanceTimersByTime(10_000)],
  ['garbled', (socket) => socket.emit('message', { data: '<html>' })],
  ['garbled', (socket) => socket.welcome(viewOf([112, 112]))],
  ['other-version', (socket) => socket.say({ type: 'hello', protocol: 2 })],
  ['server-full', (socket) => socket.say({ type: 'refused', code: 'server-full' })],
  ['unknown', (socket) => socket.say({ type: 'refused', code: '\x1b[2J' })],
])('a first attempt fails as %s (%#)', (code, happen) => {
  const { client, sockets } = start();
  happen(sockets[0]);
  expect([client.state.status, client.state.failure.code, vi.getTimerCount()]).toEqual(['stopped', code, 0]);
});

test("it ignores a type that it does not know, and cleans a server's names too", () => {
  const { client, sockets } = start();
  sockets[0].welcome({ ...viewOf([]), players: { one: { ...player, name: '\x1b]0;x\x07Ada' } } });
  sockets[0].say({ type: 'chat', text: 'hello' });
  expect([client.state.status, client.state.game.players.one.name]).toEqual(['online', ']0;xAda']);
});

test('the clocks count down from the last message, and stand while there is no connection', () => {
  const { client, sockets } = start();
  sockets[0].welcome(viewOf([112], { clock: { initialMs: 5000, incrementMs: 0, leftMs: { one: 5000, two: 5000 } } }));
  vi.advanceTimersByTime(1200);
  expect(clockNow(client.state).leftMs).toEqual({ one: 5000, two: 3800 });
  sockets[0].emit('close', {});
  vi.advanceTimersByTime(2000);
  expect(clockNow(client.state).leftMs).toEqual({ one: 5000, two: 3800 });
});
