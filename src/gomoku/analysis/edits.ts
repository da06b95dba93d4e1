// Changes to a record's tree.
import type { GameTree, Move, NodeId, Setup } from '../records/tree.ts';
import { ROOT } from '../records/tree.ts';
import type { Colour, Point } from '../rules/index.ts';

export function childWith(tree: GameTree, node: NodeId, { colour, point }: Move): NodeId | undefined {
  return tree
    .children(node)
    .find((child) => tree.moveAt(child)?.point === point && tree.moveAt(child)?.colour === colour);
}

/** Makes the way to a node the main line. */
export function promote(tree: GameTree, node: NodeId): void {
  for (const step of tree.pathTo(node).slice(1)) {
    const parent = tree.parent(step) as NodeId;
    tree.setChildren(parent, [step, ...tree.children(parent).filter((child) => child !== step)]);
  }
}

/** Stones under a move that is already there would spoil it, so they go into a new variation. */
export const takesSetup = (tree: GameTree, node: NodeId): boolean =>
  !tree.moveAt(node) && tree.firstChild(node) === undefined;

export function withStone(setup: Setup, node: NodeId, point: Point, colour: Colour | undefined): Setup {
  const listOf = (name: Colour | 'empty'): Point[] | undefined => {
    const points = (setup[name] ?? []).filter((other) => other !== point);
    // At the root there is nothing to take off.
    if (name === (colour ?? 'empty') && (colour || node !== ROOT)) points.push(point);
    return points.length > 0 ? points : undefined;
  };
  return { black: listOf('black'), white: listOf('white'), empty: listOf('empty'), turn: setup.turn };
}

/** The nearest variation before or after the one that a node is in, entered as far as the node is. */
export function neighbourOf(tree: GameTree, node: NodeId, direction: 1 | -1): NodeId | undefined {
  const path = tree.pathTo(node);
  for (let depth = path.length - 1; depth > 0; depth--) {
    const siblings = tree.children(path[depth - 1]);
    let found = siblings[siblings.indexOf(path[depth]) + direction];
    if (found === undefined) continue;
    for (let left = path.length - 1 - depth; left > 0; left--) found = tree.firstChild(found) ?? found;
    return found;
  }
  return undefined;
}
