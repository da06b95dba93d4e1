import { expect, test, vi } from 'vitest';
import { act, startMatch } from '../../../gomoku/match/index.ts';
import { makeMoves } from '../../../gomoku/rules/index.ts';
import { OnlineSession } from './session.ts';

/** Seat one of a game whose server answers when the test says. */
function sit(terms = {}) {
  let match = startMatch({ size: 15, rule: 'freestyle', first: 'one', ...terms });
  let onChange;
  const [sent, sounds] = [[], []];
  const broadcast = () => {
    const game = { code: 'AAAAAA', seat: 'one', turn: match.game.moves.length, notation: 'standard', players: {} };
    onChange({ status: 'online', game: { ...game, match: structuredClone(match) } });
  };
  const send = (action) =>
    new Promise((finish) => {
      sent.push({ action, finish });
      broadcast();
    });
  const session = new OnlineSession('AAAAAA', {
    seats: { tokenFor: () => 'token', hasSeat: () => true, note: vi.fn() },
    connect(options) {
      onChange = options.onChange;
      return { act: send };
    },
    playSound: (name) => sounds.push(name),
  });
  const apply = (seat, action) => {
    match = act(match, seat, action).value;
    broadcast();
  };
  broadcast();
  return {
    session,
    sent,
    sounds,
    broadcast,
    opponent: (action) => apply('two', action),
    moves: () => makeMoves(session.game.value.match.game.moves, 15),
    async answer(failure) {
      const { action, finish } = sent.shift();
      if (!failure) apply('one', action);
      finish(failure);
      await Promise.resolve();
    },
  };
}

test('quick stones show and sound at once, and are sent one by one', async () => {
  const { session, sent, sounds, moves, answer } = sit({ swap2: true });
  for (const point of ['h8', 'h9', 'i9', 'a1']) session.placeTyped(point);
  expect([moves(), sent.length, session.setback.value.error.code]).toEqual(['h8h9i9', 1, 'not-your-turn']);
  for (const _ of [1, 2, 3]) await answer();
  expect([moves(), sent, sounds]).toEqual(['h8h9i9', [], ['stone', 'stone', 'stone']]);
});

test('a refused stone takes those after it along, but not a resignation', async () => {
  const { session, sent, moves, answer } = sit({ swap2: true });
  for (const point of ['h8', 'h9']) session.placeTyped(point);
  session.request({ kind: 'resign' });
  await answer({ code: 'disk-full' });
  expect([moves(), sent.map(({ action }) => action.kind)]).toEqual(['', ['resign']]);
  expect(session.setback.value).toEqual({ by: 'server', failure: { code: 'disk-full' } });
});

test('news that leaves the stones as they were leaves the position the same object', () => {
  const { session, broadcast } = sit();
  const { game } = session.game.value.match;
  broadcast();
  expect(session.game.value.match.game).toBe(game);
});

test('an offer is sent once for two presses, and is declined only by the opponent', async () => {
  const { session, sent, answer, opponent } = sit();
  const [offer, decline] = ['offer', 'decline'].map((kind) => ({ kind, offer: 'draw' }));
  session.request(offer);
  session.request(offer);
  await answer();
  expect(sent).toEqual([]);
  session.request(decline);
  await answer();
  expect(session.setback.value).toBeUndefined();
  session.request(offer);
  await answer();
  opponent(decline);
  expect(session.setback.value).toEqual({ by: 'opponent', offer: 'draw' });
});

test('the opponent’s offer and resignation are heard, each once', () => {
  const { sounds, opponent, broadcast } = sit();
  opponent({ kind: 'offer', offer: 'draw' });
  broadcast();
  opponent({ kind: 'resign' });
  broadcast();
  expect(sounds).toEqual(['stone', 'win']);
});
