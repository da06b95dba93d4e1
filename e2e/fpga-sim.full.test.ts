import { expect, it } from 'vitest';
import { stonefall } from './testing/command.ts';

const peakOf = (...args) => JSON.parse(stonefall(['fpga', 'sim', '--json', ...args]).stdout).peakMb;

it.each([
  ['no waveform', [], 3000, 30_000],
  ['a waveform of every signal', ['--vcd', '/dev/null'], 20, 100],
])('memory stays flat and under 150 MB, with %s', (_, flags, short, long) => {
  const [before, after] = [short, long].map((ms) => peakOf('--ms', String(ms), ...flags));
  expect(after).toBeLessThan(Math.min(150, before + 20));
});
