import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { makeMoves, makePoint } from '../../rules/index.ts';
import { points } from '../../rules/testing/positions.ts';
import {
  act,
  afterTime,
  allowedPoints,
  checkMatch,
  hasFinalColours,
  MatchSchema,
  OPENINGS,
  recordOf,
  startMatch,
  stepsTaken,
  storyOf,
} from '../index.ts';
import { actionOf, scripted, WHOLE_OPENINGS } from '../testing/script.ts';

const CLOCK = { clock: { initialMs: 60_000, incrementMs: 5000 } };

/** The match before each word, and after the last. */
const everyPhase = (opening, script, terms) =>
  [...script.split(' '), ''].map((_, count, words) => scripted(opening, words.slice(0, count).join(' '), terms));

test('there is a way through every rule', () => {
  expect(new Set(['free', ...WHOLE_OPENINGS.map(([opening]) => opening)])).toEqual(new Set(OPENINGS));
});

describe.each(WHOLE_OPENINGS)('%s by %s', (opening, script, seats) => {
  const phases = everyPhase(opening, script, CLOCK);

  test('asks the right seat at each step, and then White moves', () => {
    expect(phases.map(({ toMove }) => (toMove === 'one' ? 1 : 2)).join('')).toBe(seats);
    expect(phases.map(({ isOpening }) => isOpening).lastIndexOf(true)).toBe(phases.length - 2);
    expect(phases.at(-1).game.turn).toBe('white');
  });

  test('is stored and read back in every phase', () => {
    for (const match of phases)
      expect(v.parse(MatchSchema, JSON.parse(JSON.stringify(recordOf(match))))).toEqual(match);
  });

  test('takes back each step by consent, with the time that it gained', () => {
    for (const [index, match] of phases.slice(1).entries()) {
      const { seat } = stepsTaken(match).at(-1);
      const asked = act(match, seat, { kind: 'offer', offer: 'takeback' }).value;
      const taken = act(asked, seat === 'one' ? 'two' : 'one', { kind: 'accept', offer: 'takeback' }).value;
      expect(taken).toEqual(phases[index]);
    }
  });

  test('runs the clock of whoever must decide', () => {
    for (const match of phases.slice(1))
      expect(afterTime(match, 10 ** 6).withdrawal).toEqual({ kind: 'time', seat: match.toMove });
  });

  test('has final colours from its last swap on', () => {
    const lastSwap = script.split(' ').findLastIndex((word) => /^(black|white|ten-offers)$/.test(word));
    expect(phases.findIndex(hasFinalColours)).toBe(lastSwap + 1);
    expect(phases.slice(lastSwap + 1).every(hasFinalColours)).toBe(true);
  });
});

test.each([
  ['taraguchi-10', '', 1],
  ['taraguchi-10', 'h8 white', 8],
  ['taraguchi-10', 'h8 white h9 black', 23],
  ['taraguchi-10', 'h8 white h9 black i9 white', 46],
  ['taraguchi-10', 'h8 white h9 black i9 white i8 black', 77],
  ['taraguchi-10', 'h8 white h9 black i9 white g7 ten-offers', 221],
  ['soosyrv-8', 'h8 i9', 23],
  ['soosyrv-8', 'h8 i9 j6 white', 222],
  ['pro', 'h8', 224],
  ['pro', 'h8 h9', 200],
  ['long-pro', 'h8 h9', 176],
])('%s after "%s" allows %i points', (opening, script, count) => {
  expect(allowedPoints(scripted(opening, script))).toHaveLength(count);
});

const FOUR = 'h8 h9 h10 white h7';
test.each([
  ['taraguchi-10', 'a1', { code: 'outside-area', area: { reach: 0 } }],
  ['pro', 'h8 h9 j10', { code: 'outside-area', area: { reach: 2, isOutside: true } }],
  ['rif', `${FOUR} g9 g9`, { code: 'already-offered' }],
  ['rif', `${FOUR} g9 i9`, { code: 'mirrors-offer', offer: points('g9')[0] }],
  ['rif', `${FOUR} g9 h8`, { code: 'taken' }],
  ['rif', `${FOUR} g9 g8 i9`, { code: 'not-offered' }],
  ['rif', `${FOUR} pass`, { code: 'no-pass' }],
  // An axis between two columns, and one that is a diagonal off the centre.
  ['rif', 'h8 h9 i8 white i9 g9 j9', { code: 'mirrors-offer' }],
  ['rif', 'h8 h9 i9 white i8 g7 j10', { code: 'mirrors-offer' }],
  ['soosyrv-8', `${FOUR} 9`, { code: 'no-such-choice' }],
  ['soosyrv-8', `${FOUR} g9`, { code: 'must-choose' }],
])('%s refuses the last of "%s"', (opening, script, error) => {
  expect(scripted(opening, script)).toMatchObject(error);
});

test('a move that only looks like a mirror image, with the colours swapped, may be offered', () => {
  expect(scripted('rif', 'h8 h9 i8 white i9 g9 g8').step.kind).toBe('pick');
});

test.each([
  ['pro', 'h8h9i9', []],
  ['rif', 'h8h9h10h7g9', ['white', ...points('g9i9')]],
  ['rif', 'h8h9h10h7g7', ['white', ...points('g9g8')]],
  ['rif', 'h8h9h10h7', ['white', ...points('h8')]],
  ['rif', 'h8h9h10h7', ['white', 'black']],
  ['rif', 'h8h9h10h7', ['white', 999]],
])('a stored %s game %s with %j is refused', (name, moves, decisions) => {
  const game = { size: 15, rule: 'renju', moves: points(moves) };
  expect(checkMatch(game, { name, opener: 'one', decisions }).error).toEqual({ code: 'bad-opening' });
});

test('an opening from the centre needs a board that has one', () => {
  expect(() => startMatch({ size: 20, rule: 'renju', first: 'one', opening: 'rif' })).toThrow('does not fit');
});

test('its story has the swaps and the offers', () => {
  const { opening, game } = scripted('soosyrv-8', 'h8 h9 i9 black a1 2 white g7 j10 g7');
  const story = storyOf(opening, game);
  expect([story.named, story.swaps, story.offers.map((point) => makePoint(point, 15))]).toEqual([
    'D4',
    [3, 4],
    ['g7', 'j10'],
  ]);
});

describe('a pass', () => {
  test.each([
    ['h8 h9', 'renju'],
    ['h8 h9 i9', 'freestyle'],
  ])('is refused after %s under %s', (script, rule) => {
    expect(scripted('free', `${script} pass`, { rule })).toEqual({ code: 'no-pass' });
  });

  test('hands the turn on, is stored, and can be taken back', () => {
    const match = scripted('free', 'h8 h9 i9 pass g7');
    expect([makeMoves(match.game.moves, 15), match.game.board.stones[points('g7')[0]]]).toEqual([
      'h8h9i9passg7',
      'black',
    ]);
    expect(v.parse(MatchSchema, recordOf(match))).toEqual(match);
    expect(act(match, 'two', { kind: 'undo' }).value).toEqual(scripted('free', 'h8 h9 i9'));
  });

  test('draws only when it follows another', () => {
    expect(scripted('free', 'h8 h9 i9 pass g7 pass').ending).toBeUndefined();
    const drawn = scripted('free', 'h8 h9 i9 pass pass');
    expect([drawn.ending, act(drawn, 'two', actionOf('a1')).error]).toEqual([
      { reason: 'passes' },
      { code: 'game-over' },
    ]);
  });
});
