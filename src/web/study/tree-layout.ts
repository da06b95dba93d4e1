import { type GameTree, type NodeId, ROOT } from '../../gomoku/records/tree.ts';

/** A tree of up to this many nodes is drawn whole. Of a larger one, only what is near the present node. */
const MOST_NODES = 400;
const NEAR = { behind: 60, ahead: 60, sideLine: 6 } as const;

export interface Placed {
  readonly node: NodeId;
  readonly column: number;
  readonly row: number;
  /** The parent's row, if the parent is drawn. */
  readonly fromRow: number | undefined;
  /** Some of its children are not drawn. */
  readonly hasMore: boolean;
}

/** The line that we are in, and then the variations that leave it, the nearest first. */
function nearby(tree: GameTree, present: NodeId): { top: NodeId; shown: Set<NodeId> } {
  const isLarge = tree.count > MOST_NODES;
  const shown = new Set<NodeId>();
  const follow = (start: NodeId | undefined, most: number): NodeId[] => {
    const line: NodeId[] = [];
    for (let node = start; node !== undefined && (!isLarge || line.length < most); node = tree.firstChild(node))
      line.push(node);
    return line;
  };
  const behind = tree.pathTo(present).slice(isLarge ? -NEAR.behind : 0);
  const ahead = follow(tree.firstChild(present), NEAR.ahead);
  for (const node of [...behind, ...ahead]) shown.add(node);

  const [first, ...rest] = behind.toReversed();
  const queue = [first, ...rest.slice(0, 2), ...ahead, ...rest.slice(2)];
  for (const parent of queue) {
    for (let child = tree.firstChild(parent); child && shown.size < MOST_NODES; child = tree.nextSibling(child)) {
      if (shown.has(child)) continue;
      const line = follow(child, NEAR.sideLine);
      for (const node of line) shown.add(node);
      if (!isLarge) queue.push(...line);
    }
  }
  return { top: behind[0] ?? ROOT, shown };
}

/** Depth runs across. Each variation takes the first row below all that is already in its columns. */
export function layOut(tree: GameTree, present: NodeId): Placed[] {
  const { top, shown } = nearby(tree, present);
  const placed: Placed[] = [];
  const lowest: number[] = [];
  const starts: { node: NodeId; column: number; fromRow?: number }[] = [{ node: top, column: 0 }];

  // The deepest variation goes first, so that no two lines cross.
  for (let start = starts.pop(); start; start = starts.pop()) {
    const line: { node: NodeId; others: NodeId[]; hasMore: boolean }[] = [];
    for (let node: NodeId | undefined = start.node; node !== undefined; ) {
      const children: NodeId[] = tree.children(node);
      const [next, ...others] = children.filter((child) => shown.has(child));
      line.push({ node, others, hasMore: children.some((child) => !shown.has(child)) });
      node = next;
    }
    const { column: first, fromRow } = start;
    // One column more, for the mark that says that a line goes on.
    const row =
      1 + Math.max(fromRow ?? -1, ...lowest.slice(first, first + line.length + 1).flatMap((low) => low ?? -1));
    if (first > 0) lowest[first - 1] = Math.max(lowest[first - 1] ?? -1, row);
    for (const [index, { node, others, hasMore }] of line.entries()) {
      const column = first + index;
      lowest[column] = row;
      placed.push({ node, column, row, fromRow: index > 0 ? row : fromRow, hasMore });
      starts.push(...others.toReversed().map((other) => ({ node: other, column: column + 1, fromRow: row })));
    }
  }
  return placed;
}
