import { describe, expect, it } from 'vitest';
import { newSearcher } from '../engine/node-threads.ts';
import { parseLink } from '../records/link.ts';
import { markOpening } from '../records/opening.ts';
import { diagramAt } from '../records/record.ts';
import { makePoint, play } from '../rules/index.ts';
import { Allowance } from './allowance.ts';
import { analyse } from './analyse.ts';
import { isFault, verdictOn } from './rating.ts';
import { reviewTurns, turnsTo } from './review.ts';
import { runPlan } from './search-plan.ts';

const searcher = newSearcher();
const recordOf = (query) => parseLink(new URLSearchParams(query)).value;
const name = (point) => makePoint(point, 15);

function positionOf(query) {
  const record = recordOf(query);
  return diagramAt(record, record.tree.endOf(), record.rule).position;
}

/** Up to a depth, which unlike a time is the same on any machine. */
function linesOf(position, count, depth = 8) {
  searcher.clearHash();
  return runPlan(searcher, analyse(position, { goal: 'best', count }, new Allowance({ depth }))).lines;
}

function reviewOf(query, openingStones = 0) {
  searcher.clearHash();
  const record = recordOf(query);
  markOpening(record, openingStones);
  return runPlan(searcher, reviewTurns(turnsTo(record, record.tree.endOf(), record.rule), { nodes: 20_000 }));
}

describe('live analysis', () => {
  it('gives five different moves, the best first, each with a legal line', () => {
    const position = positionOf('moves=h8h9j10i9g9');
    const lines = linesOf(position, 5);
    expect(new Set(lines.map(({ moves }) => moves[0])).size).toBe(5);
    const values = lines.map(({ score }) => score.value);
    expect(values).toEqual(values.toSorted((a, b) => b - a));
    for (const { moves } of lines)
      expect(moves.reduce((game, point) => play(game, point).value, position)).toBeDefined();
  });

  it('plays a win out to the five', () => {
    const position = positionOf('black=g8h8i9i10&white=a1o1a15o15&turn=black');
    const [{ score, moves }] = linesOf(position, 1, 12);
    expect(score).toEqual({ kind: 'win', plies: 5 });
    expect(moves.length).toBeLessThanOrEqual(score.plies);
    expect(moves.reduce((game, point) => play(game, point).value, position).outcome.winner).toBe('black');
  });

  it.each([
    ['black', 'win', ['g8', 'k8']],
    ['white', 'estimate', ['g8', 'k8']],
  ])('knows whose turn it is among the same stones: %s', (turn, kind, points) => {
    const lines = linesOf(positionOf(`black=h8i8j8&white=h9i10h7c3c5&turn=${turn}`), 2, 6);
    expect(lines.map(({ moves }) => name(moves[0])).sort()).toEqual(points);
    expect(lines[0].score.kind).toBe(kind);
  });

  it('has one line where a four must be blocked, and looks past the block', () => {
    const lines = linesOf(positionOf('black=h8i8j8k8c3d3e3&white=g8a15&turn=white'), 3);
    expect(lines.map(({ moves, score }) => [name(moves[0]), score])).toEqual([['l8', { kind: 'loss', plies: 4 }]]);
  });

  it('never offers black a forbidden point', () => {
    const lines = linesOf(positionOf('black=g8h8i9i10&white=a1o1a15o15&turn=black&rule=renju'), 5, 6);
    expect(lines.map(({ moves }) => name(moves[0]))).not.toContain('i8');
  });
});

describe('a review', () => {
  it('names the move that ignored a three, and the win that was passed up', () => {
    const rated = reviewOf('moves=h8h9i8i9j8a1a2g8');
    expect(rated.slice(5, 7).map(({ verdict, best }) => [verdict, ['g8', 'k8'].includes(name(best.point))])).toEqual([
      ['blunder', true],
      ['missed-win', true],
    ]);
    expect(rated[6].best.score).toEqual({ kind: 'win', plies: 3 });
  });

  it('blames no move of a side that has no defence left', () => {
    const rated = reviewOf('black=h8i8j8k8&white=a1a3&turn=white&moves=g8l8');
    expect(rated.map(({ verdict, played }) => [verdict, played.score])).toEqual([
      [expect.stringMatching(/best|good/), { kind: 'loss', plies: 2 }],
      ['best', { kind: 'win', plies: 1 }],
    ]);
  });

  it('names a three left open in a lost game, and each five that was not taken', () => {
    const faults = reviewOf('moves=h8a1i8a3j8a5k8o15o1o13o3o11l8').filter(({ verdict }) => isFault(verdict));
    expect(faults.filter(({ number }) => number > 4).map(({ number, verdict }) => [number, verdict])).toEqual([
      [6, 'blunder'],
      [9, 'missed-win'],
      [11, 'missed-win'],
    ]);
  });

  it('does not blame opening stones', () => {
    const verdicts = (stones) => reviewOf('moves=h8a1i8h9', stones).map(({ verdict }) => verdict);
    expect(isFault(verdicts(0)[1])).toBe(true);
    expect(verdicts(3)).toEqual(['opening', 'opening', 'opening', expect.not.stringMatching('opening')]);
  });

  it('ends at a foul, and steps over a pass', () => {
    const rated = reviewOf('moves=g8a1h8passi9a5i10a7i8b1&rule=renju');
    expect(rated.map(({ number }) => number)).toEqual([1, 2, 3, 5, 6, 7, 8, 9]);
    expect(rated.at(-1).verdict).toBe('foul');
  });

  const estimate = (percent) => ({ kind: 'estimate', value: 200 * Math.log(percent / (100 - percent)) });
  it.each([
    [estimate(50), estimate(42), 'good'],
    [estimate(50), estimate(38), 'inaccuracy'],
    [estimate(50), estimate(28), 'mistake'],
    [estimate(50), estimate(10), 'blunder'],
    [estimate(5), { kind: 'loss', plies: 4 }, 'blunder'],
    [estimate(5), { kind: 'loss', plies: 20 }, 'inaccuracy'],
    [{ kind: 'win', plies: 5 }, estimate(99), 'missed-win'],
    [{ kind: 'win', plies: 21 }, estimate(99), 'good'],
    [{ kind: 'win', plies: 21 }, estimate(70), 'missed-win'],
    [{ kind: 'win', plies: 1 }, { kind: 'win', plies: 3 }, 'missed-win'],
    [{ kind: 'win', plies: 1 }, { kind: 'win', plies: 1 }, 'good'],
    [{ kind: 'win', plies: 3 }, { kind: 'win', plies: 9 }, 'good'],
    [{ kind: 'loss', plies: 12 }, { kind: 'loss', plies: 4 }, 'blunder'],
    [{ kind: 'loss', plies: 6 }, { kind: 'loss', plies: 4 }, 'good'],
    [{ kind: 'loss', plies: 20 }, { kind: 'loss', plies: 8 }, 'good'],
  ])('rates a fall from %j to %j as %s', (best, played, verdict) => {
    expect(verdictOn({ point: 1, score: played }, { point: 2, score: best })).toBe(verdict);
  });
});
