import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { decode } from 'fast-png';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { textIn, wellIn } from '../src/tetris/testing/screen.ts';
import { startStonefall, stonefall } from './testing/command.ts';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'stonefall-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const sim = (...args) => stonefall(['fpga', 'sim', ...args]);
function file(name, content) {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

it('runs from power-on, and saves the last frame', () => {
  const { status, stdout, stderr } = sim('--ms', '40', '--png', file('idle.png'), '--json');
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toEqual({
    cycles: 4_000_000,
    frames: 2,
    mhz: expect.any(Number),
    peakMb: expect.any(Number),
    state: 'S_idle',
    score: 0,
    rows: 0,
  });
  const png = decode(readFileSync(file('idle.png')));
  expect(png).toMatchObject({ width: 640, height: 480, depth: 8, channels: 4 });
  expect(textIn(png.data, 13, 10, 5)).toBe('PRESS');
  expect(readdirSync(folder)).toEqual(['idle.png']);
});

it('plays a file of presses', () => {
  const wellAfter = (...buttons) => {
    const lines = ['start', ...Array(5).fill('down'), ...buttons].map((button, index) => `${12.5 * index} ${button} 6`);
    expect(
      sim('--ms', '150', '--keys', file('game.keys', lines.join('\n')), '--png', file('game.png')).stdout,
    ).toContain('S_hold');
    return wellIn(decode(readFileSync(file('game.png'))).data);
  };
  const straight = wellAfter();
  expect(straight.join('').replaceAll('.', '')).toHaveLength(4);
  expect(wellAfter('left', 'left')).toEqual(straight.map((row) => `${row.slice(2)}..`));
});

it('records chosen signals through a window of time', () => {
  const window = ['--vcd-from', '4', '--vcd-to', '6.5', '--vcd-signals', 'btn_start, core.control.state_name'];
  expect(sim('--ms', '9', '--keys', file('k', '4.5 start 1'), '--vcd', file('a.vcd'), ...window).status).toBe(0);
  const [, changes] = readFileSync(file('a.vcd'), 'utf8').split('$enddefinitions $end\n');
  // The sample at 5 ms sees the press.
  expect(changes.replaceAll('\n', ' ')).toBe(
    '#4000000 $dumpvars 0" sS_idle # $end #4500000 1" #5000040 sS_new # #5000080 sS_hold # #5500000 0" #6500000 ',
  );
});

it('writes a waveform to standard output with nothing after it, and takes names as a viewer shows them', () => {
  const { stdout, stderr } = sim('--ms', '1', '--vcd', '-', '--vcd-signals', 'stonefall_zedboard.core.vga.x[9:0]');
  expect([stdout.slice(0, 8), stdout.slice(-30), stderr]).toEqual([
    '$version',
    expect.stringMatching(/\n#1000000\nb11001000 "\n$/),
    expect.stringContaining('S_idle'),
  ]);
});

it('waits for a slow reader of its waveform', async () => {
  const child = startStonefall(['fpga', 'sim', '--ms', '1', '--vcd', '-']);
  let last = '';
  for await (const piece of child.stdout) last = await setTimeout(1, last.slice(-500) + piece);
  expect(last).toContain('\n#1000000\n');
});

it.each([
  [() => [], 2, '--ms <number> is required'],
  [() => ['--ms', '-1'], 2, 'above 0'],
  [() => ['--ms', '1', '--keys', file('none')], 2, 'there is no such file'],
  [() => ['--ms', '1', '--keys', folder], 2, 'it is a folder'],
  [() => ['--ms', '1', '--keys', file('big', '#'.repeat(4_000_001))], 2, 'limit of 4 MB'],
  [() => ['--ms', '1', '--keys', file('bad', '1 start\n2 \x1b[2Jump')], 2, 'line 2: "\ufffd[2Jump" is not a button'],
  [() => ['--ms', '1', '--keys', file('bad', '1 start\n2'), '--lang', 'zh'], 2, '第 2 行'],
  [() => ['--ms', '80000000', '--png', file('none/a.png')], 1, 'Cannot write'],
  [() => ['--ms', '1', '--keys', file('k', '1 up'), '--vcd', `${folder}/./k`], 2, 'is the input'],
  [() => ['--ms', '1', '--vcd-to', '1'], 2, 'need --vcd FILE'],
  [() => ['--ms', '1', '--vcd', file('a.vcd'), '--vcd-from', '1'], 2, 'would be empty'],
  [() => ['--ms', '1', '--vcd', file('a.vcd'), '--vcd-signals', 'led,state'], 2, 'Did you mean core.control.state?'],
  [() => ['--ms', '80000000', '--vcd', file('none/a.vcd')], 1, 'Cannot write'],
  [() => ['--ms', '80000000', '--png', folder], 1, 'it is a folder'],
])('names the cause of a failure %#', (args, status, message) => {
  const result = sim(...args());
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
});

it('says in words why the monitor has no picture', () => {
  const args = ['fpga', 'sim', '--ms', '1', '--keys', '-', '--lang', 'zh'];
  expect(stonefall(args, {}, '0 set H_POLARITY 1\n0 set H_BACK 200').stderr).toBe(
    '显示器已失去画面。实测：行频 26.26 kHz，行同步为正极性。\n',
  );
});

it('leaves an old picture alone when there is no frame to save', () => {
  const { status, stderr } = sim('--ms', '5', '--png', file('old.png', 'old'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('17 ms')]);
  expect([readdirSync(folder), readFileSync(file('old.png'), 'utf8')]).toEqual([['old.png'], 'old']);
});
