import { describe, expect, it, vi } from 'vitest';
import { termsOf } from '../testing/modern.ts';
import { playBot } from '../testing/modern-bot.ts';
import { parseReplay } from './replay-file.ts';
import { SavedGame } from './saved-game.ts';
import { Session } from './session.ts';

function newStore() {
  const store = {
    piles: { unfinished: [], restarted: [] },
    read: () => store.piles,
    update: vi.fn((_, change) => {
      store.piles = change(store.piles);
    }),
    onUnreadable: vi.fn(),
  };
  return store;
}

const windowOn = (store) => new SavedGame(store, 'marathon');
const piecesOf = (session) => session?.game.pieces;
const piecesIn = (pile) => pile.map((text) => piecesOf(Session.resume(parseReplay(text).value)));

function pause(saved, session) {
  saved.follow(session);
  session.pause(0);
  saved.follow(session);
  return session;
}

const play = (saved, pieces, seed = 1) =>
  pause(saved, playBot(termsOf({ seed }), (game) => game.pieces === pieces).session);

function dropOne(saved, session) {
  session.play(0);
  session.input(100, 'hardDrop', true);
  return pause(saved, session);
}

function restartAfter(saved, lengths) {
  for (const [seed, pieces] of lengths.entries()) {
    play(saved, pieces, 100 + seed);
    saved.restart();
  }
}

it('saves a running game every two seconds, in place of itself, and forgets it at its end', () => {
  const store = newStore();
  const [saved, session] = [windowOn(store), new Session(termsOf())];
  const durationsAt = (time) => {
    session.advance(time);
    saved.follow(session);
    return store.piles.unfinished.map((text) => JSON.parse(text).duration);
  };
  session.play(0);
  expect([1999, 2000, 3999, 4100, 1e6, 2e6].map(durationsAt)).toEqual([[], [2000], [2000], [4100], [4100], []]);
  expect(store.update).toHaveBeenCalledTimes(3);
});

describe('a restarted game', () => {
  it('comes back whole, after more restarts and in another window', () => {
    const store = newStore();
    const saved = windowOn(store);
    const { replay } = play(saved, 30);
    for (const _ of [1, 2, 3]) saved.restart();
    expect(windowOn(store).take()).toBeUndefined();
    expect(windowOn(store).undoRestart().replay).toEqual(replay);
    expect([windowOn(store).take().replay, saved.canUndoRestart]).toEqual([replay, false]);
  });

  it('is reached through the later ones, and undoing loses none of them, nor the game in hand', () => {
    const saved = windowOn(newStore());
    restartAfter(saved, [30, 2, 3]);
    play(saved, 4);
    expect(Array.from({ length: 6 }, () => piecesOf(saved.undoRestart()))).toEqual([3, 2, 30, 2, 3, 4]);
  });

  it('outlasts any number of false starts, even beside longer games from long ago', () => {
    const store = newStore();
    const falseStarts = Array.from({ length: 60 }, (_, index) => 1 + (index % 7));
    restartAfter(windowOn(store), [...Array(10).fill(40), 20, ...falseStarts]);
    expect(store.piles.restarted).toHaveLength(10);
    expect(piecesIn(store.piles.restarted)).toEqual(expect.arrayContaining([falseStarts.at(-1), 20, 40]));
  });

  it('is kept, with the longest, when each has been shorter than the last', () => {
    const store = newStore();
    restartAfter(windowOn(store), [55, 50, 45, 40, 35, 30, 25, 20, 15, 10, 1]);
    expect(piecesIn(store.piles.restarted)).toEqual([1, 15, 20, 25, 30, 35, 40, 45, 50, 55]);
  });
});

describe('with two windows', () => {
  it('each keeps its own game, though the pieces are the same', () => {
    const store = newStore();
    const [first, second] = [windowOn(store), windowOn(store)];
    const session = play(first, 5);
    dropOne(second, new Session(termsOf()));
    dropOne(first, session);
    expect([piecesIn(store.piles.unfinished), first.hasOthers]).toEqual([[6, 1], true]);
  });

  it('one that only shows a game leaves no stale copy, and catches up with it', () => {
    const store = newStore();
    const [first, second] = [windowOn(store), windowOn(store)];
    const session = play(first, 5);
    const shown = second.take();
    expect(second.takeSequel()).toBeUndefined();
    dropOne(first, session);
    second.follow(shown);
    expect([piecesIn(store.piles.unfinished), piecesOf(second.takeSequel())]).toEqual([[6], 6]);
  });

  it('another game from the same seed is no sequel', () => {
    const store = newStore();
    const [first, second] = [windowOn(store), windowOn(store)];
    play(first, 5);
    second.take();
    second.restart();
    dropOne(second, new Session(termsOf()));
    expect(first.takeSequel()).toBeUndefined();
  });
});

it('passes over a game that cannot be read, and says which', () => {
  const store = newStore();
  play(windowOn(store), 3);
  store.piles.unfinished.unshift('{}');
  expect(piecesOf(windowOn(store).take())).toBe(3);
  expect(store.onUnreadable.mock.calls).toEqual([['marathon', '{}', { code: 'not-a-replay' }]]);
});
