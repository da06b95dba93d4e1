import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { ask, crowdedGame, searcherFor } from '../engine/testing/searcher.ts';
import { after, makeMoves, parseMoves, RULES, setUp } from '../rules/index.ts';
import { positionOf } from '../rules/testing/positions.ts';
import { checkWin } from './testing/check-win.ts';

const solve = (game, solver, nodes) =>
  searcherFor(game.rule).answer({ game, level: 8, seed: 0, isSetUp: true, solver, limits: { nodes } });

/** Returns its plies, if a win is claimed. */
function checkClaim(position, nodes) {
  const found = solve(position, 'threats', nodes);
  if (!found.line) return undefined;
  const name = makeMoves(position.moves, position.size);
  expect(after(position, ...found.line).outcome?.winner, name).toBe(position.turn);
  expect(checkWin(searcherFor(position.rule), position, found.score.plies), name).toBeUndefined();
  return found.score.plies;
}

// In each, a search that overlooked such defences claimed a win that does not hold.
test.each([
  ['a stone that makes a four with a later block', 'freestyle', 8, 'c7c3a3a1d3h8c1e1d6e4e8f1g4a5a7b3g5'],
  ['the same, deeper', 'freestyle', 9, 'd5c4e5d3c7h6a4i2h5f5h2g8i3g9a6f7g7b7a9h1b6c2g4c3'],
  ['a stone that makes a forbidden block legal', 'renju', 9, 'g7g3d7i1e4h1c5b3d5a2b4c3c8i9e3'],
  ['the same, against a short win', 'renju', 9, 'e3f5d3f4f8g7f7d8d6e4e8a3h7g3c6c8g4b5c4'],
  ['a stone that makes a false three true', 'renju', 9, 'e6f7e3d6c3h7g2h8f8g7h6c5f4f2e7h3g4a2h4g8'],
  ['the same, deeper', 'renju', 9, 'g7c3h7f5d6d1c4b9c8c6e6d8b3g4b2d5c5c7d4d9g5i2'],
])('no win is claimed that fails to %s', (_, rule, size, moves) => {
  checkClaim(setUp({ size, rule, moves: parseMoves(moves, size).value }).value, 600);
});

test('the check finds a win that is too short, and one that is not there', () => {
  const [searcher, fork] = [searcherFor('freestyle'), positionOf('c5a1d5c1e6i1e7i9', 'freestyle', 9)];
  expect(checkWin(searcher, fork, 3)).toBeDefined();
  expect(checkWin(searcher, positionOf('a1c3', 'freestyle', 5), 23)).toBeDefined();
});

function lengthsOfWins(rule, sizes, nodes, random) {
  const positions = sizes.flatMap((size) => crowdedGame(size, rule, 36, random).slice(6));
  return positions.flatMap((position) =>
    solve(position, 'fours', 5000).line ? [] : (checkClaim(position, nodes) ?? []),
  );
}

test.each(RULES)('under %s, each win by threats holds against every defence', (rule) => {
  expect(lengthsOfWins(rule, [7, 8, 8, 8, 9], 200, seededRandom(3)).length).toBeGreaterThan(1);
});

test.each(RULES)(
  'under %s, so do longer ones @full',
  (rule) => {
    const lengths = lengthsOfWins(
      rule,
      Array.from({ length: 30 }, (_, index) => 6 + (index % 5)),
      2000,
      seededRandom(4),
    );
    expect(Math.max(...lengths)).toBeGreaterThanOrEqual(15);
  },
  120_000,
);

test.each(RULES)(
  'under %s, a long win is carried out against the main search @full',
  (rule) => {
    const wins = readFileSync(new URL('../../../bench/engine/long-wins.jsonl', import.meta.url), 'utf8')
      .trim()
      .split('\n');
    const starts = wins.map((line) => JSON.parse(line)).filter((win) => win.rule === rule && win.half === 'tuning');
    let won = 0;
    for (const { moves, size } of starts.slice(0, 6)) {
      let position = positionOf(moves, rule, size);
      const { turn } = position;
      if (!solve(position, 'threats', 500_000).line) continue;
      while (!position.outcome) {
        position = after(
          position,
          (position.turn === turn ? solve(position, 'threats', 2_000_000) : ask(position, 8)).point,
        );
      }
      expect(position.outcome.winner, moves).toBe(turn);
      won++;
    }
    expect(won).toBeGreaterThan(1);
  },
  120_000,
);
