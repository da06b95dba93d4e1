import { ModernGame } from '../play/modern-game.ts';
import { USUAL_HANDLING } from '../play/terms.ts';
import { cellsOf, LETTERS, spawned } from '../rules/modern/pieces.ts';

export const termsOf = ({ handling, ...rest } = {}) => ({
  mode: 'marathon',
  seed: 1,
  level: 1,
  speed: 0,
  handling: { ...USUAL_HANDLING, ...handling },
  ...rest,
});

/**
 * A drawing, top row first: `#` is a settled cell, and a piece is drawn in its own letter. Where two facings of it look
 * alike, the lower is taken unless `facing` says.
 */
export function drawn(drawing, facing) {
  const lines = drawing.trim().split(/\s+/).toReversed();
  const field = lines.map((line) => [...line].map((mark) => (mark === '#' ? 0 : null)));
  while (field.at(-1)?.every((cell) => cell === null)) field.pop();
  const kind = [...LETTERS].findIndex((letter) => drawing.includes(letter));
  const places = (facing === undefined ? [0, 1, 2, 3] : [facing]).flatMap((turn) =>
    Array.from({ length: 12 * (lines.length + 2) }, (_, at) => ({
      kind,
      facing: turn,
      x: (at % 12) - 1,
      y: Math.floor(at / 12) - 1,
    })),
  );
  const piece =
    kind < 0 ? undefined : places.find((place) => cellsOf(place).every(([x, y]) => lines[y]?.[x] === LETTERS[kind]));
  return { field, piece };
}

/** The other way round, so many rows high. */
export function drawingOf(field, cells, letter, height) {
  const mark = (x, y) =>
    cells.some(([across, up]) => across === x && up === y) ? letter : (field[y]?.[x] ?? null) === null ? '.' : '#';
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: 10 }, (_cell, x) => mark(x, y)).join(''),
  ).toReversed();
}

export const linesIn = (drawing) => drawing.trim().split(/\s+/);

/** A game in a drawn position, with its timers started for it. */
export function gameAt(drawing, terms, facing) {
  const game = new ModernGame(termsOf(terms));
  return Object.assign(put(game, drawing, facing), {
    tap(...actions) {
      for (const action of actions) for (const isDown of [true, false]) this.input(this.now, action, isDown);
      return this;
    },
  });
}

export function put(game, drawing, facing) {
  const { field, piece } = drawn(drawing, facing);
  game.field = field;
  [game.fallsAt, game.locksAt, game.lowestRow] = [Infinity, Infinity, Infinity];
  game.place(piece ?? spawned(game.piece.kind), 'none');
  return game;
}
