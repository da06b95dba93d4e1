import { gomokuText } from '../../../text/gomoku/game.ts';
import { terminalText } from '../../../text/gomoku/terminal.ts';
import type { Language } from '../../../text/language.ts';
import { COMMAND_KEYS } from '../commands.ts';
import type { GameController } from '../controller.ts';
import { labelOfKey, type Painter } from './painter.ts';

/** A dialog over the game: its rule, how to play, and each command's key and words. */
export function drawHelp(
  painter: Painter,
  { state: { match, notation }, commands }: GameController,
  language: Language,
): void {
  const text = terminalText[language];
  const rule = gomokuText[language].ruleHints[match.game.rule];
  const pass =
    match.game.rule === 'renju' ? [text.labelled(text.commands.pass.toLowerCase(), text.commandHints.pass)] : [];
  const about = [rule, text.notationHints[notation], text.howToPlace, text.howToCommand, ...pass].join('\n');
  const rows = painter.wrap(about, 72).length + 1 + commands.length;
  const area = painter.dialog(text.commands.help, 78, rows, [{ key: 'enter', label: text.ok }]);
  const top = painter.paragraph(area, about) + 1;
  for (const [index, command] of commands.entries()) {
    const [y, word] = [top + index, text.commands[command].toLowerCase()];
    painter.write(area.x, y, labelOfKey(COMMAND_KEYS[command]), painter.look.accent);
    painter.write(area.x + 5, y, word === command ? word : `${command} ${word}`);
    painter.write(area.x + 22, y, text.commandHints[command], painter.look.faint);
  }
}
