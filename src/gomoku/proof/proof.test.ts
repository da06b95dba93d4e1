import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { Allowance } from '../analysis/allowance.ts';
import { findLines } from '../analysis/lines.ts';
import { runPlan } from '../analysis/search-plan.ts';
import { crowdedGame, searcherFor } from '../engine/testing/searcher.ts';
import { makeMoves, RULES, replay } from '../rules/index.ts';
import { points, positionOf } from '../rules/testing/positions.ts';
import { refute } from './checker.ts';
import { prove } from './prover.ts';
import { solve } from './solver.ts';

/** A move, then what to play against each named defence, or against `*` for the rest. */
const tree = (move, branches = {}) => ({
  move: points(move)[0],
  branches: Object.entries(branches).map(([against, proof]) => ({
    against: against === '*' ? undefined : points(against),
    proof,
  })),
});

describe('the checker', () => {
  const FORK = 'f8a1g8c1h9o1h10o15';
  const forkProof = tree('h8', { e8i8d8j8: tree('h7'), '*': tree('i8') });

  test.each([
    ['an open four', 'freestyle', 'h8a1i8a3j8a5', tree('k8'), 3, undefined],
    ['a double three', 'freestyle', FORK, forkProof, 5, undefined],
    ['a four that only a foul could block', 'renju', 'f8g7g8f6h9e5h10a15c3o15i9', tree('d4'), 3, undefined],
    ['the same four, where the block is legal', 'freestyle', 'f8g7g8f6h9e5h10a15c3o15i9', tree('d4'), 3, 'd4h8'],
    ['too few plies', 'freestyle', FORK, forkProof, 3, 'h8a15i8'],
    ['a missing branch', 'freestyle', FORK, tree('h8', { '*': tree('i8') }), 5, 'h8e8i8j8'],
    ['a forbidden move', 'renju', FORK, forkProof, 5, 'h8'],
    ['a taken point', 'freestyle', FORK, tree('a1'), 5, 'a1'],
    ["the defender's own five", 'freestyle', 'h8a1i8a2j8a3o15a4', tree('k8'), 3, 'k8a5'],
    ['six, under the standard rule', 'standard', 'a1h8b1h9c1h10e1j11f1o15', tree('d1'), 1, 'd1'],
  ])('%s', (_, rule, moves, proof, plies, refutation) => {
    const line = refute(positionOf(moves, rule), proof, plies);
    expect(line && makeMoves(line, 15)).toBe(refutation);
  });
});

test.each(RULES)('under %s, each win that the engine claims in up to 11 plies is proved', (rule) => {
  const [random, searcher, lengths] = [seededRandom(11), searcherFor(rule), new Set()];
  for (let count = 0; count < 20; count++) {
    for (const game of crowdedGame(9, rule, 34, random).slice(10)) {
      const { score, point } = searcher.answer({ game, level: 8, seed: 0, limits: { nodes: 4000 } });
      if (score?.kind !== 'win' || score.plies < 5 || score.plies > 11) continue;
      const proof = prove(searcher, game, point, score.plies);
      expect(proof && refute(game, proof, score.plies), makeMoves(game.moves, 9)).toBeUndefined();
      expect(proof, makeMoves(game.moves, 9)).toBeDefined();
      lengths.add(score.plies);
      if (score.plies > 7) break;
    }
  }
  expect(lengths).toEqual(new Set([5, 7, 9, 11]));
});

test('no proof is made of a win that is not there', () => {
  const answer = (question) =>
    searcherFor('freestyle').answer({ ...question, limits: { ...question.limits, nodes: 50_000 } });
  expect(prove({ answer }, positionOf('h8a1i8a3'), points('j8')[0], 5)).toBeUndefined();
});

test.each([
  ['a fork to make', 'f8a1g8c1h9o1h10o15', 'win', 5],
  ['a fork to suffer', 'f8a1g8c1h9o1h10o15h8', 'loss', 4],
  ['a block that makes a fork', 'g9h4f10h5i8h6j8o1h3h7', 'win', 5],
  ['a five on the board', 'h8a1i8a2j8a3k8a4l8', 'loss', 0],
])('the solver plays out %s to the five', (_, moves, result, plies) => {
  const position = positionOf(moves);
  const solution = solve(searcherFor('freestyle'), position, 60_000);
  const { winner } = replay({ ...position, moves: [...position.moves, ...solution.line] }).value.outcome;
  expect([solution.result, solution.plies, winner === position.turn]).toEqual([result, plies, result === 'win']);
});

test('a win that live analysis shows holds against every defence', () => {
  const [searcher, position] = [searcherFor('freestyle'), positionOf('g8a1h8o1i9a15i10o15')];
  let best;
  runPlan(
    searcher,
    findLines(position, 1, [], new Allowance({ depth: 12 }), ({ lines }) => ([best] = lines)),
  );
  expect(best.score).toEqual({ kind: 'win', plies: 5 });
  expect(refute(position, prove(searcher, position, best.moves[0], 5), 5)).toBeUndefined();
});
