import { expect, it } from 'vitest';
import { runBench } from '../../testing/test-bench.ts';

// The Basys 3 has the ZedBoard's Verilog, under another name.
it.each(['zedboard', 'icebreaker'])('the test bench passes on the %s', (board) => {
  expect(runBench(board)).toEqual({ status: 0, output: expect.stringMatching(/^PASS\n/) });
});

it.each([
  ['the score', ['datapath.v', "2'd1: owed <= 2'd2", "2'd1: owed <= 2'd1"], 'two rows score 300'],
  ['a sync', ['vga.v', 'x >= H_SYNC_END', 'x > H_SYNC_END'], 'hsync is low for pixels 656 to 751'],
])('the test bench fails with a fault in %s', (_, fault, complaint) => {
  expect(runBench('goboard', fault)).toEqual({ status: 1, output: expect.stringContaining(complaint) });
});
