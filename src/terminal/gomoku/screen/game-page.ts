import { isCount } from '../../../gomoku/match/index.ts';
import type { Point } from '../../../gomoku/rules/index.ts';
import { centreOf } from '../../../gomoku/rules/index.ts';
import { describeOffer, describeUnsent } from '../../../text/gomoku/describe-link.ts';
import { describeChoice, describeStep } from '../../../text/gomoku/describe-match.ts';
import { labelChoice } from '../../../text/gomoku/describe-opening.ts';
import { gomokuText } from '../../../text/gomoku/game.ts';
import { openingText } from '../../../text/gomoku/openings.ts';
import { terminalText } from '../../../text/gomoku/terminal.ts';
import type { Language } from '../../../text/language.ts';
import type { Display } from '../../canvas.ts';
import { key } from '../../input.ts';
import { COMMAND_KEYS, type Command } from '../commands.ts';
import type { GameController } from '../controller.ts';
import { boardExtent, drawBoard, type Pitch } from './board.ts';
import type { Button, Painter } from './painter.ts';
import { drawPanel } from './panel.ts';

/** A click on an answer arrives as a key with this before the command. */
export const COMMAND_KEY = 'command-';

const PITCHES: readonly Pitch[] = [
  { across: 4, down: 2 },
  { across: 3, down: 1 },
  { across: 2, down: 1 },
];
const PANEL_WIDTH = 28;
/** The title bar above the board; the prompt, three lines of messages and the key bar below. */
const OTHER_ROWS = 6;

interface GameLayout {
  readonly width: number;
  readonly height: number;
  readonly pitch: Pitch;
}

interface GamePage {
  readonly game: GameController;
  readonly typed: string;
  readonly cursor: Point | undefined;
  readonly showState: boolean;
  readonly language: Language;
}

/** The largest that fits, or else the smallest there is. */
export function layOutGame(size: number, display: Display): GameLayout {
  const layouts = PITCHES.map((pitch) => {
    const { width, height } = boardExtent(size, pitch);
    return { pitch, width: Math.max(80, width + 1 + PANEL_WIDTH), height: Math.max(24, height + OTHER_ROWS) };
  });
  return (
    layouts.find(({ width, height }) => width <= display.width && height <= display.height) ??
    layouts[layouts.length - 1]
  );
}

export function drawGame(painter: Painter, pitch: Pitch, page: GamePage): void {
  const { game, language, cursor } = page;
  const { state, online } = game;
  const text = terminalText[language];
  const audience = online && [
    text.code(online.view.code),
    online.view.watchers > 0 && text.watchers(online.view.watchers),
  ];
  painter.titleBar(
    gomokuText[language].title,
    [...game.terms, ...(game.openingName ? [game.openingName] : [])],
    audience?.filter(Boolean).join(' · '),
  );

  const { match, notation } = state;
  const hint = state.hint?.kind === 'move' ? state.hint.point : undefined;
  drawBoard(painter, 0, 1, {
    game: match.game,
    notation,
    pitch,
    cursor,
    hint,
    guide: state.guide,
    unsent: online?.expected,
  });
  const x = boardExtent(match.game.size, pitch).width + 1;
  const height = painter.height - OTHER_ROWS;
  drawPanel(painter, { x, y: 1, width: painter.width - x, height }, game, page.showState, language);
  drawPrompt(painter, height + 1, page);
  drawMessages(painter, height + 2, page);
  painter.keyBar(game.commands.map((command) => ({ key: COMMAND_KEYS[command], label: text.commands[command] })));
}

function drawPrompt(painter: Painter, y: number, { game, typed, language }: GamePage): void {
  const { look } = painter;
  const gomoku = gomokuText[language];
  const { state, headline } = game;
  let x = state.match.ending
    ? painter.write(1, y, ` ${headline} `, look.selected)
    : painter.write(1, y, headline, look.accent, 48);
  if (state.mayMove) x = painter.write(x + 2, y, gomoku.example(game.nameOfPoint(centreOf(state.match.game.size))));
  else if (state.kind === 'local' && state.isComputerThinking) x = painter.write(x + 2, y, gomoku.thinking, look.faint);
  if (!state.isOwnTurn && !typed) return;
  x = painter.write(x + 1, y, '> ', look.faint);
  painter.field(x, y, painter.width - x - 1, typed);
}

function drawMessages(painter: Painter, top: number, { game, language }: GamePage): void {
  const { look, canvas } = painter;
  const text = terminalText[language];
  const { state, online, note, presence, nameOf } = game;
  const { match, hint } = state;
  const [offer, answers] = [online && describeOffer(online, language), answersOf(game, language)];
  const bottom = top + 3;
  let y = top;
  if (offer || answers.length > 0) {
    painter.buttons(offer ? painter.write(1, y, offer, look.accent, 52) + 2 : 1, y, answers);
    y++;
  }
  const say = (words: string | undefined, style = look.text): void => {
    if (words) y = painter.paragraph({ x: 1, y, width: painter.width - 2, height: bottom - y }, words, style);
  };
  say(online && describeUnsent(online.unsent, language), look.error);
  say(note?.text, note?.isError ? look.error : look.text);
  say(presence, match.ending ? look.faint : look.error);
  if (presence && !match.ending) canvas.staleInMs = Math.min(canvas.staleInMs ?? 1000, 1000);
  const opening = [describeChoice(state, language, nameOf), describeStep(state, language, nameOf)];
  if (hint?.kind === 'choose') say(text.howToTakeChoice, look.faint);
  else if (hint?.kind === 'move' && state.mayMove) say(text.howToTakeHint, look.faint);
  else {
    say(opening.filter(Boolean).join(' '));
    if (answers.length > 0) say(text.howToAnswer, look.faint);
  }
  if (y > top) return;
  if (match.isOpening && !match.ending) say(openingText[language].about[match.opening.name], look.faint);
  else if (state.mayMove && match.game.moves.length < 2) say(text.howToPlace, look.faint);
  else if (match.ending && state.seat) say(text.whatNext, look.faint);
}

function answersOf({ state, online }: GameController, language: Language): Button[] {
  const text = terminalText[language];
  const button = (name: string, label: string, command: Command): Button => ({
    key: name,
    label,
    input: key(COMMAND_KEY + command),
  });
  if (online?.mustAnswer) return [button('y', text.accept, 'yes'), button('n', text.decline, 'no')];
  return state.choices.map((choice, index) =>
    button(String(index + 1), isCount(choice) ? '' : labelChoice(choice, language), choice),
  );
}
