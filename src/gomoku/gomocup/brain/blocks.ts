import { colourOfMove, type Game, type Point } from '../../rules/index.ts';
import { refuse } from './stones.ts';

/** Blocking all but one move takes a path for each point, and this allows many such. */
const MOST_PATHS = 20_000;

/** The same for any order of the same stones. */
const keyOf = (moves: readonly Point[]): string =>
  moves
    .map((point, index) => `${colourOfMove(index)} ${point}`)
    .sort()
    .join();

/** The moves that the engine has been told not to make. They last until they are undone or reset. */
export class Blocks {
  /** Blocked in any position. */
  readonly points = new Set<Point>();
  /** A path is a game's moves, of which the last is blocked. */
  readonly #paths = new Map<
    string,
    { readonly before: readonly Point[]; readonly key: string; readonly point: Point }
  >();

  addPath(path: readonly Point[]): void {
    if (this.#paths.size >= MOST_PATHS) refuse(`no more than ${MOST_PATHS} paths can be blocked`);
    const before = path.slice(0, -1);
    this.#paths.set(String(path), { before, key: keyOf(before), point: path[before.length] });
  }

  removePath(path: readonly Point[]): void {
    this.#paths.delete(String(path));
  }

  clearPaths(): void {
    this.#paths.clear();
  }

  /** For the side to move. */
  in({ moves, size }: Game): Point[] {
    const here = keyOf(moves);
    const byPath = [...this.#paths.values()].flatMap(({ key, point }) => (key === here ? point : []));
    return [...new Set([...this.points, ...byPath])].filter((point) => point < size * size && !moves.includes(point));
  }

  hasPathBeyond({ moves }: Game): boolean {
    const here = keyOf(moves);
    return [...this.#paths.values()].some(
      ({ before }) => before.length > moves.length && keyOf(before.slice(0, moves.length)) === here,
    );
  }
}
