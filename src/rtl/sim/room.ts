// The slots that one loop has for its own use.
import type { Node } from '../circuit/node.ts';
import type { Places } from './node-writer.ts';
import type { Schedule } from './schedule.ts';
import type { Workspace } from './workspace.ts';

const sizeOf = ({ op, args }: Node): number => (op === 'table' ? args.length : 1);

export class Room implements Places {
  /** The first of the spare slots that were asked for. */
  readonly first: number;
  private next: number;
  /** By id. */
  private readonly slots: (number | undefined)[];

  /** `inLocals` has the registers that are not in their own slots while the loop runs. */
  constructor(
    workspace: Workspace,
    name: string,
    plan: Schedule,
    spare: number,
    inLocals: Pick<ReadonlySet<Node>, 'has'>,
  ) {
    this.first = workspace.room(
      name,
      plan.operations.reduce((sum, node) => sum + sizeOf(node), spare),
    );
    this.next = this.first + spare;
    this.slots = new Array(plan.ids);
    for (const table of plan.operations.filter(({ op }) => op === 'table')) {
      // Registers that lie side by side, as a wide one's words do, need no copy.
      const { value: first } = table.args[0];
      const isInPlace = table.args.every(
        (word, at) => word.op === 'slot' && word.value === first + at && !inLocals.has(word),
      );
      if (isInPlace) this.slots[table.id] = first;
      else this.hold(table);
    }
    // Left in locals, what was worked out before the loop would be moved back into it by V8's scheduler.
    for (const node of plan.handedOver) this.hold(node);
  }

  slotOf({ id }: Node): number | undefined {
    return this.slots[id];
  }

  hold(node: Node): void {
    if (this.slots[node.id] !== undefined) return;
    this.slots[node.id] = this.next;
    this.next += sizeOf(node);
  }
}
