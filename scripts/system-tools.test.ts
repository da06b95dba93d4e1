import { expect, test } from 'vitest';
import { CHROMIUM, installAdvice, installCommands, locate, OTHER_BROWSERS, SYSTEM_TOOLS } from './system-tools.ts';

const tools = SYSTEM_TOOLS.filter((tool) => ['yosys', 'iverilog'].includes(tool.apt));
const debian = { platform: 'linux', hasApt: true, isRoot: false, isCi: false };
const commands = (host) => installCommands(tools, { ...debian, ...host }).map((command) => command.join(' '));

test('root installs directly, and CI through a sudo that never asks', () => {
  expect(commands({ isRoot: true }).at(-1)).toMatch(/^env .* apt-get .*install .* yosys iverilog$/);
  expect(commands({ isCi: true })).toEqual(commands({ isRoot: true }).map((command) => `sudo -n ${command}`));
});

test('nothing is run for an ordinary user, without apt, or when nothing is missing', () => {
  expect(commands({})).toEqual([]);
  expect(commands({ hasApt: false, isRoot: true, isCi: true })).toEqual([]);
  expect(installCommands([], { ...debian, isRoot: true })).toEqual([]);
});

test.each([
  [debian, 'To install them: sudo apt-get install yosys iverilog'],
  [{ platform: 'darwin' }, 'To install them: brew install yosys icarus-verilog'],
  [{ platform: 'win32' }, 'To install them under WSL: sudo apt-get install yosys iverilog'],
])('the advice on %o is one line', (host, line) => {
  expect(installAdvice(tools, host)).toBe(line);
});

test('on macOS, what Homebrew lacks is left out of its line, and named for Debian once nothing else is missing', () => {
  const webkit = OTHER_BROWSERS.filter((tool) => tool.suite === 'webkit');
  expect([OTHER_BROWSERS, webkit].map((missing) => installAdvice(missing, { platform: 'darwin' }))).toEqual([
    'To install them: brew install firefox',
    'To install them on Debian or Ubuntu: sudo apt-get install webkit2gtk-driver xvfb',
  ]);
});

test('a tool is found under any of its names or paths', () => {
  expect(locate({ ...CHROMIUM, programs: ['stonefall-no-such-tool', process.execPath] })).toBe(process.execPath);
  expect(locate({ ...CHROMIUM, programs: ['stonefall-no-such-tool'] })).toBeUndefined();
});
