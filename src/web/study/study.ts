import { batch, computed, signal } from '@preact/signals';
import {
  childWith,
  neighbourOf,
  nodeForSetup,
  promote,
  rememberOrder,
  withStone,
} from '../../gomoku/analysis/edits.ts';
import { type Symmetry, turnRecord } from '../../gomoku/analysis/symmetry.ts';
import { type GameRecord, type Scene, sceneAt } from '../../gomoku/records/record.ts';
import { type GameTree, type NodeId, type Notes, ROOT, type Setup } from '../../gomoku/records/tree.ts';
import { type Colour, type MoveError, PASS, type Point, play, type Rule } from '../../gomoku/rules/index.ts';

/** One record on the board: where we are in it, and the changes made to it. */
export class Study {
  readonly node = signal<NodeId>(ROOT);
  readonly rule = signal<Rule>('freestyle');
  /** The tree changes in place, so whatever shows it reads this. */
  readonly edition = signal(0);
  /** Counts the changes that are worth keeping. Turning the board is not one. */
  readonly edits = signal(0);
  /** Counts the changes to stones that are already on the board. */
  readonly layout = signal(0);
  readonly turns = signal<readonly Symmetry[]>([]);
  private readonly undos = signal<readonly (() => void)[]>([]);
  /** Going back and then forward stays in the variation that we came from. */
  private readonly lastVisited = new Map<NodeId, NodeId>();

  readonly scene = computed<Scene>(() => {
    this.layout.value;
    return sceneAt(this.original, this.node.value, this.rule.value);
  });

  constructor(private readonly original: GameRecord) {
    this.rule.value = original.rule ?? 'freestyle';
  }

  /** Reading it subscribes to changes. */
  get tree(): GameTree {
    this.edition.value;
    return this.original.tree;
  }

  get record(): GameRecord {
    const { size, rule, info } = this.original;
    const isSameRule = (rule ?? 'freestyle') === this.rule.value;
    return {
      size,
      tree: this.tree,
      ...(isSameRule ? { rule, info } : { rule: this.rule.value, info: { ...info, ruleName: undefined } }),
    };
  }

  get notes(): Notes {
    return this.tree.notesAt(this.node.value);
  }

  get mayUndo(): boolean {
    return this.undos.value.length > 0;
  }

  /** Where the line that we are in ends. */
  get end(): NodeId {
    let end = this.node.value;
    for (let next = this.nextOf(end); next !== undefined; next = this.nextOf(end)) end = next;
    return end;
  }

  nextOf(node: NodeId): NodeId | undefined {
    const visited = this.lastVisited.get(node);
    return visited !== undefined && this.tree.children(node).includes(visited) ? visited : this.tree.firstChild(node);
  }

  goTo(node: NodeId | undefined): void {
    if (node === undefined) return;
    for (const [depth, step] of this.tree.pathTo(node).entries()) {
      if (depth > 0) this.lastVisited.set(this.tree.parent(step) as NodeId, step);
    }
    this.node.value = node;
  }

  step(direction: 1 | -1): void {
    this.goTo(direction > 0 ? this.nextOf(this.node.value) : this.tree.parent(this.node.value));
  }

  switchVariation(direction: 1 | -1): void {
    this.goTo(neighbourOf(this.tree, this.node.value, direction));
  }

  /** Follows a move that is there, even a foul, or else adds it. */
  play(point: Point): MoveError | undefined {
    const { position } = this.scene.value;
    const [node, move] = [this.node.value, { colour: position.turn, point }];
    const known = childWith(this.tree, node, move);
    if (known === undefined) {
      const next = point === PASS ? undefined : play(position, point);
      if (next && !next.ok) return next.error;
      if (position.outcome) return { code: 'game-over' };
      this.change(() => this.goTo(this.undoably(this.tree.add(node, move))));
    } else this.goTo(known);
    return undefined;
  }

  playLine(points: readonly Point[]): void {
    batch(() => points.every((point) => !this.play(point)));
  }

  /** With all that follows it. */
  remove(): void {
    const [node, parent] = [this.node.value, this.tree.parent(this.node.value)];
    if (parent === undefined) return;
    this.change(() => {
      this.keepUndo(rememberOrder(this.tree, parent));
      this.detach(node);
    });
  }

  promote(): void {
    this.change(() => {
      this.keepUndo(rememberOrder(this.tree, this.node.value));
      promote(this.tree, this.node.value);
      this.lastVisited.clear();
    });
  }

  /** The text field has an undo of its own. */
  setComment(comment: string): void {
    this.change(() => this.tree.setNotes(this.node.value, { ...this.notes, comment: comment || undefined }));
  }

  /** Takes a label off, or else puts one on. */
  toggleLabel(point: Point, text: string): void {
    const { labels = [] } = this.notes;
    const others = labels.filter((label) => label.point !== point);
    const next = others.length < labels.length ? others : [...others, { point, text }];
    this.change(() => this.annotate(this.node.value, 'labels', next.length > 0 ? next : undefined));
  }

  setStone(point: Point, colour: Colour | undefined): void {
    if (this.scene.value.position.board.stones[point] === colour) return;
    this.setUp((setup, node) => withStone(setup, node, point, colour));
  }

  setTurn(turn: Colour): void {
    this.setUp((setup) => ({ ...setup, turn }));
  }

  setRule(rule: Rule): void {
    this.rule.value = rule;
  }

  turn(symmetry: Symmetry): void {
    turnRecord(this.original, symmetry);
    batch(() => {
      // What an undo has kept lies the old way round, so this is undone first.
      this.keepUndo(() => {
        for (const back of symmetry === 'rotate' ? [symmetry, symmetry, symmetry] : [symmetry])
          turnRecord(this.original, back);
        this.turns.value = this.turns.value.slice(0, -1);
      });
      this.turns.value = [...this.turns.value, symmetry];
      this.edition.value++;
      this.layout.value++;
    });
  }

  undo(): void {
    const undo = this.undos.value.at(-1);
    if (!undo) return;
    this.change(() => {
      this.undos.value = this.undos.value.slice(0, -1);
      undo();
      this.layout.value++;
    });
  }

  private setUp(change: (setup: Setup, node: NodeId) => Setup): void {
    this.change(() => {
      const node = nodeForSetup(this.tree, this.node.value);
      // Without a side of its own, a new node would guess one from the count of stones.
      const setup = node === this.node.value ? (this.notes.setup ?? {}) : { turn: this.scene.value.position.turn };
      if (node === this.node.value) this.annotate(node, 'setup', change(setup, node));
      else this.tree.setNotes(this.undoably(node), { setup: change(setup, node) });
      this.goTo(node);
      this.layout.value++;
    });
  }

  private annotate<Key extends keyof Notes>(node: NodeId, key: Key, value: Notes[Key]): void {
    const put = (part: Notes[Key]): void => this.tree.setNotes(node, { ...this.tree.notesAt(node), [key]: part });
    const before = this.tree.notesAt(node)[key];
    this.keepUndo(() => put(before));
    put(value);
  }

  /** Lets a node that has just been added be undone. */
  private undoably(node: NodeId): NodeId {
    this.keepUndo(() => this.detach(node));
    return node;
  }

  private detach(node: NodeId): void {
    const parent = this.tree.parent(node) as NodeId;
    this.tree.setChildren(
      parent,
      this.tree.children(parent).filter((child) => child !== node),
    );
    this.node.value = parent;
  }

  private keepUndo(undo: () => void): void {
    const node = this.node.value;
    const undoThere = (): void => {
      undo();
      this.node.value = node;
    };
    this.undos.value = [...this.undos.value, undoThere];
  }

  private change(apply: () => void): void {
    batch(() => {
      apply();
      this.edition.value++;
      this.edits.value++;
    });
  }
}
