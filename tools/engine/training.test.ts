import { beforeAll, describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../../src/base/random.ts';
import { ORDER_UNIT, PROVED, SCORE_UNIT } from '../../src/gomoku/engine/kernel/constants.ts';
import { crowdedGame, newSearcher, searcherFor } from '../../src/gomoku/engine/testing/searcher.ts';
import { emptyPoints } from '../../src/gomoku/rules/board.ts';
import { errorsOf, logistic, outcomesOf, scoreUnitOf } from './outcomes.ts';
import { Examples, targetsOf } from './trainer/examples.ts';
import { Trainer } from './trainer/trainer.ts';
import { weightsFile } from './trainer/weights-file.ts';

describe('the trainer, under renju', () => {
  const random = seededRandom(1);
  const searcher = searcherFor('renju');
  const examples = new Examples(searcher);
  const cases = [];
  let [trainer, before] = [];

  // The shipped engine's first glance is the teacher.
  beforeAll(async () => {
    for (const size of [9, 15, 15, 15, 20, 22]) {
      for (const position of crowdedGame(size, 'renju', 16, random)) {
        const { point, score } = searcher.answer({ game: position, level: 8, seed: 0, limits: { depth: 1 } });
        const count = examples.all.length;
        if (score.kind !== 'estimate') continue;
        examples.add({ ...position, samples: [[position.moves.length, point, score.value]] }, [
          logistic(score.value / SCORE_UNIT),
        ]);
        if (examples.all.length > count) cases.push({ position, point, words: examples.all[count] });
      }
    }
    trainer = await Trainer.start(true, random);
    before = trainer.losses(examples.all);
    for (let step = 0; step < 60; step++)
      trainer.learn(
        Array.from({ length: 64 }, () => pick(random, examples.all)),
        0.004,
        0.3,
      );
  }, 60_000);

  test('lowers both losses', () => {
    const after = trainer.losses(examples.all);
    expect(after.value).toBeLessThan(before.value - 0.1);
    expect(after.order).toBeLessThan(before.order - 1);
  });

  test('writes weights by which the kernel judges as it does', () => {
    const pupil = newSearcher(() => weightsFile(trainer.weights));
    expect(cases.length).toBeGreaterThan(50);
    for (const { position, point, words } of cases) {
      const { value, orders } = trainer.judge(words);
      pupil.setPosition(position);
      expect(Math.abs(pupil.kernel.evaluate() / SCORE_UNIT - value)).toBeLessThan(0.1);
      pupil.kernel.listCandidates();
      const others = emptyPoints(position.board).filter((each) => each !== point && pupil.kernel.isCandidate(each));
      for (const [at, order] of orders.slice(1).entries()) {
        const gap = (pupil.kernel.orderOf(others[at]) - pupil.kernel.orderOf(point)) / ORDER_UNIT;
        // The trainer does not tell the hopeless moves apart.
        if (order > -10) expect(Math.abs(gap - (order - orders[0]))).toBeLessThan(0.15);
      }
    }
  });
});

describe('a game with a random second move', () => {
  const samples = [
    [0, 10, 0],
    [1, 11, -200],
    [2, 12, 400],
    [3, 13, -PROVED],
  ];
  const game = { moves: [10, 99, 12], samples, result: 1 };

  test('teaches each position what followed, up to that move', () => {
    const expected = [(0.5 + logistic(1)) / 2, logistic(-1), (logistic(2) + 1) / 2, 0];
    expect(targetsOf(game, 200, 0.5)).toEqual(expected.map((chance) => expect.closeTo(chance)));
  });

  test('has a result only for the estimates after it', () => {
    expect(outcomesOf(game)).toEqual([{ score: 400, result: 1 }]);
  });
});

test('the fit finds the unit that results were drawn by, and the error shows a wrong one', () => {
  const random = seededRandom(2);
  const outcomes = Array.from({ length: 20_000 }, () => {
    const score = 1600 * (random() - 0.5);
    return { score, result: Number(random() < logistic(score / 300)) };
  });
  expect(Math.abs(scoreUnitOf(outcomes) - 300)).toBeLessThan(10);
  expect(errorsOf(outcomes, 300).mean).toBeLessThan(0.015);
  expect(errorsOf(outcomes, 150).mean).toBeGreaterThan(0.07);
});
