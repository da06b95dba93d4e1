import type { Choice } from '../../gomoku/match/index.ts';
import { terminalText } from '../../text/gomoku/terminal.ts';

/** Letters are coordinates, so a command is a function key, or its name typed in either language. */
export const COMMAND_KEYS = {
  help: 'f1',
  undo: 'f2',
  hint: 'f3',
  state: 'f4',
  new: 'f5',
  rematch: 'f5',
  draw: 'f6',
  resign: 'f7',
  sound: 'f8',
  settings: 'f9',
  quit: 'escape',
} as const;
export type KeyedCommand = keyof typeof COMMAND_KEYS;

export type Command = KeyedCommand | 'board' | 'pass' | 'yes' | 'no' | Choice;
/** The full screen and the plain text each carry these out in their own way. */
export type FrontendCommand = 'help' | 'board' | 'settings' | 'quit';

const OTHER_WORDS: Readonly<Record<string, Command>> = {
  '?': 'help',
  takeback: 'undo',
  mute: 'sound',
  q: 'quit',
  exit: 'quit',
  esc: 'quit',
  '\x1b': 'quit',
  y: 'yes',
  accept: 'yes',
  n: 'no',
  decline: 'no',
};

const WORDS = new Map<string, Command>([
  ...Object.entries(OTHER_WORDS),
  ...Object.values(terminalText).flatMap(({ commands }) =>
    Object.entries(commands).map(([command, word]) => [word.toLowerCase(), command as Command] as const),
  ),
]);

/** As it would have been typed without a Chinese input method or Caps Lock. */
export function fold(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

export function parseCommand(text: string): Command | undefined {
  return WORDS.get(fold(text).replace(/^[/:]/, ''));
}
