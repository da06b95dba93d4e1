import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openMatch } from '../../gomoku/match/index.ts';
import { Workshop } from '../../rtl/testing/workshop.ts';
import { GameFolder } from './game-folder.ts';
import { explainOpenError } from './resuming.ts';

function sitting(moves, opponent = { kind: 'friend' }, rest = {}) {
  const match = openMatch({ game: { size: 15, rule: 'standard', moves }, black: 'one', ...rest }).value;
  return { match, opponent, names: { black: 'Ada', white: 'Bo' } };
}

const textsIn = (workshop) => readdirSync(workshop.path).map((name) => workshop.read(name));
const QUIT = { withdrawal: { kind: 'quit', seat: 'one' } };

test('a quit at this keyboard can be resumed, a resignation is final, and an empty board is not kept', () => {
  using workshop = new Workshop([['junk.sgf', '(;B[']]);
  const folder = new GameFolder(workshop.path, vi.fn());
  folder.saver()(sitting([1], undefined, QUIT));
  folder.saver()(sitting([2], undefined, { withdrawal: { kind: 'resign', seat: 'two' } }));
  const undone = folder.saver();
  undone(sitting([3]));
  undone(sitting([]));
  expect(folder.unfinished(8).map(({ match }) => match.game.moves)).toEqual([[1]]);
  expect(textsIn(workshop)).toHaveLength(3);
  expect(textsIn(workshop).join()).toMatch('RE[B+R]');
});

test('a save never wipes what another window or program has written', () => {
  using workshop = new Workshop();
  const folder = new GameFolder(workshop.path, vi.fn());
  folder.saver()(sitting([1]));
  const [one, other] = [0, 1].map(() => folder.saver(folder.unfinished(1)[0]));
  one(sitting([1, 2]));
  other(sitting([1, 3]));
  const [name] = readdirSync(workshop.path);
  workshop.edit(name, 'B[ba]', 'B[ba]C[my note]');
  folder.saver(folder.open(join(workshop.path, name), 'freestyle').value)(sitting([1, 4]));
  expect(textsIn(workshop)).toHaveLength(3);
});

test('an online game goes on in its file after a return, and a rematch gets another', () => {
  using workshop = new Workshop();
  const folder = new GameFolder(workshop.path, vi.fn());
  const online = { kind: 'online', place: 'K7M2QX-one' };
  for (const game of [[[1]], [[1, 2], QUIT], [[1, 2], QUIT], [[3]]]) folder.saver()(sitting(game[0], online, game[1]));
  expect(
    textsIn(workshop)
      .map((text) => text.includes('RE[W+F]'))
      .sort(),
  ).toEqual([false, true]);
  expect(folder.unfinished(8)).toEqual([]);
});

test('a failure is told once, and the next move tries again', () => {
  using workshop = new Workshop([['games', 'a file in the way']]);
  const onFailure = vi.fn();
  const folder = new GameFolder(join(workshop.path, 'games'), onFailure);
  const save = folder.saver();
  save(sitting([1]));
  save(sitting([1, 2]));
  rmSync(folder.path);
  save(sitting([1, 2, 3]));
  expect([onFailure.mock.calls, folder.unfinished(8).length]).toEqual([[['EEXIST']], 1]);
});

test.each([
  ['(;AP[Stonefall:2];B[hh])', 'newer Stonefall (format 2)'],
  ['(;B[hh];W[])', 'It has a pass'],
  ['(;B[hh];W[hh])', 'column 9: W[hh] is played twice'],
  ['(;B[hh])(;B[aa])', 'several games'],
  ['h8a1i8a2j8a3k8a4l8a5', 'Move 10 is forbidden, or comes after a five'],
])('%s is not resumed', (text, message) => {
  using workshop = new Workshop([['game', text]]);
  const { error } = new GameFolder(workshop.path, vi.fn()).open(join(workshop.path, 'game'), 'freestyle');
  expect(explainOpenError(error, 'game', 'en')).toContain(message);
});
