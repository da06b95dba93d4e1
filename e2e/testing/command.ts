import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const MAIN = 'dist/node/cli/main.js';
/** So that no test touches the games and settings of whoever runs it. */
const HOME = mkdtempSync(join(tmpdir(), 'stonefall-'));
process.once('exit', () => rmSync(HOME, { recursive: true, force: true }));
const FOLDERS = { HOME, XDG_DATA_HOME: HOME, XDG_CONFIG_HOME: HOME, APPDATA: HOME, LOCALAPPDATA: HOME };

const environment = (overrides) => ({
  ...process.env,
  ...FOLDERS,
  LC_ALL: '',
  LC_MESSAGES: '',
  LANG: 'en_GB.UTF-8',
  ...overrides,
});

/** Runs the built command to its end: `{ status, stdout, stderr }`. */
export function stonefall(args, env = {}, input = undefined) {
  return spawnSync(process.execPath, [MAIN, ...args], {
    encoding: 'utf8',
    env: environment(env),
    input,
    timeout: 100_000,
  });
}

/** Starts the built command, and returns the child process. */
export function startStonefall(args, env = {}) {
  return spawn(process.execPath, [MAIN, ...args], { env: environment(env) });
}
