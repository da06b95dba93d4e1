// Writes the WebAssembly for a schedule's nodes.
import { Code } from '../../base/wasm.ts';
import { isNegation, type Node } from '../circuit/node.ts';
import type { Choice, Guarded, Schedule } from './schedule.ts';
import type { Scope } from './scope.ts';

/** Where a node is read or written. Its code is left until it is known where the node is kept. */
interface Use {
  readonly position: number;
  readonly kind: 'read' | 'address' | 'write';
  readonly node: Node;
}

/** What is known of a node that has been written. */
interface Value {
  /** The branch that it was written in. */
  readonly arm: { isOpen: boolean };
  /** Its local is used again after the last of these: V8 is slow with thousands of them. */
  reads: number;
  local: number | undefined;
}

/** The slots of the nodes that are in memory, and the first slot of each table. */
export interface Places {
  slotOf(node: Node): number | undefined;
  /** Gives it one. */
  hold(node: Node): void;
}

export class NodeWriter {
  readonly code = new Code();
  private readonly uses: Use[] = [];
  private readonly kept = new Map<Node, number>();
  /** By id. */
  private readonly values: (Value | undefined)[];
  private arm = { isOpen: true };

  constructor(
    private readonly plan: Schedule,
    private readonly places: Places,
  ) {
    this.values = new Array(plan.ids);
  }

  /** Gives a register a local of its own. */
  keep(slot: Node): number {
    const local = this.code.newLocal();
    this.kept.set(slot, local);
    return local;
  }

  push(node: Node): Code {
    const { code } = this;
    if (node.op === 'constant') return code.constant(node.value);
    const local = node.op === 'slot' ? this.kept.get(node) : undefined;
    if (local !== undefined) return code.get(local);
    const value = this.values[node.id];
    if (!value) return code.constant(0).load(this.storedAt(node));
    // Read from a local after its branch has closed, it would be carried round the whole loop by V8.
    if (!value.arm.isOpen) this.places.hold(node);
    value.reads++;
    this.note('read', node);
    return code;
  }

  branch(condition: Node, writeArm: (side: 0 | 1) => void): void {
    const arm = (side: 0 | 1) => (): void => {
      const outer = this.arm;
      this.arm = { isOpen: true };
      writeArm(side);
      this.arm.isOpen = false;
      this.arm = outer;
    };
    this.push(condition).if(arm(0), arm(1));
  }

  /** Writes the nodes, and then whatever `use` does, under their condition. */
  guard(guarded: Guarded, use: () => void): void {
    const writeArm = (side: 0 | 1): void => {
      if (side === 1) return;
      this.write(this.plan.guardedScopes.get(guarded) as Scope, guarded.nodes);
      use();
    };
    if (guarded.when.op === 'constant') writeArm(guarded.when.value ? 0 : 1);
    else this.branch(guarded.when, writeArm);
  }

  /** Writes those of a scope's nodes that these need, and that are still to come. */
  write(scope: Scope, wanted: readonly Node[] = scope.nodes): void {
    const { plan } = this;
    if (wanted.length === 0 || scope.nodes.length === 0) return;
    if (scope.entries === 1 && scope.parent && !scope.hasEffect && !scope.hasTwins) {
      for (const node of scope.nodes) plan.choices.has(node) ? this.choose([node]) : this.compute(node);
      return;
    }
    for (const stage of plan.stagesOf(scope, wanted, this.values)) {
      const groups = new Map<Choice['arms'], Node[]>();
      for (const node of stage) {
        const arms = plan.choices.get(node)?.arms;
        if (!arms) this.compute(node);
        else if (!groups.get(arms)?.push(node)) groups.set(arms, [node]);
      }
      for (const nodes of groups.values()) this.choose(nodes);
    }
  }

  /** The function, with each node in its place. */
  finish(): Code {
    const { code: draft, places, values } = this;
    const code = draft.sequel();
    const free: number[] = [];
    let copied = 0;
    for (const { position, kind, node } of this.uses) {
      code.copy(draft, copied, position);
      copied = position;
      const slot = places.slotOf(node);
      const value = values[node.id] as Value;
      if (slot !== undefined) {
        if (kind === 'write') code.store(slot);
        else code.constant(0);
        if (kind === 'read') code.load(slot);
      } else if (kind === 'write') {
        value.local ??= free.pop() ?? code.newLocal();
        code.set(value.local);
      } else if (kind === 'read') {
        code.get(value.local as number);
        if (--value.reads === 0) free.push(value.local as number);
      }
    }
    return code.copy(draft, copied, draft.position);
  }

  /** For what this function has not worked out. Any other slot would give a wrong value in silence. */
  private storedAt(node: Node): number {
    const slot = node.op === 'slot' ? node.value : this.places.slotOf(node);
    if (slot === undefined) throw new Error(`The simulator reads a node of type ${node.op} before working it out`);
    return slot;
  }

  private choose(nodes: readonly Node[]): void {
    const choices = nodes.map((node) => this.plan.choices.get(node) as Choice);
    const { condition, arms } = choices[0];
    this.branch(condition, (side) => {
      const wanted: Node[] = [];
      for (const { values } of choices) if (values[side]) wanted.push(values[side]);
      this.write(arms[side], wanted);
      for (let at = 0; at < nodes.length; at++) {
        const value = choices[at].values[side];
        this.note('address', nodes[at]);
        if (value) this.push(value);
        else this.code.constant(1 - side);
        this.note('write', nodes[at]);
      }
    });
    for (const node of nodes) this.define(node);
  }

  private compute(node: Node): void {
    const { op, args } = node;
    this.define(node);
    if (op === 'table') {
      this.fillTable(node);
      return;
    }
    this.note('address', node);
    if (op === 'mux') {
      this.push(args[1]);
      this.push(args[2]);
    }
    const code = this.push(args[0]);
    if (op === 'mux') code.op('select');
    else if (op === 'load') code.constant(2).op('shl').load(node.value);
    else if (op === 'pick')
      code
        .constant(2)
        .op('shl')
        .load(this.places.slotOf(args[1]) as number);
    else if (op === 'parity') code.op('popcount').constant(1).op('and');
    // In this form the negation melts into the comparison or branch beside it.
    else if (isNegation(node)) code.op('isZero');
    else if (op !== 'constant' && op !== 'slot') this.push(args[1]).op(op);
    this.note('write', node);
  }

  private fillTable(table: Node): void {
    const first = this.places.slotOf(table) as number;
    const isInPlace = table.args[0].op === 'slot' && table.args[0].value === first;
    if (isInPlace) return;
    for (const [at, word] of table.args.entries()) {
      this.code.constant(0);
      this.push(word).store(first + at);
    }
  }

  private define(node: Node): void {
    this.values[node.id] = { arm: this.arm, reads: 0, local: undefined };
  }

  private note(kind: Use['kind'], node: Node): void {
    this.uses.push({ position: this.code.position, kind, node });
  }
}
