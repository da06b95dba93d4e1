import { expect, it } from 'vitest';
import { FAULTS, verdictOn } from '../../testing/proofs.ts';

it.each(FAULTS)('Yosys finds a violation if $what, and none in the sound circuit', ({ property, fault, from }) => {
  expect([verdictOn(property, { fault, from }), verdictOn(property, { from })]).toEqual(['violated', 'no violation']);
});
