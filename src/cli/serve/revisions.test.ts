// A client that names no revision knows free openings and swap2, and no passes.
import { expect, test } from 'vitest';
import { actionOf, WHOLE_OPENINGS } from '../../gomoku/match/testing/script.ts';
import { newSecret } from '../../link/index.ts';
import { GomokuServer } from './testing/gomoku-server.ts';

async function enter(server, request, token = newSecret()) {
  const peer = Object.assign(await server.connect(), { token });
  return Object.assign(peer, { answer: await peer.ask({ token, ...request }) });
}

async function pair(server, options, guestsRevision = 2) {
  const host = await enter(server, { type: 'create', revision: 2, options });
  const guest = await enter(server, { type: 'open', revision: guestsRevision, code: host.game.code });
  await guest.ask({ type: 'sit', token: guest.token });
  return [host, guest];
}

test('an older client is told that a game is beyond it, and takes no seat', async () => {
  const server = await GomokuServer.open();
  const options = { rule: 'renju', opening: 'soosyrv-8' };
  const host = await enter(server, { type: 'create', revision: 2, options });
  const [guest, creator] = [
    await enter(server, { type: 'open', code: host.game.code }),
    await enter(server, { type: 'create', options }),
  ];
  expect([guest.answer, guest.game, creator.answer]).toEqual(['newer-game', undefined, 'newer-game']);
  expect(await guest.ask({ type: 'sit', token: guest.token })).toBe('no-game-open');
});

test.each([
  [1, 'pass-unknown'],
  [2, 'done'],
])('against a client of revision %i, a pass is answered %s', async (revision, answer) => {
  const [host, guest] = await pair(await GomokuServer.open(), { rule: 'renju' }, revision);
  for (const [index, move] of ['h8', 'h9', 'i9', 'i8'].entries()) await [host, guest][index % 2].act(move);
  expect(await host.act({ kind: 'pass' })).toBe(answer);
});

test('an opening that starts in the centre is refused on a board with none', async () => {
  const options = { size: 20, opening: 'pro' };
  expect((await enter(await GomokuServer.open(), { type: 'create', revision: 2, options })).answer).toBe('malformed');
});

test('Soosyrv-8 goes on from each of its steps after a restart', async () => {
  const [opening, script, seats] = WHOLE_OPENINGS.find(([name]) => name === 'soosyrv-8');
  const server = await GomokuServer.open();
  const players = await pair(server, { rule: 'renju', opening, clock: { initialMs: 600_000, incrementMs: 0 } });
  const { code } = players[0].game;
  let last;
  for (const [index, word] of script.split(' ').entries()) {
    await server.restart();
    last = await enter(server, { type: 'open', revision: 2, code }, players[seats[index] - 1].token);
    expect(await last.act(actionOf(word))).toBe('done');
  }
  const { game, ...rest } = (await last.catchUp()).match;
  expect([game.moves.length, rest.opening.decisions]).toEqual([5, ['white', '3', 'black', 126, 84, 14]]);
});
