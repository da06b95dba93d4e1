// Classic without the clock: the reference that the circuit is tested against. A timed fall is a `down`.
import { COLUMNS, HIDDEN_ROWS, MAX_ROW_COUNT, MAX_SCORE, POINTS, ROWS, SPAWN } from './constants.ts';
import { KIND_NAMES, type Kind, ORIENTATIONS, type Orientation, rotated } from './shapes.ts';

export type Move = 'down' | 'rotate' | 'left' | 'right';
export type Row = readonly (Kind | null)[];

export interface Piece {
  readonly orientation: Orientation;
  /** The pivot's row and column. */
  readonly n: number;
  readonly m: number;
}

export interface Position {
  /** The settled cells, the top row first. */
  readonly matrix: readonly Row[];
  /** Null once the game is over. */
  readonly piece: Piece | null;
  readonly next: Kind;
  readonly score: number;
  readonly rowCount: number;
}

const EMPTY_ROW: Row = Array(COLUMNS).fill(null);

export function startClassic(first: Kind, next: Kind): Position {
  return { matrix: Array(ROWS).fill(EMPTY_ROW), piece: spawn(first), next, score: 0, rowCount: 0 };
}

/** A matrix from a drawing of its bottom rows: `.` is empty, and `A` to `G` are kinds. */
export function matrixOf(...lines: string[]): Row[] {
  const rows = [...Array<string>(ROWS - lines.length).fill('.'.repeat(COLUMNS)), ...lines];
  return rows.map((row) => [...row].map((mark) => (mark === '.' ? null : (KIND_NAMES.indexOf(mark) as Kind))));
}

/** The game after a move. One that does not fit does nothing, or locks the piece if it is `down`. */
export function play(game: Position, move: Move, drawKind: () => Kind): Position {
  if (!game.piece) return game;
  const piece = moved(game.piece, move);
  if (fits(game.matrix, piece)) return { ...game, piece };
  return move === 'down' ? lock(game, game.piece, drawKind) : game;
}

export function cellsOf({ orientation, n, m }: Piece): [row: number, column: number][] {
  return orientation.cells.map(([row, column]) => [n + row, m + column]);
}

function spawn(kind: Kind): Piece {
  return { orientation: ORIENTATIONS[kind][0], ...SPAWN };
}

function moved(piece: Piece, move: Move): Piece {
  if (move === 'rotate') return { ...piece, orientation: rotated(piece.orientation) };
  if (move === 'down') return { ...piece, n: piece.n + 1 };
  return { ...piece, m: piece.m + (move === 'left' ? -1 : 1) };
}

function fits(matrix: readonly Row[], piece: Piece): boolean {
  return cellsOf(piece).every(([row, column]) => matrix[row]?.[column] === null);
}

function lock(game: Position, piece: Piece, drawKind: () => Kind): Position {
  const settled = game.matrix.map((row) => [...row]);
  for (const [row, column] of cellsOf(piece)) settled[row][column] = piece.orientation.kind;
  const kept = settled.filter((row) => row.includes(null));
  const cleared = ROWS - kept.length;
  const matrix: Row[] = [...Array(cleared).fill(EMPTY_ROW), ...kept];
  const isOver = matrix[HIDDEN_ROWS - 1].some((cell) => cell !== null);
  return {
    matrix,
    piece: isOver ? null : spawn(game.next),
    next: isOver ? game.next : drawKind(),
    score: Math.min(MAX_SCORE, game.score + POINTS[cleared]),
    rowCount: Math.min(MAX_ROW_COUNT, game.rowCount + cleared),
  };
}
