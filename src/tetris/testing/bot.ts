import { type Move, type Piece, type Position, play } from '../rules/classic.ts';
import { COLUMNS, ROWS } from '../rules/constants.ts';
import { type Kind, ORIENTATIONS } from '../rules/shapes.ts';

const anyKind = (): Kind => 0;

function dropped(game: Position, moves: readonly Move[]): { after: Position; path: Move[] } {
  let after = moves.reduce((state, move) => play(state, move, anyKind), game);
  const path = [...moves];
  for (const { matrix } = after; after.matrix === matrix; path.push('down')) after = play(after, 'down', anyKind);
  return { after, path };
}

function cost(before: Position, after: Position, greedy: boolean): number {
  const columns = Array.from({ length: COLUMNS }, (_, column) => after.matrix.map((row) => row[column] !== null));
  const heights = columns.map((cells) => (cells.includes(true) ? ROWS - cells.indexOf(true) : 0));
  const holes = columns.reduce((sum, cells, column) => sum + heights[column] - cells.filter(Boolean).length, 0);
  const savingUp = greedy && Math.max(...heights) < 12;
  const steps = heights.slice(1, savingUp ? -1 : undefined).map((height, column) => Math.abs(height - heights[column]));
  const cleared = after.rowCount - before.rowCount;
  const impatience = savingUp ? 6 * heights[COLUMNS - 1] + (cleared === 1 ? 30 : 0) : 0;
  return [...heights, ...steps].reduce((a, b) => a + b) + 9 * holes + impatience + (after.piece ? 0 : 1000);
}

/** The moves that put the falling piece in a good place and lock it. A greedy bot saves up for big clears. */
export function planPiece(game: Position, greedy: boolean): Move[] {
  const piece = game.piece as Piece;
  const options = ORIENTATIONS[piece.orientation.kind].flatMap((_, turns) =>
    Array.from({ length: COLUMNS }, (_unused, column) => {
      const slide = column - piece.m;
      return dropped(game, [
        ...Array(turns).fill('rotate'),
        ...Array(Math.abs(slide)).fill(slide < 0 ? 'left' : 'right'),
      ]);
    }),
  );
  const costs = options.map(({ after }) => cost(game, after, greedy));
  return options[costs.indexOf(Math.min(...costs))].path;
}
