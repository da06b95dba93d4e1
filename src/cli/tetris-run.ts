import { constants } from 'node:os';
import { runGame } from '../terminal/tetris/game.ts';
import type { Choices } from '../terminal/tetris/profile.ts';
import { cliText } from '../text/cli.ts';
import type { Language } from '../text/language.ts';
import { tetrisTerminalText } from '../text/tetris-terminal.ts';
import { CommandError, EXIT } from './errors.ts';
import { exitOnSignals } from './process.ts';

export interface TetrisFlags extends Partial<Choices> {
  readonly seed?: number;
}

export async function runTetris({ seed, mute, ...toRemember }: TetrisFlags, language: Language): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    throw new CommandError(tetrisTerminalText[language].needsTerminal, EXIT.badInput);
  }
  exitOnSignals();
  process.once('SIGQUIT', () => process.exit(128 + constants.signals.SIGQUIT));
  process.once('uncaughtException', ({ message }) => {
    console.error(cliText[language].error + message);
    process.exit(EXIT.failure);
  });
  await runGame({ language, seed, toRemember, forThisRun: mute ? { mute } : {} });
}
