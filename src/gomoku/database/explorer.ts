// The games that reached a position, whichever way round and by any order of moves, and what they played next.
import { colourOfMove, imagesOf, mirrorsOn, PASS, type Point, type Position } from '../rules/index.ts';
import { FIELD, ROW } from './block.ts';
import { count, type EachGame, Finder, type Findings, noGames, type Tally } from './findings.ts';

export interface NextMove extends Readonly<Tally> {
  /** The way round that the position was asked for. Its mirror images in that position are counted with it. */
  readonly point: Point;
}

export interface Exploration extends Findings {
  /** The most played first. */
  readonly moves: readonly NextMove[];
}

const EVERY_WAY = 0xff;

export function explore(position: Position, eachGame: EachGame, most: number): Exploration {
  const { size, moves, board, turn } = position;
  const stones = moves.filter((point) => point !== PASS);
  const images = board.stones.map((_, point) => imagesOf(point, size));
  // For each colour and point: the ways of turning a game under which such a stone is one of the position's.
  const [blackWays, whiteWays] = ['black', 'white'].map((colour) =>
    Uint8Array.from(images, (turned) =>
      turned.reduce((ways, image, way) => ways | (Number(board.stones[image] === colour) << way), 0),
    ),
  );
  const parity = Number(turn !== colourOfMove(0));
  const finder = new Finder(most);
  const next = new Map<Point, Tally>();

  eachGame((block, index, number) => {
    if (block.rows[ROW * index + FIELD.size] !== size) return;
    // This runs for every game, and before it is optimised a destructured array costs more than all the rest.
    const played = block.moves;
    const start = block.startOf(index);
    const end = block.startOf(index + 1);
    let at = start;
    let ways = EVERY_WAY;
    for (let left = stones.length; left > 0; at++) {
      if (at === end) return;
      if (played[at] === PASS) continue;
      ways &= ((at - start) & 1 ? whiteWays : blackWays)[played[at]];
      if (ways === 0) return;
      left--;
    }
    // With the other side to move, it is the same position only after a pass.
    if (((at - start) & 1) !== parity && (at === end || played[at++] !== PASS)) return;
    finder.add(block, index, number, at - start);
    if (at === end) return;
    const point = played[at] === PASS ? PASS : images[played[at]][31 - Math.clz32(ways & -ways)];
    count(next.get(point) ?? (next.set(point, noGames()).get(point) as Tally), block, index);
  });
  return { ...finder.findings, moves: merged(next, mirrorsOn(board)) };
}

/** Mirror images go under the one that was played most. */
function merged(tallies: ReadonlyMap<Point, Tally>, mirrorsOf: (point: Point) => Point[]): NextMove[] {
  const mostPlayed = (a: NextMove, b: NextMove): number => b.games - a.games || a.point - b.point;
  const moves: (Tally & NextMove)[] = [];
  for (const move of [...tallies].map(([point, tally]) => ({ point, ...tally })).sort(mostPlayed)) {
    const images = mirrorsOf(move.point);
    const same = moves.find(({ point }) => images.includes(point));
    if (same) for (const key of ['games', 'black', 'white', 'draws'] as const) (same as Tally)[key] += move[key];
    else moves.push(move);
  }
  return moves.sort(mostPlayed);
}
