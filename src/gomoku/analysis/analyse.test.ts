import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { crowdedGame, searcherFor } from '../engine/testing/searcher.ts';
import {
  after,
  distinctMoves,
  fivePoints,
  legalPoints,
  makePoint,
  mirrorsOn,
  opposite,
  RULES,
} from '../rules/index.ts';
import { points, positionOf } from '../rules/testing/positions.ts';
import { Allowance } from './allowance.ts';
import { analyse, GOALS, pointsIn, stonesOf } from './analyse.ts';
import { lineAfter } from './line.ts';
import { chanceOf } from './scores.ts';
import { runPlan } from './search-plan.ts';
import { summaryOf } from './summary.ts';

const names = (list) => list.map((point) => makePoint(point, 15)).sort();
const firsts = ({ lines }) => names(lines.map(({ moves }) => moves[0]));

function run(position, plan) {
  const searcher = searcherFor(position.rule);
  searcher.clearHash();
  return runPlan(searcher, plan);
}

function ask(position, question, limits = { nodes: 20_000 }) {
  const found = run(position, analyse(position, { goal: 'best', count: 3, ...question }, new Allowance(limits)));
  return { ...found, summary: summaryOf(position, question.goal ?? 'best', found, !found.canGoOn) };
}

describe('mirror images', () => {
  test.each([
    ['h8h9h10h7', 'g9', ['i9']],
    ['h8h9h10h7', 'h11', []],
    ['h8i9', 'h9', ['i8']],
    ['h8', 'h9', ['g8', 'h7', 'i8']],
    ['g7g9i9i7', 'h9', ['g8', 'h7', 'i8']],
    // A reflection that swaps the colours, and one whose axis misses the centre.
    ['g8i8', 'g9', ['g7']],
    ['g8g9', 'f8', []],
  ])('after %s, %s has %j', (moves, point, images) => {
    expect(names(mirrorsOn(positionOf(moves).board)(points(point)[0]))).toEqual(images);
  });

  test.each([
    [15, 36],
    [20, 55],
  ])('an empty board of size %i has %i different moves', (size, count) => {
    const empty = positionOf('', 'freestyle', size);
    expect(distinctMoves(empty.board, legalPoints(empty))).toHaveLength(count);
  });

  test('no line is the image of another, and an excluded image is not offered', () => {
    const position = positionOf('h8h9h10h7', 'renju');
    const { lines } = ask(position, { count: 8 });
    expect(new Set(pointsIn(lines)).size).toBe(pointsIn(lines).length);
    expect(lines).toHaveLength(8);
    const narrowed = ask(position, { only: points('g9i9g10i10'), excluded: points('g9') });
    expect([narrowed.lines.length, names(pointsIn(narrowed.lines))]).toEqual([2, ['g10', 'i10', 'i9']]);
  });
});

describe('moves that are left out', () => {
  const THREE = positionOf('h8h9i8i9j8');

  test('a loss among the rest is not called a lost position', () => {
    const found = ask(THREE, { excluded: points('g8k8') });
    expect(found.lines.map(({ score }) => score)).toEqual(Array(3).fill({ kind: 'loss', plies: 4 }));
    expect(found.summary.kind).toBe('theseLose');
  });

  test('every chosen move is searched, even one far from the stones', () => {
    expect(firsts(ask(positionOf('h8i9j8'), { only: points('a2o14i8') }))).toEqual(['a2', 'i8', 'o14']);
  });

  test.each(GOALS)('%s starts no line with one', (goal) => {
    const position = positionOf('c3a15d3o15e3o13');
    const found = ask(position, { goal, only: points('b3a1'), count: 2 });
    expect(found.lines.length).toBeGreaterThan(0);
    expect(['a1', 'b3']).toEqual(expect.arrayContaining(firsts(found)));
    expect(ask(position, { goal, only: [] }).lines).toEqual([]);
  });
});

describe('defences', () => {
  /** By the plain rules: the moves after which the opponent cannot make a four with two ends. */
  const answersToThree = (position) =>
    legalPoints(position).filter((point) => {
      const next = after(position, point);
      const near = legalPoints(next).filter((reply) => Math.floor(reply / 15) === 7);
      const isFour = fivePoints(next.board, opposite(next.turn), next.rule).length > 0;
      return isFour || !near.some((reply) => fivePoints(after(next, reply).board, next.turn, next.rule).length > 1);
    });

  test.each([
    ['an open three', 'h8h9i8i9j8', 'freestyle'],
    ['a broken three', 'h8h9i8i10k8', 'freestyle'],
    ['a three, with fours to answer it', 'h8a1i8a2o15a3j8', 'standard'],
  ])('to %s are those that the rules allow', (_, moves, rule) => {
    const position = positionOf(moves, rule);
    const { threat, lines, futile } = ask(position, { goal: 'defences' }, { depth: 4 });
    expect(threat.score).toEqual({ kind: 'win', plies: 3 });
    expect(names(pointsIn(lines))).toEqual(names(answersToThree(position)));
    expect(pointsIn([...lines, ...futile])).toHaveLength(legalPoints(position).length);
  });

  test('there is none where the only block is forbidden', () => {
    const found = ask(positionOf('f8g7g8f6h9e5h10d4c3a15', 'renju'), { goal: 'defences' });
    expect(found).toMatchObject({ threat: { moves: points('h8') }, lines: [] });
    expect(found.summary).toMatchObject({ kind: 'wins', colour: 'white' });
  });

  test('with no threat, the best lines are given', () => {
    const { threat, lines } = ask(positionOf('h8i9'), { goal: 'defences' });
    expect([threat, lines.length]).toEqual([undefined, 3]);
  });
});

describe('a forced win', () => {
  test.each(['fours', 'threats'])('by %s is found past a five that is left out', (goal) => {
    const position = positionOf('h8g8i8a1j8a3k8a5h9a7h10o1');
    const [{ moves }] = ask(position, { goal, excluded: points('l8') }, { nodes: 300_000 }).lines;
    expect(names(moves.slice(1, 2))).toEqual(['l8']);
    expect(after(position, ...moves).outcome.winner).toBe('black');
  });

  test('by fours is known not to exist past one', () => {
    const found = ask(positionOf('h8g8i8a1j8a3k8a5'), { goal: 'fours', excluded: points('l8') });
    expect([found.summary.kind, found.canGoOn]).toEqual(['noFoursWithThese', false]);
  });

  test('by threats is shortened @full', () => {
    const position = positionOf('m4l5n1o7m3i4k4k5j5m2i7h6g6h7h8j4');
    const [{ score, moves }] = ask(position, { goal: 'threats' }, { nodes: 5_000_000 }).lines;
    expect(score.plies).toBeLessThanOrEqual(29);
    expect(after(position, ...moves).outcome.winner).toBe('black');
  });
});

describe('an even game', () => {
  test.each(['even', 'even-pair'])('%s passes up a win, and gives legal lines', (goal) => {
    const position = positionOf('c3a15d3o15e3o13');
    const { lines } = ask(position, { goal }, { nodes: 80_000 });
    expect(lines[0].score.kind).toBe('estimate');
    for (const { moves } of lines)
      expect(after(position, ...moves).moves.length).toBeGreaterThanOrEqual(6 + stonesOf(goal));
  });

  test('when a longer search decides the game after both finalists, the next most even move takes their place', () => {
    const position = positionOf('h8i9');
    const [first, second, third] = points('h9g7j8');
    const answer = ({ game, limits }) => {
      const isThird = game.moves.at(-1) === third;
      const estimate = { kind: 'estimate', value: isThird ? 80 : 0 };
      const score = isThird || limits.nodes < 500 ? estimate : { kind: 'win', plies: 15 };
      return { kind: 'move', point: 0, line: [0], score, depth: 1, nodes: limits.nodes };
    };
    const shown = [];
    const question = { goal: 'even', count: 1, only: [first, second, third] };
    const report = ({ lines }) => shown.push(lines[0].moves[0]);
    runPlan({ answer }, analyse(position, question, new Allowance({ nodes: 10_000 }), report));
    expect(shown.slice(0, 2)).toEqual([first, third]);
  });

  test('a lost position has no even move', () => {
    const found = ask(positionOf('h8a1i8o1j8a15k8'), { goal: 'even' });
    expect([found.summary.kind, found.canGoOn]).toEqual(['noneEven', false]);
  });

  // Any one answer may be overturned by a longer search, so it is the sum that is compared.
  test.each([
    ['even', ['h8i9', 'h8h9', 'h8j10', 'h8h11']],
    ['even-pair', ['h8h9i9', 'h8i9i7', 'h8h9i10', 'h8i9i8']],
  ])('%s evens out openings that favour Black, by a fresh search @full', (goal, openings) => {
    const missAfter = (position, first) =>
      Math.abs(chanceOf(run(position, lineAfter(position, first, { nodes: 500_000 })).score) - 0.5);
    let [before, evened] = [0, 0];
    for (const position of openings.map((moves) => positionOf(moves))) {
      const [{ moves }] = ask(position, { goal, count: 1 }, { nodes: 1_000_000 }).lines;
      before += missAfter(position, []);
      evened += missAfter(position, moves.slice(0, stonesOf(goal)));
    }
    expect(evened).toBeLessThan(before / 2);
  });
});

test.each(GOALS)('%s keeps to its nodes, and answers with none left', (goal) => {
  const position = positionOf('h8h9j10i9g9');
  expect(ask(position, { goal }, { nodes: 30_000 }).nodes).toBeLessThan(45_000);
  const isWinWanted = goal === 'fours' || goal === 'threats';
  expect(ask(position, { goal }, { nodes: 1 }).lines.length > 0).toBe(!isWinWanted);
});

test.each(RULES)('on crowded boards under %s, every line is legal and no two answers are the same @full', (rule) => {
  const random = seededRandom(3);
  const positions = [5, 6, 9].flatMap((size) => crowdedGame(size, rule, 36, random).filter((_, at) => at % 5 === 3));
  for (const position of positions) {
    for (const goal of GOALS) {
      const excluded = legalPoints(position).filter(() => random() < 0.3);
      const { lines, futile } = ask(position, { goal, excluded }, { nodes: 3000 });
      const all = [...lines, ...futile];
      for (const { moves } of all) after(position, ...moves);
      expect(pointsIn(all).filter((point) => excluded.includes(point))).toEqual([]);
      expect(new Set(all.map(({ moves }) => String(moves.slice(0, stonesOf(goal))))).size).toBe(all.length);
      if (['best', 'defences', 'even'].includes(goal)) {
        expect(all.length > 0).toBe(excluded.length < legalPoints(position).length);
      }
    }
  }
});
