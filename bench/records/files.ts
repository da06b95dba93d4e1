// Large records, made the same way every time.
import { GameTree, type NodeId, ROOT, recordOfGame, writeRecord } from '../../src/gomoku/records/index.ts';
import { FLAGS } from '../../src/gomoku/records/renlib-scanner.ts';
import { makePoint, type Point } from '../../src/gomoku/rules/index.ts';

const SIZE = 15;
const BRANCHES = 3;
const COMMENT_EVERY = 4;
const MOVES_IN_A_GAME = 45;
const PLAYERS = 10_000;
const TOURNAMENTS = 3000;
/** 黑棋必胜 in GBK, so that the encoding has to be detected. */
const CHINESE = { text: '黑棋必胜', bytes: [0xba, 0xda, 0xc6, 0xe5, 0xb1, 0xd8, 0xca, 0xa4] };

const childrenOf = (node: number, nodes: number): number[] =>
  Array.from({ length: BRANCHES }, (_, index) => BRANCHES * node + index + 1).filter((child) => child <= nodes);
/** Each depth has a column of its own, so no point is played twice. */
const pointOf = (node: number, depth: number): Point => (node % SIZE) * SIZE + depth;
const labelOf = (node: number): string => 'abc'[node % BRANCHES];
const commentOf = (node: number): string => ` in ${node % 40} moves, by variation ${node}`;

/** A label on every move, and a comment on every fourth. */
export function makeLibrary(nodes: number): Uint8Array {
  const bytes = [...Buffer.from('\xffRenLib\xff\x03\x04', 'latin1'), ...new Array(10).fill(0xff), 0, 0];
  const addText = (text: readonly number[]): number => bytes.push(...text, ...(text.length % 2 ? [0] : [0, 0]));
  const addChildren = (parent: number, depth: number): void => {
    for (const node of childrenOf(parent, nodes)) {
      const point = pointOf(node, depth);
      const hasComment = node % COMMENT_EVERY === 0;
      const flags =
        (node % BRANCHES !== 0 && node < nodes ? FLAGS.sibling : 0) |
        (BRANCHES * node >= nodes ? FLAGS.leaf : 0) |
        (hasComment ? FLAGS.comment : 0);
      bytes.push(point + Math.floor(point / SIZE) + 1, flags | FLAGS.extension, 0, 1);
      if (hasComment) addText([...CHINESE.bytes, ...Buffer.from(commentOf(node))]);
      addText([labelOf(node).charCodeAt(0)]);
      addChildren(node, depth + 1);
    }
  };
  addChildren(0, 0);
  return Uint8Array.from(bytes);
}

/** The same tree as the library. */
export function makeSgfTree(nodes: number): Uint8Array {
  const tree = new GameTree();
  const grow = (node: number, at: NodeId, depth: number): void => {
    const children = childrenOf(node, nodes);
    tree.setNotes(at, {
      labels: children.map((child) => ({ point: pointOf(child, depth), text: labelOf(child) })),
      comment: node % COMMENT_EVERY === 0 ? CHINESE.text + commentOf(node) : undefined,
    });
    for (const child of children) {
      grow(child, tree.add(at, { colour: depth % 2 ? 'white' : 'black', point: pointOf(child, depth) }), depth + 1);
    }
  };
  grow(0, ROOT, 0);
  return Buffer.from(writeRecord({ size: SIZE, info: {}, tree }, 'sgf').text);
}

/** 13 has no factor in common with 225, so the points of a game differ. */
const pointsOf = (id: number): Point[] =>
  Array.from({ length: MOVES_IN_A_GAME }, (_, index) => (id + 13 * index) % SIZE ** 2);

/** The same games as the database. */
export function makeSgfCollection(games: number): Uint8Array {
  const gameOf = (id: number): string => {
    const info = { black: `Tõnu 棋手${id % PLAYERS}`, white: `Tõnu 棋手${(id * 7) % PLAYERS}`, result: 'B+' };
    return writeRecord(recordOfGame({ size: SIZE, rule: 'renju', moves: pointsOf(id) }, info), 'sgf').text;
  };
  return Buffer.from(Array.from({ length: games }, (_, index) => gameOf(index + 1)).join(''));
}

export function makeDatabase(games: number, movesFor = pointsOf): Uint8Array {
  const rows = (count: number, row: (id: number) => string): string =>
    Array.from({ length: count }, (_, index) => row(index + 1)).join('\r\n');
  const movesOf = (id: number): string =>
    movesFor(id)
      .map((point) => makePoint(point, SIZE))
      .join(' ');
  const gameOf = (id: number): string =>
    `<game id="${id}" publisher="1" tournament="${(id % TOURNAMENTS) + 1}" round="${id % 11}" rule="1" ` +
    `black="${(id % PLAYERS) + 1}" white="${((id * 7) % PLAYERS) + 1}" bresult="${(id % 3) / 2}" btime="87" wtime="64" ` +
    `opening="1" alt="g9,j7" swap="R--R-">\r\n<move>${movesOf(id)}</move>\r\n</game>`;
  return Buffer.from(
    [
      '<?xml version="1.0"?>\r\n<database><rules><rule id="1" name="Soosyrv-8" /></rules><players>',
      rows(PLAYERS, (id) => `<player id="${id}" name="Tõnu" surname="棋手${id}" country="1" />`),
      '</players><tournaments>',
      rows(TOURNAMENTS, (id) => `<tournament id="${id}" name="Open ${id}" year="2020" rule="1" />`),
      '</tournaments><games>',
      rows(games, gameOf),
      '</games></database>',
    ].join('\r\n'),
  );
}
