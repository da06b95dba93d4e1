import { expect, test } from 'vitest';
import { ERROR, start } from './testing/brain.ts';

test.each([
  ['taraguchi-10', '7,7'],
  ['RIF 7,7 8,6 8,8', 'CHOICE black'],
  ['rif 7,7 7,6 8,6 white 8,7 6,8 0,0', '0,0'],
  ['sakata', ERROR('takes one of free, swap2')],
  ['pro 7,7 7,6 7,5', ERROR('"7,5" is against the rule: outside-area')],
  ['pro 7,7 7,6 0,0', ERROR('the opening is over')],
  ['rif red', ERROR('not a point')],
])('OPENINGSTEP %s', async (words, reply) => {
  const { ask } = await start('INFO max_node 20000|INFO rule 4|START 15');
  expect(await ask(`OPENINGSTEP ${words}`)).toEqual([reply]);
});
