import { runYosys } from '@yowasp/yosys';
import { expect, it } from 'vitest';
import { withBufferedOutput } from './buffered-output.ts';

it('gives the same output in far fewer pieces', async () => {
  await runYosys();
  const files = { 'a.v': 'module a (input [7:0] x, output [7:0] y); assign y = x * x + 1; endmodule' };
  const [plain, buffered] = [[], []];
  const run = (pieces) =>
    runYosys(['-q', '-p', 'read_verilog a.v; write_json'], files, { stdout: (piece) => piece && pieces.push(piece) });
  await withBufferedOutput(() => run(buffered));
  await run(plain);
  expect(Buffer.concat(buffered).toString()).toBe(Buffer.concat(plain).toString());
  expect(buffered.length).toBeLessThan(plain.length / 10);
});
