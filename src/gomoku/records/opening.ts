// Opening stones: those that a referee imposed, or that were laid out to be even before the colours were settled.
import type { GameRecord } from './record.ts';
import { type NodeId, ROOT } from './tree.ts';

/** Our own SGF property of the root: how many there are. */
export const OPENING_PROPERTY = 'XS';
/** How c-gomoku-cli marks each. */
const OPENING_COMMENT = 'opening move';
const STONES_BY_RULE: readonly (readonly [RegExp, number])[] = [
  [/soos[yõo]rv|tarann?ikov|taraguchi|sakata|jonsson|索索夫/i, 5],
  [/swap|yamaguchi|\brif\b|山口/i, 3],
];

export function markOpening({ tree }: GameRecord, stones: number): void {
  const notes = tree.notesAt(ROOT);
  if (stones > 0) tree.setNotes(ROOT, { ...notes, extra: { ...notes.extra, [OPENING_PROPERTY]: [String(stones)] } });
}

/** They are all on the main line. */
export function openingNodesOf({ tree, info }: GameRecord): NodeId[] {
  const byRule = STONES_BY_RULE.find(([pattern]) => pattern.test(info.ruleName ?? ''))?.[1];
  const stones = Number(tree.notesAt(ROOT).extra?.[OPENING_PROPERTY]?.[0] ?? byRule ?? 0);
  return tree
    .pathTo(tree.endOf())
    .filter((node) => tree.moveAt(node))
    .filter((node, index) => index < stones || tree.notesAt(node).comment === OPENING_COMMENT);
}
