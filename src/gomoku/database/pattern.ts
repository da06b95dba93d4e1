// The games in which some stones stood, anywhere on the board and whichever way round.
import { type Board, coordinates, imagesOf, MAX_SIZE, PASS, type Point } from '../rules/index.ts';
import { FIELD, ROW } from './block.ts';
import { type EachGame, Finder, type Findings } from './findings.ts';

/** One way round. Each is a list of steps on the grid from the first stone. */
interface Shape {
  readonly stones: Int32Array;
  /** Beside each stone: 0 for black, and 1 for white. */
  readonly colours: Uint8Array;
  readonly gaps: Int32Array;
}

/** The grid has room round any board for any shape, so that no step needs a check. */
const STRIDE = 3 * MAX_SIZE;
const NEVER = 0x7fff;
const OFF_BOARD = -1;

/** The pattern is the board's stones, and the empty points of the smallest rectangle round them. */
function shapesOf({ size, stones }: Board): Shape[] {
  const points = [...stones.keys()];
  const placed = points.filter((point) => stones[point]);
  const [xs, ys] = (['x', 'y'] as const).map((axis) => placed.map((point) => coordinates(point, size)[axis]));
  const spans = (line: number, lines: readonly number[]): boolean =>
    line >= Math.min(...lines) && line <= Math.max(...lines);
  const gaps = points.filter((point) => {
    const { x, y } = coordinates(point, size);
    return !stones[point] && spans(x, xs) && spans(y, ys);
  });
  const colours = Uint8Array.from(placed, (point) => Number(stones[point] === 'white'));
  return imagesOf(placed[0], size).map((first, way) => {
    const stepTo = (point: Point): number => cellOf(imagesOf(point, size)[way], size) - cellOf(first, size);
    return { stones: Int32Array.from(placed, stepTo), colours, gaps: Int32Array.from(gaps, stepTo) };
  });
}

const cellOf = (point: Point, size: number): number =>
  (Math.floor(point / size) + MAX_SIZE) * STRIDE + (point % size) + MAX_SIZE;

/** For one size of board: each point's cell, and the index of the move that was played on each cell. */
function gridFor(size: number): { readonly cells: Int32Array; readonly playedAt: Int16Array } {
  const cells = Int32Array.from({ length: size * size }, (_, point) => cellOf(point, size));
  const playedAt = new Int16Array(STRIDE * STRIDE).fill(OFF_BOARD);
  for (const cell of cells) playedAt[cell] = NEVER;
  return { cells, playedAt };
}

/** The move that completed it there, or NEVER. */
function completionOf({ stones, colours, gaps }: Shape, first: number, playedAt: Int16Array): number {
  let last = playedAt[first];
  for (let stone = 1; stone < stones.length; stone++) {
    const move = playedAt[first + stones[stone]];
    if (move === NEVER || move === OFF_BOARD || (move & 1) !== colours[stone]) return NEVER;
    if (move > last) last = move;
  }
  for (const gap of gaps) if (playedAt[first + gap] < last) return NEVER;
  return last;
}

/** The board must have a stone. */
export function findPattern(board: Board, eachGame: EachGame, most: number): Findings {
  const shapes = shapesOf(board);
  const grids = new Map<number, ReturnType<typeof gridFor>>();
  const finder = new Finder(most);
  eachGame((block, index, number) => {
    const size = block.rows[ROW * index + FIELD.size];
    if (!grids.has(size)) grids.set(size, gridFor(size));
    const { cells, playedAt } = grids.get(size) as ReturnType<typeof gridFor>;
    const [moves, start, end] = [block.moves, block.startOf(index), block.startOf(index + 1)];
    for (let at = start; at < end; at++) if (moves[at] !== PASS) playedAt[cells[moves[at]]] = at - start;
    let soonest = NEVER;
    for (let at = start + shapes[0].colours[0]; at < end && at - start < soonest; at += 2) {
      if (moves[at] === PASS) continue;
      for (const shape of shapes) soonest = Math.min(soonest, completionOf(shape, cells[moves[at]], playedAt));
    }
    for (let at = start; at < end; at++) if (moves[at] !== PASS) playedAt[cells[moves[at]]] = NEVER;
    if (soonest !== NEVER) finder.add(block, index, number, soonest + 1);
  });
  return finder.findings;
}
