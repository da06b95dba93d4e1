import { describe, expect, test } from 'vitest';
import { makeMoves, parsePoint } from '../rules/index.ts';
import {
  act,
  afterTime,
  makeTimeControl,
  makeTimeLeft,
  openMatch,
  parseTimeControl,
  recordOf,
  startMatch,
} from './index.ts';

/** A script such as `1:h8 2:offer=draw 5s`, where `5s` is time passing. Returns the match, or the first error. */
function after(script, terms = {}) {
  let match = startMatch({ size: 15, rule: 'freestyle', first: 'one', ...terms });
  for (const step of script.split(' ')) {
    const [seat, kind, detail] = step.split(/[:=]/);
    const point = parsePoint(kind ?? '', 15).value;
    const action = point === undefined ? { kind, offer: detail, choice: detail } : { kind: 'move', point };
    const next = kind
      ? act(match, seat === '1' ? 'one' : 'two', action)
      : { value: afterTime(match, 1000 * parseFloat(seat)) };
    if (next.error) return next.error.code;
    match = next.value;
    expect(openMatch(JSON.parse(JSON.stringify(recordOf(match)))).value).toEqual(match);
  }
  return match;
}

describe('swap2', () => {
  const THREE = '1:h8 1:h9 1:j8';
  const FIVE = `${THREE} 2:choose=two-more 2:a1 2:a2`;
  test.each([
    ['1:h8', { step: { kind: 'place', seat: 'one', upTo: 3 }, isOpening: true }],
    [THREE, { step: { kind: 'choose', seat: 'two', choices: ['black', 'white', 'two-more'] } }],
    [`${THREE} 2:choose=white`, { black: 'one', step: { kind: 'move', seat: 'two' }, isOpening: false }],
    [`${THREE} 2:choose=black`, { black: 'two', step: { kind: 'move', seat: 'one' } }],
    [`${THREE} 2:choose=two-more`, { step: { kind: 'place', seat: 'two', upTo: 5 } }],
    [FIVE, { step: { kind: 'choose', seat: 'one', choices: ['black', 'white'] } }],
    [`${THREE} 2:resign`, { step: undefined, isOpening: true }],
    [`${FIVE} 1:choose=white 1:c3`, { black: 'two', toMove: 'two' }],
    [
      `${THREE} 2:choose=black 1:resign 1:offer=rematch 2:accept=rematch`,
      { toMove: 'two', opening: { name: 'swap2', opener: 'two', decisions: [] } },
    ],
  ])('after %s', (script, expected) => expect(after(script, { opening: 'swap2' })).toMatchObject(expected));

  test.each([
    ['1:h8 2:h9', 'not-your-turn'],
    [`${THREE} 2:a1`, 'must-choose'],
    [`${THREE} 1:choose=black`, 'not-your-turn'],
    ['1:choose=black', 'no-such-choice'],
    [`${FIVE} 1:choose=two-more`, 'no-such-choice'],
    [`${THREE} 2:offer=takeback`, 'nothing-to-undo'],
  ])('%s is refused as %s', (script, code) => expect(after(script, { opening: 'swap2' })).toBe(code));

  test.each([
    ['1:h8', 'one', 3, false],
    [`${THREE} 2:choose=black`, 'two', 3, true],
    [`${THREE} 2:choose=white 2:a1`, 'one', 3, true],
    [FIVE, 'one', 5, false],
    [`${FIVE} 1:choose=white`, 'two', 5, true],
  ])('after %s the record is as protocol 1 has it', (script, black, stones, isSettled) => {
    const { game, ...sent } = JSON.parse(JSON.stringify(recordOf(after(script, { opening: 'swap2' }))));
    expect(sent).toEqual({ black, swap2: { opener: 'one', stones, isSettled } });
  });

  test.each([
    [`${THREE} 1:undo`, '1:h8 1:h9'],
    [`${THREE} 2:choose=black 1:undo`, '1:h8 1:h9'],
    [`${THREE} 2:choose=black 1:a1 2:undo`, THREE],
    [`${THREE} 2:choose=white 2:a1 1:a2 2:undo`, `${THREE} 2:choose=white`],
    [`${FIVE} 1:choose=white 1:c3 2:undo`, `${THREE} 2:choose=two-more 2:a1`],
    [`${FIVE} 2:undo 2:undo 2:undo`, THREE],
  ])('%s goes back to %s', (script, earlier) => {
    expect(after(script, { opening: 'swap2' })).toEqual(after(earlier, { opening: 'swap2' }));
  });

  test.each([
    ['a colour chosen too early', [0, 1], 3, true],
    ['two more asked for too early', [0, 1], 5, false],
    ['a move before the choice', [0, 1, 2, 3], 3, false],
  ])('a record with %s is refused', (_, moves, stones, isSettled) => {
    const record = { game: { size: 15, rule: 'renju', moves }, black: 'one' };
    expect(openMatch({ ...record, swap2: { opener: 'one', stones, isSettled } }).error.code).toBe('bad-opening');
  });
});

describe('offers', () => {
  test.each([
    ['1:offer=draw 1:h8 2:accept=draw', { ending: { reason: 'agreement' } }],
    ['1:offer=draw 2:offer=draw', { ending: { reason: 'agreement' } }],
    ['1:offer=draw 2:decline=draw', { offer: undefined, ending: undefined }],
    ['1:resign 2:offer=rematch 1:offer=rematch', { black: 'two', toMove: 'two', ending: undefined }],
  ])('%s', (script, expected) => expect(after(script)).toMatchObject(expected));

  test.each([
    ['1:h8 2:h9 1:offer=takeback 2:accept=takeback', ''],
    ['1:h8 2:h9 2:offer=takeback 1:accept=takeback', 'h8'],
    ['1:h8 2:h9 1:offer=takeback 2:offer=takeback', 'h8h9'],
  ])('%s leaves "%s"', (script, moves) => expect(makeMoves(after(script).game.moves, 15)).toBe(moves));

  test.each([
    ['1:offer=draw 1:accept=draw', 'no-such-offer'],
    ['1:offer=draw 2:accept=takeback', 'no-such-offer'],
    ['1:offer=draw 1:h8 2:h9 2:accept=draw', 'no-such-offer'],
    ['1:h8 1:offer=takeback 2:h9 2:accept=takeback', 'no-such-offer'],
    ['1:offer=draw 1:resign 2:accept=draw', 'no-such-offer'],
    ['1:offer=rematch', 'game-not-over'],
    ['1:quit 2:offer=draw', 'game-over'],
  ])('%s is refused as %s', (script, code) => expect(after(script)).toBe(code));
});

describe('a clock of a minute and two seconds', () => {
  const clock = parseTimeControl('1+2').value;
  test.each([
    ['90s 1:h8 10s 2:h9 5s', {}, [55, 52]],
    ['1:h8 10s 2:h9 2:offer=takeback 5s 1:accept=takeback 1s', {}, [55, 49]],
    [`1:h8 ${'2:h9 2:offer=takeback 1:accept=takeback '.repeat(44)}0s`, {}, [60, 60]],
    ['1:h8 2:h9 3s 1:a1 4s 2:a2 1:offer=takeback 2:accept=takeback', {}, [57, 58]],
    ['1:h8 2:h9 1:offer=takeback 2:accept=takeback', {}, [60, 60]],
    ['1:h8 59s 2:h9 1:a1 1.5s 2:offer=takeback 1:accept=takeback', {}, [60, 1]],
    ['1:h8 59s 2:h9 1:a1 2.5s 2:offer=takeback 1:accept=takeback', {}, [60, 0.5]],
    ['1:h8 1:h9 1:j8 2:choose=black 1:a1 1:offer=takeback 2:accept=takeback', { opening: 'swap2' }, [62, 62]],
    ['1:h8 1:h9 1:j8 2:choose=black 1:a1 1:undo 1:undo', { opening: 'swap2' }, [60, 60]],
    ['1:h8 10s 2:resign 10s', {}, [60, 50]],
    ['1:h8 10s 2:resign 1:offer=rematch 2:accept=rematch', {}, [60, 60]],
    ['1:h8 5s 1:h9 5s 1:j8 3s 2:choose=white 4s 2:a1', { opening: 'swap2' }, [52, 55]],
  ])('after %s', (script, terms, [one, two]) => {
    expect(after(script, { clock, ...terms }).clock.leftMs).toEqual({ one: 1000 * one, two: 1000 * two });
  });

  test('runs out at exactly zero', () => {
    expect(after('1:h8 59.999s', { clock }).ending).toBeUndefined();
    expect(after('1:h8 60s', { clock }).ending).toEqual({ reason: 'time', winner: 'one' });
  });
});

test.each([
  ['10+5', '10+5'],
  [' １０ ＋ ５', '10+5'],
  ['0.5', '0.5+0'],
  ['0+5', undefined],
  ['181', undefined],
  ['5+', undefined],
  ['5:00', undefined],
])('the time control "%s" reads as %s', (text, written) => {
  const { value } = parseTimeControl(text);
  expect(value && makeTimeControl(value)).toBe(written);
});

test('a face shows 0:00 only when the time is gone', () => {
  expect([0, 1, 59_001, 545_000].map(makeTimeLeft)).toEqual(['0:00', '0:01', '1:00', '9:05']);
});
