// Moves that are mirror images of each other lead to the same game, so they count as one.
import { type Board, centreOf, coordinates, PASS, type Point, pointAt } from './board.ts';

/** `rotate` is a quarter turn clockwise, and `mirror` swaps left and right. */
export type Symmetry = 'rotate' | 'mirror';

export function turnPoint(point: Point, size: number, symmetry: Symmetry): Point {
  if (point === PASS) return PASS;
  const { x, y } = coordinates(point, size);
  return symmetry === 'rotate' ? x * size + (size - 1 - y) : y * size + (size - 1 - x);
}

const ALL_SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

/** A point's eight images under the board's turns and reflections, itself first. */
export function imagesOf(point: Point, size: number): Point[] {
  const images = [point];
  while (images.length < 4) images.push(turnPoint(images[images.length - 1], size, 'rotate'));
  while (images.length < 8) images.push(turnPoint(images[images.length - 4], size, 'mirror'));
  return images;
}

/** Only symmetries of the whole board count: about any other axis, the edges would differ. */
function symmetriesOf({ size, stones }: Board): number[] {
  let kept = ALL_SYMMETRIES;
  for (const [point, colour] of stones.entries()) {
    if (!colour) continue;
    const images = imagesOf(point, size);
    kept = kept.filter((symmetry) => stones[images[symmetry]] === colour);
  }
  return kept;
}

/** Gives the other points that are the same move as a point. */
export function mirrorsOn(board: Board): (point: Point) => Point[] {
  const symmetries = symmetriesOf(board);
  if (symmetries.length === 1) return () => [];
  return (point) => {
    const images = imagesOf(point, board.size);
    return [...new Set(symmetries.map((symmetry) => images[symmetry]))].filter((image) => image !== point);
  };
}

/** Turns a line so that it starts on one of `firsts`. Otherwise it would jump between its images as a search goes on. */
export function turnerTo(board: Board, firsts: readonly Point[]): (line: readonly Point[]) => Point[] {
  const symmetries = symmetriesOf(board);
  return (line) => {
    const images = line.map((point) => imagesOf(point, board.size));
    const symmetry = symmetries.find((candidate) => firsts.includes(images[0][candidate])) ?? 0;
    return images.map((image) => image[symmetry]);
  };
}

/** Of points that are the same move, the first. */
export function distinctMoves(board: Board, points: readonly Point[]): Point[] {
  const mirrorsOf = mirrorsOn(board);
  const seen = new Set<Point>();
  return points.filter((point) => {
    if (seen.has(point)) return false;
    for (const image of [point, ...mirrorsOf(point)]) seen.add(image);
    return true;
  });
}

/** The same as `mirrorsOn`, for the stones alone: an axis may miss the centre, as if the board had no edges. */
export function shapeMirrorsOn({ size, stones }: Board): (point: Point) => Point[] {
  const points: Point[] = [];
  for (let point = 0; point < stones.length; point++) if (stones[point]) points.push(point);
  const turned = points.map((point) => imagesOf(point, size));
  // A shape that is its own image has the same first point, which tells how far the image must be moved.
  const home = coordinates(points[0] ?? centreOf(size), size);
  const moved = (image: Point, symmetry: number): Point | undefined => {
    const first = turned.reduce(
      (least, images) => Math.min(least, images[symmetry]),
      turned[0]?.[symmetry] ?? centreOf(size),
    );
    const [away, { x, y }] = [coordinates(first, size), coordinates(image, size)];
    return pointAt(x + home.x - away.x, y + home.y - away.y, size);
  };
  const symmetries = ALL_SYMMETRIES.slice(1).filter((symmetry) =>
    turned.every((images) => stones[moved(images[symmetry], symmetry) ?? PASS] === stones[images[0]]),
  );
  return (point) => {
    const images = symmetries.flatMap((symmetry) => moved(imagesOf(point, size)[symmetry], symmetry) ?? []);
    return [...new Set(images)].filter((image) => image !== point);
  };
}
