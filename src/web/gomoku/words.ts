import { colourOf, type Match } from '../../gomoku/match/index.ts';
import { makePoint, type Point } from '../../gomoku/rules/index.ts';
import { gomokuText } from '../../text/gomoku.ts';
import { textOf } from '../shell/preferences.ts';
import type { Refusal } from './session.ts';
import { NOTATION } from './settings.ts';

export function nameOf(point: Point, size: number): string {
  return makePoint(point, size, NOTATION);
}

export function centreOf(size: number): Point {
  return (size >> 1) * size + (size >> 1);
}

/** Whose move it is, or how the match ended. */
export function headlineOf(match: Match): string {
  const text = textOf(gomokuText);
  const { ending, withdrawal, game } = match;
  if (withdrawal) return text.withdrew[withdrawal.kind](text.colours[colourOf(match, withdrawal.seat)]);
  if (!ending) return text.toMove(text.colours[game.turn]);
  return ending.winner ? text.wins(text.colours[colourOf(match, ending.winner)]) : text.draw;
}

export function explain({ error, asked }: Refusal, size: number): string {
  const text = textOf(gomokuText);
  switch (error.code) {
    case 'malformed':
      return text.malformed(asked, nameOf(centreOf(size), size));
    case 'off-board':
      return text.offBoard(asked, nameOf(size * (size - 1), size), nameOf(size - 1, size));
    case 'taken':
      return text.taken(asked);
    case 'forbidden':
      return text.foul(asked, text.fouls[error.foul]);
    case 'not-your-turn':
      return text.notYourTurn;
    case 'game-over':
      return text.gameOver;
    case 'nothing-to-undo':
      return text.nothingToUndo;
  }
}
