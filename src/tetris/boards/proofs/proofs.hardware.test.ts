import { expect, it } from 'vitest';
import { FAULTS, verdictOn } from '../../testing/proofs.ts';

it.each(['state', 'pivot', 'syncs'])('Yosys proves %s.vh by induction', (property) => {
  expect(verdictOn(property)).toBe('proved');
});

it.each(FAULTS)('the proof of $property fails if $what', ({ property, fault }) => {
  expect(verdictOn(property, { fault })).toBe('unproved');
});
