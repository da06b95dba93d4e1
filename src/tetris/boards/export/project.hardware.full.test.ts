import { expect, it } from 'vitest';
import { runBench } from '../../testing/test-bench.ts';

// The Basys 3 has the ZedBoard's Verilog, under another name.
it.each(['icebreaker', 'goboard'])('the test bench passes on the %s', (board) => {
  expect(runBench(board)).toEqual({ status: 0, output: expect.stringMatching(/^PASS\n/) });
});

it('the test bench fails with a fault in a sync', () => {
  const { status, output } = runBench('goboard', ['vga.v', 'x >= H_SYNC_END', 'x > H_SYNC_END']);
  expect([status, output]).toEqual([1, expect.stringContaining('hsync is low for pixels 656 to 751')]);
});
