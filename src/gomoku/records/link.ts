// A position in the query of an address: `moves=h8i9`, or `black=h8&white=i9&turn=white`, with `rule` and `size`.

import { fail, ok, type Result } from '../../base/result.ts';
import {
  type Colour,
  colourOfMove,
  DEFAULT_SIZE,
  isSize,
  makeMoves,
  opposite,
  PASS,
  type Point,
  parseMoves,
  RULES,
  type Rule,
} from '../rules/index.ts';
import { diagramAt, type GameRecord } from './record.ts';
import { GameTree, type NodeId, ROOT } from './tree.ts';

export interface LinkError {
  readonly code: 'bad-link';
  readonly key: string;
}

export const LINK_KEYS = ['moves', 'black', 'white', 'turn'];
/** Room for a pass beside every stone. */
const LONGEST_VALUE = 4000;

/** The moves to a node as `h8i9`, if they alone make its position. */
export function movesTo({ size, tree }: GameRecord, node: NodeId): string | undefined {
  const path = tree.pathTo(node);
  const moves = path.flatMap((step) => tree.moveAt(step) ?? []);
  const alternate = moves.every(({ colour }, index) => colour === colourOfMove(index));
  if (!alternate || path.some((step) => tree.notesAt(step).setup)) return undefined;
  return makeMoves(
    moves.map(({ point }) => point),
    size,
  );
}

export function makeLink(record: GameRecord, node: NodeId, rule: Rule): string {
  const { size } = record;
  const { board, turn } = diagramAt(record, node, rule).position;
  const stones = (colour: Colour): string =>
    makeMoves(
      [...board.stones.keys()].filter((point) => board.stones[point] === colour),
      size,
    );
  const moves = movesTo(record, node);
  const query = new URLSearchParams(
    moves === undefined ? { black: stones('black'), white: stones('white'), turn } : { moves },
  );
  query.set('rule', rule);
  if (size !== DEFAULT_SIZE) query.set('size', String(size));
  return String(query);
}

export function parseLink(query: URLSearchParams): Result<GameRecord, LinkError> {
  const size = Number(query.get('size') ?? DEFAULT_SIZE);
  const rule = RULES.find((name) => name === (query.get('rule') ?? 'freestyle'));
  const turn = (['black', 'white'] as const).find((name) => name === query.get('turn'));
  if (!isSize(size)) return fail({ code: 'bad-link', key: 'size' });
  if (!rule) return fail({ code: 'bad-link', key: 'rule' });
  if (!turn && query.has('turn')) return fail({ code: 'bad-link', key: 'turn' });

  const lists: Record<string, Point[]> = {};
  const taken = new Set<Point>();
  for (const key of ['black', 'white', 'moves']) {
    const points = pointsIn(query.get(key) ?? '', size);
    const isSound = points?.every((point) =>
      point === PASS ? key === 'moves' : !taken.has(point) && taken.add(point),
    );
    if (!points || !isSound) return fail({ code: 'bad-link', key });
    lists[key] = points;
  }

  const { black, white, moves } = lists;
  const tree = new GameTree();
  const first = turn ?? (black.length > white.length ? 'white' : 'black');
  if (turn || black.length + white.length > 0) tree.setNotes(ROOT, { setup: { black, white, turn: first } });
  moves.reduce(
    (node, point, index) => tree.add(node, { colour: index % 2 === 0 ? first : opposite(first), point }),
    ROOT,
  );
  return ok({ size, rule, info: {}, tree });
}

function pointsIn(text: string, size: number): Point[] | undefined {
  if (text.length > LONGEST_VALUE) return undefined;
  const runs = text.split(/pass/i).map((run) => parseMoves(run, size));
  return runs.every((run) => run.ok) ? runs.flatMap((run) => [PASS, ...run.value]).slice(1) : undefined;
}
