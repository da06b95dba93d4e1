import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Workshop } from '../src/rtl/testing/workshop.ts';
import { exportProject } from '../src/tetris/boards/export/project.ts';
import { stonefall } from './testing/command.ts';

const exportTo = (out, ...flags) => stonefall(['fpga', 'export', '--board', 'zedboard', '--out', out, ...flags]);

it('writes the whole project into a new folder', () => {
  using workshop = new Workshop();
  const out = join(workshop.path, 'new', '方块 game');
  expect(exportTo(out, '--vadj', '2.5')).toMatchObject({ status: 0, stderr: '' });
  const { files } = exportProject('zedboard', '2.5');
  expect(readdirSync(out, { recursive: true }).sort()).toEqual([...files.keys(), 'sim'].sort());
  for (const [name, text] of files) expect(workshop.read(`new/方块 game/${name}`)).toBe(text);
});

it("replaces a student's edits only when forced, and leaves their other files", () => {
  using workshop = new Workshop([['notes.txt', 'mine']]);
  expect([exportTo(workshop.path).status, exportTo(workshop.path).status]).toEqual([0, 0]);
  workshop.edit('vga.v', '640', '600');
  expect(exportTo(workshop.path)).toMatchObject({ status: 1, stderr: expect.stringMatching(/vga\.v\n.*--force/) });
  expect(workshop.read('vga.v')).toContain('600');
  expect(exportTo(workshop.path, '--force').status).toBe(0);
  expect([workshop.read('vga.v').includes('600'), workshop.read('notes.txt')]).toEqual([false, 'mine']);
});

it("keeps out of another board's folder, even when forced", () => {
  using workshop = new Workshop(exportProject('goboard').files);
  expect(exportTo(workshop.path, '--force')).toMatchObject({ status: 1, stderr: expect.stringContaining('Go Board') });
});

it('writes no file unless it can write them all', () => {
  using workshop = new Workshop([['sim', 'a file in the way']]);
  expect(exportTo(workshop.path)).toMatchObject({ status: 1, stderr: expect.stringContaining('not a folder') });
  expect(readdirSync(workshop.path)).toEqual(['sim']);
});

it.each([
  [['export', '--board', 'arty'], 'zedboard, basys3, icebreaker, goboard'],
  [['export', '--board', 'goboard', '--vadj', '2.5'], 'Only the ZedBoard'],
  [['export', '--board', 'zedboard', '--vadj', '5'], '1.8, 2.5, 3.3'],
  [['build', '--board', 'zedboard'], 'needs Vivado'],
  [['build', '--board', 'arty'], 'icebreaker, goboard'],
])('refuses %j', (args, message) => {
  using workshop = new Workshop();
  const result = stonefall(['fpga', ...args, '--out', workshop.path]);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(readdirSync(workshop.path)).toEqual([]);
});

it.each([
  [['yosys'], /Not found on PATH: nextpnr-ice40, icepack\.\n.*apt install nextpnr-ice40 fpga-icestorm/],
  [['yosys', 'nextpnr-ice40', 'icepack'], /yosys failed: ERROR: out of cheese\n$/],
])('a build with only a failing %j says what is wrong, and writes nothing', (programs, message) => {
  using tools = new Workshop(programs.map((name) => [name, '#!/bin/sh\necho "ERROR: out of cheese" >&2; exit 1']));
  for (const name of programs) chmodSync(join(tools.path, name), 0o755);
  using workshop = new Workshop();
  const result = stonefall(['fpga', 'build', '--board', 'goboard', '--out', workshop.path], { PATH: tools.path });
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(workshop.path)).toEqual([]);
});
