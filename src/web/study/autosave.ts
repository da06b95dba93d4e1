import { effect, untracked } from '@preact/signals';
import { type GameTree, type NodeId, ROOT } from '../../gomoku/records/tree.ts';
import { keep, newId } from '../kept-games.ts';
import { LARGE_TREE, write } from './clerk.ts';
import type { Study } from './study.ts';

const PAUSE_MS = { small: 300, large: 5000 } as const;

function placeOf(tree: GameTree, node: NodeId): number[] {
  return tree
    .pathTo(node)
    .slice(1)
    .map((step) => tree.children(tree.parent(step) as NodeId).indexOf(step));
}

export const nodeAt = (tree: GameTree, place: readonly number[]): NodeId =>
  place.reduce((node, index) => tree.children(node)[index] ?? node, ROOT);

/** Keeps a study in this browser from its first change on. */
export class Autosave {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saves = Promise.resolve();
  private unfinished = 0;
  private readonly stopWatching: () => void;

  constructor(
    private readonly study: Study,
    private kept: { readonly id: string; readonly savedAt: number } | undefined,
    private readonly onKept: (id: string) => void,
    private readonly onFailure: (error: unknown) => void,
  ) {
    let isFirst = true;
    this.stopWatching = effect(() => {
      const [edits] = [study.edits.value, study.rule.value, study.turns.value];
      if (!isFirst && (edits > 0 || this.kept)) untracked(() => this.schedule());
      isFirst = false;
    });
  }

  get isBehind(): boolean {
    return this.timer !== undefined || this.unfinished > 0;
  }

  flush(): Promise<void> {
    if (this.timer === undefined) return this.saves;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.unfinished++;
    this.saves = this.saves
      .then(() => this.save())
      .catch(this.onFailure)
      .then(() => void this.unfinished--);
    return this.saves;
  }

  close(): void {
    this.stopWatching();
    this.flush();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), PAUSE_MS[this.study.tree.count < LARGE_TREE ? 'small' : 'large']);
  }

  private async save(): Promise<void> {
    const { record, tree, node } = this.study;
    const moves = tree.pathTo(tree.endOf()).filter((step) => tree.moveAt(step)).length;
    const place = placeOf(tree, node.value);
    const draft = {
      kind: 'study',
      info: { ...record.info },
      moves,
      place,
      sgf: (await write(record, 'sgf')).text,
    } as const;
    this.kept = await keep(this.kept?.id ?? newId(), draft, this.kept?.savedAt);
    this.onKept(this.kept.id);
  }
}
