// A node's number changes when its record is written and read again. Which child to take at each node does not.
import { type GameTree, type NodeId, ROOT } from '../../gomoku/records/tree.ts';

export function placeOf(tree: GameTree, node: NodeId): number[] {
  return tree
    .pathTo(node)
    .slice(1)
    .map((step) => tree.children(tree.parent(step) as NodeId).indexOf(step));
}

export const nodeAt = (tree: GameTree, place: readonly number[]): NodeId =>
  place.reduce((node, index) => tree.children(node)[index] ?? node, ROOT);
