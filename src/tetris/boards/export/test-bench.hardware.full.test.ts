import { expect, it } from 'vitest';
import { ICE40_FAULTS, ZEDBOARD_FAULTS } from '../../testing/faults.ts';
import { expectBenchToBlame, runBench } from '../../testing/test-bench.ts';

// The Basys 3 has the ZedBoard's Verilog, under another name.
it.each(['zedboard', 'icebreaker'])('passes on the %s', (board) => {
  expect(runBench(board)).toEqual({ status: 0, output: expect.stringMatching(/^PASS\n/) });
});

it.each(ZEDBOARD_FAULTS)('fails with %s, and says why', (...fault) => expectBenchToBlame('zedboard', fault));

it.each(ICE40_FAULTS)('fails on the %s with %s, and says why', (board, ...fault) => expectBenchToBlame(board, fault));
