import { constants } from 'node:os';
import { cliText } from '../text/cli.ts';
import type { Language } from '../text/language.ts';
import { EXIT } from './errors.ts';

function exitBy(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/**
 * Makes Ctrl-C and the like leave through `exit`, whose listeners remove unfinished files and put the terminal back.
 * Ctrl-C alone waits for `onInterrupt`, unless it is pressed again.
 */
export function exitOnSignals(onInterrupt?: () => Promise<void>): void {
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) process.once(signal, () => exitBy(signal));
  process.once('SIGINT', () => {
    if (!onInterrupt) exitBy('SIGINT');
    process.once('SIGINT', () => exitBy('SIGINT'));
    void onInterrupt().finally(() => exitBy('SIGINT'));
  });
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
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
