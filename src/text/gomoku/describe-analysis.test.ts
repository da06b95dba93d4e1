import { expect, test } from 'vitest';
import { describeFutile } from './describe-analysis.ts';

test.each([
  [0, false, 'No move holds it up.'],
  [2, false, 'The 200 other moves lose.'],
  [0, true, undefined],
  [2, true, 'The other moves that were searched lose.'],
])('of %i defences, with moves left out %s, it says: %s', (defences, isNarrowed, sentence) => {
  expect(describeFutile({ lines: Array(defences), isNarrowed }, 200, 'en')).toBe(sentence);
});
