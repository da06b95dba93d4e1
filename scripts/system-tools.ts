import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import which from 'which';

export type Suite = 'browser' | 'hardware' | 'firefox' | 'webkit';

export interface SystemTool {
  readonly suite: Suite;
  /** Its package on Debian and Ubuntu. */
  readonly apt: string;
  /** Its package in Homebrew, if it has one. */
  readonly brew?: string;
  /** Names on PATH or full paths; any one will do. */
  readonly programs: readonly string[];
}

const WINDOWS_BROWSERS = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
  .filter((folder) => folder !== undefined)
  .flatMap((folder) => [
    join(folder, 'Google/Chrome/Application/chrome.exe'),
    join(folder, 'Microsoft/Edge/Application/msedge.exe'),
  ]);

export const CHROMIUM: SystemTool = {
  suite: 'browser',
  apt: 'chromium',
  brew: 'google-chrome',
  programs: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    ...WINDOWS_BROWSERS,
  ],
};

export const FIREFOX: SystemTool = {
  suite: 'firefox',
  apt: 'firefox-esr',
  brew: 'firefox',
  programs: ['firefox-esr', 'firefox', '/Applications/Firefox.app/Contents/MacOS/firefox'],
};

export const SYSTEM_TOOLS: readonly SystemTool[] = [
  CHROMIUM,
  { suite: 'hardware', apt: 'yosys', brew: 'yosys', programs: ['yosys'] },
  { suite: 'hardware', apt: 'iverilog', brew: 'icarus-verilog', programs: ['iverilog'] },
  { suite: 'hardware', apt: 'verilator', brew: 'verilator', programs: ['verilator'] },
  { suite: 'hardware', apt: 'g++', brew: 'gcc', programs: ['g++'] },
  { suite: 'browser', apt: 'openssl', brew: 'openssl', programs: ['openssl'] },
  { suite: 'hardware', apt: 'make', brew: 'make', programs: ['make'] },
  { suite: 'hardware', apt: 'nextpnr-ice40', brew: 'nextpnr-ice40', programs: ['nextpnr-ice40'] },
  { suite: 'hardware', apt: 'fpga-icestorm', brew: 'icestorm', programs: ['icepack'] },
  { suite: 'hardware', apt: 'gtkwave', brew: 'gtkwave', programs: ['vcd2fst'] },
];

/** What the full run needs besides. */
export const OTHER_BROWSERS: readonly SystemTool[] = [
  FIREFOX,
  { suite: 'webkit', apt: 'webkit2gtk-driver', programs: ['WebKitWebDriver'] },
  { suite: 'webkit', apt: 'xvfb', programs: ['Xvfb'] },
];

export function locate(tool: SystemTool): string | undefined {
  return tool.programs.map((program) => which.sync(program, { nothrow: true })).find((path) => path !== null);
}

/** What the choice of how to install depends on. */
export interface Host {
  readonly platform: NodeJS.Platform;
  readonly hasApt: boolean;
  readonly isRoot: boolean;
  readonly isCi: boolean;
}

export function thisHost(): Host {
  return {
    platform: process.platform,
    hasApt: process.platform === 'linux' && which.sync('apt-get', { nothrow: true }) !== null,
    isRoot: process.getuid?.() === 0,
    isCi: process.env.CI === 'true',
  };
}

/** The commands that install the tools unattended; none where that would take rights we were not given. */
export function installCommands(tools: readonly SystemTool[], host: Host): string[][] {
  if (tools.length === 0 || !host.hasApt || !(host.isRoot || host.isCi)) return [];
  const apt = [...(host.isRoot ? [] : ['sudo', '-n']), 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q'];
  return [
    [...apt, 'update'],
    [...apt, 'install', '-y', '--no-install-recommends', ...tools.map((tool) => tool.apt)],
  ];
}

/** The one line for a person to run. */
export function installAdvice(tools: readonly SystemTool[], host: Host): string {
  const formulae = tools.flatMap((tool) => tool.brew ?? []);
  if (host.platform === 'darwin' && formulae.length > 0) return `To install them: brew install ${formulae.join(' ')}`;
  const where = host.hasApt ? '' : host.platform === 'win32' ? ' under WSL' : ' on Debian or Ubuntu';
  return `To install them${where}: sudo apt-get install ${tools.map((tool) => tool.apt).join(' ')}`;
}

/** Installs the missing tools where it may, and returns those that are still missing. */
export function provideSystemTools(tools: readonly SystemTool[], host: Host): SystemTool[] {
  const missing = (): SystemTool[] => tools.filter((tool) => locate(tool) === undefined);
  // One unreachable source fails the update, yet the install may still work, so each is tried.
  for (const [program, ...args] of installCommands(missing(), host)) spawnSync(program, args, { stdio: 'inherit' });
  return missing();
}
