// A threat is a win that the opponent would have if the side to move passed.
import { after, opposite, PASS, type Point, type Position, play } from '../rules/index.ts';
import type { Allowance } from './allowance.ts';
import { rateEachMove } from './each-move.ts';
import { bestFirst, type Line, type Lines, playedOut, type Report, type WinningLine } from './line.ts';
import { reversed, shorterProof } from './scores.ts';
import { ANY_WIN, type SearchPlan, search } from './search-plan.ts';

export interface Defences extends Lines {
  /** The moves that are proved to lose about as fast as a pass would. */
  readonly futile: readonly Line[];
}

/** A threat that takes more than this to find could not be tried against every move. */
const THREAT_NODES = 300_000;
const THREAT_SHARE = 1 / 4;
const POLISHING_NODES = 30_000;
const REFUTING_NODES = 20_000;
const REFUTING_SHARE = 2 / 3;

/** The opponent's line, with the opponent's score. */
export function* findThreat(position: Position, allowance: Allowance): SearchPlan<WinningLine | undefined> {
  const passed = { ...position, moves: [...position.moves, PASS], turn: opposite(position.turn) };
  const finding = allowance.share(THREAT_SHARE);
  const found = yield* finding.search(passed, { nodes: THREAT_NODES, winWithin: ANY_WIN });
  if (found?.score.kind !== 'win') return undefined;
  const other = yield* finding.search(passed, { nodes: POLISHING_NODES, winWithin: 1 });
  const { score, line } = shorterProof(found, other);
  const threat = yield* allowance.run(playedOut(passed, { score, moves: line }));
  return threat.score.kind === 'win' ? { ...threat, score: { kind: 'win', plies: threat.score.plies } } : undefined;
}

/** A search that proves a long win seldom finds its shortest form, so a win that is a little longer is the same threat. */
const reachOf = ({ score: { plies } }: WinningLine): number => (plies <= 5 ? plies : plies + 2 * Math.floor(plies / 4));

/** The opponent starts on the threat all the same. With one move to try, a search soon sees as far as the threat goes. */
function* refutationOf(position: Position, point: Point, threat: WinningLine): SearchPlan<Line | undefined> {
  const next = after(position, point);
  const [start] = threat.moves;
  if (!play(next, start).ok) return undefined;
  const others = [...next.board.stones.keys()].filter((other) => other !== start);
  const found = yield* search(next, { nodes: REFUTING_NODES, winWithin: reachOf(threat) }, others);
  if (found?.score.kind !== 'win' || found.score.plies > reachOf(threat)) return undefined;
  return { score: reversed(found.score, 1), moves: [point, ...found.line] };
}

/** Every one of the points is searched, so that no defence is missed. */
export function* rateDefences(
  position: Position,
  threat: WinningLine,
  points: readonly Point[],
  allowance: Allowance,
  report: Report<Defences>,
): SearchPlan<boolean> {
  const refuted: Line[] = [];
  const open: Point[] = [];
  const refuting = allowance.share(REFUTING_SHARE);
  for (const point of points) {
    const line = refuting.isSpent ? undefined : yield* refuting.run(refutationOf(position, point, threat));
    if (line) refuted.push(line);
    else open.push(point);
  }

  const plainLoss = 1 + reachOf(threat);
  const isFutile = ({ score }: Line): boolean => score.kind === 'loss' && score.plies <= plainLoss;
  const show = ({ lines, depth }: Lines): void =>
    report({
      lines: lines.filter((line) => !isFutile(line)),
      futile: bestFirst([...lines.filter(isFutile), ...refuted]),
      depth,
    });
  if (open.length === 0) show({ lines: [], depth: 0 });
  return yield* rateEachMove(position, open, allowance, show, plainLoss);
}
