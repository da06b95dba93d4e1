import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Workshop } from '../src/rtl/testing/workshop.ts';
import { stonefall } from './testing/command.ts';

const ICE40_SYNC_WORD = Buffer.from('7eaa997e', 'hex');

it.each([
  ['goboard', 25],
  ['icebreaker', 25.125],
])('the bitstream for the %s fits in 1,280 cells, and meets %d MHz', (board, pixelMhz) => {
  using workshop = new Workshop();
  const { status, stdout, stderr } = stonefall(['fpga', 'build', '--board', board, '--out', workshop.path, '--json']);
  expect([status, stderr]).toEqual([0, '']);
  const { bitstream, cells, mhz } = JSON.parse(stdout);
  expect(cells.used).toBeGreaterThan(500);
  expect(cells.used).toBeLessThanOrEqual(1280);
  expect(mhz).toBeGreaterThan(pixelMhz);
  expect(Object.values(JSON.parse(workshop.read('report.json')).fmax)[0].constraint).toBeCloseTo(pixelMhz, 1);
  expect(readFileSync(bitstream).subarray(0, 64).includes(ICE40_SYNC_WORD)).toBe(true);
  expect(workshop.run('make', '--dry-run', '--always-make', 'flash')).toMatch(
    /^yosys .*\nnextpnr.*\nicepack.*\niceprog/,
  );
});

it("GTKWave's converters take a waveform of every signal, and give it back", () => {
  using workshop = new Workshop([['keys', '1 start']]);
  const files = ['--keys', join(workshop.path, 'keys'), '--vcd', join(workshop.path, 'all.vcd')];
  expect(stonefall(['fpga', 'sim', '--ms', '6', '--vcd-from', '4.99', '--vcd-to', '5.01', ...files]).status).toBe(0);
  expect(workshop.run('vcd2fst', 'all.vcd', 'all.fst')).toBe('');
  const [ours, theirs] = [workshop.read('all.vcd'), workshop.run('fst2vcd', 'all.fst')];
  const outline = (text) => text.match(/^(\$scope module \w+|\$upscope|\$var \w+|#\d+|sS_\w+)/gm);
  expect(outline(theirs)).toEqual(outline(ours));
  expect(outline(ours)).toEqual(expect.arrayContaining(['$scope module start_button', 'sS_new', '#5010000']));
});
