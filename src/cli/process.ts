import { closeSync, fstatSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import { cliText } from '../text/cli.ts';
import type { Language } from '../text/language.ts';
import { EXIT } from './errors.ts';

const OTHER_STOP_SIGNALS = ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

let isProgressShown = false;

export function exitBy(signal: NodeJS.Signals): never {
  // Or the shell's prompt would follow it on its line.
  if (signal === 'SIGINT' && isProgressShown) showProgress('');
  if (signal === 'SIGHUP') process.once('exit', closeLostTerminal);
  process.exit(128 + constants.signals[signal]);
}

/** As it exits, Node puts the terminal's modes back, and aborts if the terminal has gone. */
function closeLostTerminal(): void {
  for (const descriptor of [0, 1, 2])
    if (fstatSync(descriptor).isCharacterDevice() && !isatty(descriptor)) closeSync(descriptor);
}

/**
 * Makes Ctrl-C and the like leave through `exit`, whose listeners remove unfinished files and put the terminal back.
 * Ctrl-C alone waits for `onInterrupt`, unless it is pressed again.
 */
export function exitOnSignals(onInterrupt?: () => Promise<void>): void {
  // Not `once`: a closing terminal and its shell both hang up, and a signal with no listener would cut `exit` short.
  for (const signal of OTHER_STOP_SIGNALS) process.on(signal, () => exitBy(signal));
  let isInterrupted = false;
  process.on('SIGINT', () => {
    if (!onInterrupt || isInterrupted) exitBy('SIGINT');
    isInterrupted = true;
    void onInterrupt().finally(() => exitBy('SIGINT'));
  });
}

/** For a command that has work to save however it is stopped. It must then call `exitBy` itself. */
export function onStopSignals(listener: (signal: NodeJS.Signals) => void): void {
  for (const signal of ['SIGINT', ...OTHER_STOP_SIGNALS] as const) process.on(signal, () => listener(signal));
}

/** For a command that goes on in event handlers: an error there is told in a line, as any other is. */
export function exitOnUncaughtError(language: Language): void {
  process.once('uncaughtException', ({ message }) => {
    console.error(cliText[language].error + message);
    process.exit(EXIT.failure);
  });
}

/** Replaces the line of progress, on a terminal only. An empty one wipes it. */
export function showProgress(line: string): void {
  isProgressShown = line !== '';
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
