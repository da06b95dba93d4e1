import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { decode } from 'fast-png';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { TempFolder } from '../src/base/testing/temp-folder.ts';
import { BARS } from '../src/fpga/import/testing/projects.ts';
import { stonefall } from './testing/command.ts';
import { inTerminal, newUser } from './testing/terminal.ts';

const fpga = (...args) => stonefall(['fpga', ...args]);

function pixelIn(path, x, y) {
  const { data, width, channels } = decode(readFileSync(path));
  return [...data.slice((y * width + x) * channels).slice(0, 3)];
}

it("runs a zip of a project, counts the board's clock, and reads the board", () => {
  using folder = new TempFolder([['run.keys', '0 set sw 2\n21 btnC 4\n']]);
  const [zip, keys, png, vcd] = ['条纹 1.zip', 'run.keys', 'a.png', 'a.vcd'].map((name) => join(folder.path, name));
  writeFileSync(
    zip,
    zipSync({ bars: Object.fromEntries(Object.entries(BARS).map(([path, text]) => [path, strToU8(text)])) }),
  );
  const waveform = ['--vcd', vcd, '--vcd-to', '0.001', '--vcd-signals', 'beam.x'];
  const { status, stdout, stderr } = fpga(
    'sim',
    zip,
    '--ms',
    '40',
    '--keys',
    keys,
    '--png',
    png,
    '--json',
    ...waveform,
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({ cycles: 4_000_000, frames: 2, leds: '0000000000000010', digits: '  7 ' });
  expect(decode(readFileSync(png))).toMatchObject({ width: 640, height: 480 });
  expect([pixelIn(png, 79, 0), pixelIn(png, 80, 0), pixelIn(png, 250, 479), pixelIn(png, 0, 200)]).toEqual([
    [255, 0, 0],
    [0, 255, 0],
    [17, 34, 51],
    [255, 255, 255],
  ]);
  expect(folder.read('a.vcd')).toMatch(/^b11001 /m);
});

it('says what it worked out', () => {
  using folder = new TempFolder(Object.entries(BARS));
  const { status, stdout, stderr } = fpga('check', folder.path, '--port', 'btnC=BTNU', '--define', 'UNUSED');
  expect([status, stderr]).toEqual([0, '']);
  for (const line of [
    /^Top module +bars, rtl\/bars.v:2 \(from the sources\)$/m,
    /^Board +Basys 3 \(from the constraints\)$/m,
    /^Macros +UNUSED=1$/m,
    /^ +btnC +button BTNU \(as chosen\)$/m,
    /^ +vgaRed\[3:0\] +VGA red 3 2 1 0 /m,
    /^Passed over +rtl\/unfinished.v \(not used by the top module\)\n +sim\/bars_tb.v \(a test bench\)$/m,
  ])
    expect(stdout).toMatch(line);
});

it('asks which top is meant, and leaves no picture', () => {
  using folder = new TempFolder([
    ...Object.entries(BARS),
    ['rtl/bars2.v', BARS['rtl/bars.v'].replace('bars', 'bars2')],
  ]);
  const png = join(folder.path, 'a.png');
  const { status, stdout, stderr } = fpga('sim', folder.path, '--ms', '20', '--png', png);
  expect([status, stdout, existsSync(png)]).toEqual([2, '', false]);
  expect(stderr).toContain('Which is meant: bars, bars2? Choose with --top.');
  expect(JSON.parse(fpga('check', folder.path, '--json').stdout)).toMatchObject({
    ok: false,
    problems: [{ code: 'whichTop', details: ['bars', 'bars2'], isWarning: false }],
  });
});

const COUNTER = `module game (input clk, input rst_n, input [1:0] sw, output [3:0] led);
  reg [3:0] ram [0:1023];
  reg held = 0;
  wire [3:0] q;
  count u_game (clk, rst_n, q);
  always @(posedge clk) ram[q] <= q;
  always @* if (sw[1]) held = !held;
  assign led = ram[sw] ^ held;
endmodule
module count (input clk, input rst_n, output reg [3:0] q);
  always @(posedge clk) q <= rst_n ? q + 1 : 5;
endmodule`;

function counter(keys = '') {
  const folder = new TempFolder([
    ['lab/game.v', COUNTER],
    ['run.keys', keys],
  ]);
  const path = (name) => join(folder.path, name);
  const args = ['sim', relative('', path('lab')), '--keys', path('run.keys')];
  return { folder, path, args, [Symbol.dispose]: () => folder[Symbol.dispose]() };
}

it('keeps the waveform of a run that has no picture, with a word of a large memory', () => {
  using run = counter();
  const files = ['--png', run.path('a.png'), '--vcd', run.path('a.vcd')];
  const { status, stderr } = fpga(...run.args, '--ms', '0.001', ...files, '--vcd-signals', 'u_game.q,game.ram[3]');
  expect([status, existsSync(run.path('a.png'))]).toEqual([2, false]);
  expect(run.folder.read('a.vcd').match(/(?<=\$var reg 4 . )\S+/g)).toEqual(['ram[3]', 'q']);
  // An editor can open this place from where the command ran.
  expect(stderr).toContain(`${relative('', run.path('lab/game.v'))}:7: warning: A latch`);
});

it('keeps the waveform of a run that does not settle @full', () => {
  using run = counter('0.0001 sw[1]');
  const { status, stderr } = fpga(...run.args, '--ms', '1', '--vcd', run.path('a.vcd'), '--vcd-signals', 'u_game.q');
  expect([status, stderr]).toEqual([2, expect.stringContaining('never settles')]);
  expect(run.folder.read('a.vcd')).toMatch(/^#100\nb1010 /m);
});

it.each([
  ['none', 'such as u_game.q,'],
  ['ram', 'Did you mean ram[0]?'],
])("advises on the signal %s in the project's own names @full", (name, advice) => {
  using run = counter();
  expect(fpga(...run.args, '--ms', '1', '--vcd', '-', '--vcd-signals', name).stderr).toContain(advice);
});

it('tells of a reset that is needed, until it is pressed @full', () => {
  using idle = counter();
  expect(fpga(...idle.args, '--ms', '2').stdout).toMatch(/Nothing pressed rst_n, so u_game.q .* "0 rst_n 1"/);
  using pressed = counter('0 rst_n 1');
  expect(fpga(...pressed.args, '--ms', '2')).toMatchObject({ status: 0, stdout: expect.not.stringContaining('rst_n') });
});

it('counts a switch among the presses that come too late @full', async () => {
  using run = counter('0.5 sw[0]\n5 sw[0] 100\n40 rst_n\n200 sw[0]');
  await inTerminal([...run.args, '--ms', '30'], newUser(), { command: 'fpga' }).sees('were not played: 2');
});

it('leaves no draft and no line of progress after Ctrl-C @full', async () => {
  using run = counter();
  const terminal = inTerminal(
    [...run.args, '--ms', '80000000', '--vcd', run.path('a.vcd'), '--vcd-from', '70000000'],
    newUser(),
    { command: 'fpga' },
  );
  await terminal.sees('Simulated');
  await terminal.press('\x03');
  expect(await terminal.exited).toBe(130);
  expect(terminal.text()).not.toContain('Simulated');
  expect(readdirSync(run.folder.path).sort()).toEqual(['lab', 'run.keys']);
});

it.each([
  [['sim', '--ms', '1', '--top', 'a'], '--top is for a project of your own'],
  [['check', 'no such folder'], 'Cannot read no such folder: there is no such file or folder'],
  [['check', '.', '--port', 'rst'], 'Write NAME=PART'],
])('refuses %o', (args, message) => {
  expect(fpga(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
