import { constants } from 'node:os';

/** Makes Ctrl-C and the like leave through `exit`, whose listeners remove unfinished files. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** Replaces the line of progress, on a terminal only. An empty one wipes it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
