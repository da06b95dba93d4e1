import { expect, test } from 'vitest';
import { scripted } from '../../match/testing/script.ts';
import { answersIn, openingRequest } from './opening-talk.ts';

test.each([
  ['swap2', 'h8 a15 b15', 'SWAP2BOARD\n7,7\n0,0\n1,0\nDONE'],
  ['soosyrv-8', 'h8 h9 i9 white a15 2 black g7', 'OPENINGSTEP soosyrv-8 7,7 7,6 8,6 white 0,0 2 black 6,8'],
])('%s after %s is asked for', (opening, script, request) => {
  expect(openingRequest(scripted(opening, script))).toBe(request);
});

test.each([
  ['swap2', '', '0,0 1, 0 2,0', [0, 1, 2]],
  ['swap2', '', '0,0', undefined],
  ['swap2', 'h8 h9 i9', 'SWAP', ['black']],
  ['swap2', 'h8 h9 i9', '0,0', ['white', 0]],
  ['swap2', 'h8 h9 i9', '0,0 1,0', ['two-more', 0, 1]],
  ['swap2', 'h8 h9 i9', '0,0 99,0', undefined],
  ['yamaguchi', 'h8 h9 i9', 'CHOICE 12', ['12']],
  ['yamaguchi', 'h8 h9 i9', 'CHOICE red', undefined],
  ['pro', '', '7,7', [112]],
])('in %s after "%s", the reply %s means %j', (opening, script, reply, answers) => {
  expect(answersIn(reply, scripted(opening, script))).toEqual(answers);
});
