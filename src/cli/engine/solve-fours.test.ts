import { afterEach, expect, test, vi } from 'vitest';
import { print } from '../output.ts';
import { runProgram } from '../program.ts';

vi.mock('../output.ts', async (importOriginal) => ({ ...(await importOriginal()), print: vi.fn() }));

afterEach(() => vi.clearAllMocks());

async function solve(...flags) {
  expect(await runProgram(['solve', '--fours', '--rule', 'freestyle', '--lang', 'en', ...flags])).toBe(0);
  return print.mock.lastCall[0];
}

test('a win by fours is given to the five', async () => {
  const { line, ...rest } = JSON.parse(await solve('e8d8f8h4g8a1h5o1h6a15h7o15', '--json'));
  expect(rest).toEqual({ result: 'win', move: 'h8', plies: 3, complete: true, rule: 'freestyle', ruleAssumed: false });
  expect(line.toSorted()).toEqual(['h8', 'h9', 'i8']);
});

test('a win that needs a three is no win by fours', async () => {
  expect(await solve('f8a1g8c1h9o1h10o15')).toContain('Black has no win by fours alone.');
  expect(JSON.parse(await solve('f8a1g8c1h9o1h10o15', '--json'))).toMatchObject({
    result: 'unknown',
    move: null,
    complete: true,
  });
});
