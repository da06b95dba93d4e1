// What a player has added to a saved game, and how it is carried along as the game goes on.
import { type GameRecord, ROOT, writeRecord } from '../../gomoku/records/index.ts';
import { GameTree, type NodeId } from '../../gomoku/records/tree.ts';
import { colourOfMove, type Point } from '../../gomoku/rules/index.ts';

/** A copy whose main line is these moves. Only what hangs on a move that was taken back is left out. */
export function withMainLine(earlier: GameTree, moves: readonly Point[]): GameTree {
  const tree = GameTree.unpack(earlier.pack());
  const { fork, shared } = forkOf(tree, moves);
  const variations = tree.children(fork).slice(1);
  tree.setChildren(fork, []);
  moves
    .slice(shared)
    .reduce((node, point, index) => tree.add(node, { colour: colourOfMove(shared + index), point }), fork);
  // With no move there, a variation would be taken for the game.
  if (moves.length > shared) tree.setChildren(fork, [...tree.children(fork), ...variations]);
  return tree;
}

/** Whether `withMainLine` leaves out anything but bare moves. */
export function takesBackNotes(tree: GameTree, moves: readonly Point[]): boolean {
  for (let node = tree.firstChild(forkOf(tree, moves).fork); node; node = tree.firstChild(node)) {
    if (tree.nextSibling(node) || Object.keys(tree.notesAt(node)).length > 0) return true;
  }
  return false;
}

/** The last node that the main line shares with these moves, and how many of them lead there. */
function forkOf(tree: GameTree, moves: readonly Point[]): { fork: NodeId; shared: number } {
  let [fork, shared] = [ROOT, 0];
  for (let next = tree.firstChild(fork); next; next = tree.firstChild(fork)) {
    const move = tree.moveAt(next);
    if (move && move.point !== moves[shared]) break;
    if (move) shared++;
    fork = next;
  }
  return { fork, shared };
}

/** Whether every word of a file is in its record. A reader passes over text outside the game, for one. */
export function isWhollyRead(text: string, record: GameRecord): boolean {
  const wordsOf = (sgf: string): string[] => sgf.match(/[^\s()[\];\\]+/g) ?? [];
  const written = new Set(wordsOf(writeRecord(record, 'sgf').text));
  return wordsOf(text).every((word) => written.has(word));
}
