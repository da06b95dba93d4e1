import { spawn, spawnSync } from 'node:child_process';

const MAIN = 'dist/node/cli/main.js';
const environment = (overrides) => ({ ...process.env, LC_ALL: '', LC_MESSAGES: '', LANG: 'en_GB.UTF-8', ...overrides });

/** Runs the built command to its end: `{ status, stdout, stderr }`. */
export function stonefall(args, env = {}) {
  return spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', env: environment(env), timeout: 100_000 });
}

/** Starts the built command, and returns the child process. */
export function startStonefall(args) {
  return spawn(process.execPath, [MAIN, ...args], { env: environment({}) });
}
