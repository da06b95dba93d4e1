import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { MAIN } from './command.ts';

export const KEY = {
  esc: '\x1b',
  up: '\x1b[A',
  right: '\x1b[C',
  f2: '\x1bOQ',
  f3: '\x1bOR',
  f4: '\x1bOS',
  f5: '\x1b[15~',
  f8: '\x1b[19~',
};
export const ON_LOOPBACK = ['--host', '127.0.0.1', '--port', '0'];
const PATIENCE = { timeout: 60_000, interval: 10 };

/** The environment of a new user. One who has logged in from afar gets the bell, and not the machine's speakers. */
export function newUser(overrides = {}) {
  const home = mkdtempSync(join(tmpdir(), 'stonefall-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));
  const folders = { HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, APPDATA: home, LOCALAPPDATA: home };
  const { PATH, SystemRoot = '' } = process.env;
  return {
    PATH,
    SystemRoot,
    ...folders,
    TERM: 'xterm-256color',
    LANG: 'en_GB.UTF-8',
    SSH_CONNECTION: 'test',
    ...overrides,
  };
}

/** A game in a pseudo-terminal, read through a terminal emulator. */
export function inTerminal(args = [], env = newUser(), { isAmbiguousWide = false, command = 'gomoku' } = {}) {
  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const child = pty.spawn(process.execPath, [MAIN, command, ...args], { cols: 80, rows: 24, env });
  let isRunning = true;
  const exited = new Promise((resolve) =>
    child.onExit(({ exitCode }) => {
      isRunning = false;
      terminal.write('', () => resolve(exitCode));
    }),
  );
  const lines = () =>
    Array.from({ length: terminal.rows }, (_, y) => terminal.buffer.active.getLine(y).translateToString());
  const game = {
    terminal,
    exited,
    bells: 0,
    /** Every byte that it has written. */
    output: '',
    text: () => lines().join('\n'),
    cell: (x, y) => terminal.buffer.active.getLine(y).getCell(x),
    kill: (signal) => child.kill(signal),
    /** Closes the terminal, as closing its window does. */
    hangUp: () => child.destroy(),
    sees: (wanted) => expect.poll(game.text, PATIENCE).toMatch(wanted),
    loses: (unwanted) => expect.poll(game.text, PATIENCE).not.toMatch(unwanted),
    async press(keys, wanted = '') {
      child.write(keys);
      await game.sees(wanted);
    },
    click: (x, y, wanted) => game.press(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`, wanted),
    resize(columns, rows) {
      terminal.resize(columns, rows);
      child.resize(columns, rows);
    },
  };
  child.onData((data) => terminal.write(isAmbiguousWide ? data.replaceAll('─', '一') : data));
  child.onData((data) => {
    game.output += data;
  });
  terminal.onData((data) => child.write(data));
  terminal.onBell(() => game.bells++);
  onTestFinished(async () => {
    if (isRunning) child.kill('SIGKILL');
    await exited;
  });
  return game;
}

/** `stonefall gomoku` with this as its whole input. */
export function piped(args, input, env = newUser()) {
  const child = spawn(process.execPath, [MAIN, 'gomoku', ...args], { env });
  const run = {
    stdout: '',
    stderr: '',
    says: (wanted) => expect.poll(() => run.stdout, PATIENCE).toMatch(wanted),
    ended: once(child, 'close').then(([status]) => ({ status, stdout: run.stdout, stderr: run.stderr })),
  };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      run[stream] += text;
    });
  }
  child.stdin.on('error', () => undefined).end(input);
  onTestFinished(() => void child.kill('SIGKILL'));
  return run;
}

export function linkIn(text) {
  return /http\S+game=\w+/.exec(text)[0];
}
