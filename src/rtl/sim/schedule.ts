import { coneOf, downstream, type Node } from './graph.ts';

/** A variable that starts each pass as `initial` and has to end it as `value`. */
export interface Update {
  readonly local: number;
  readonly initial: Node;
  readonly value: Node;
}

type Arms = readonly [whenTrue: Scope, whenFalse: Scope];

/** A stretch of code: its nodes in order, then its updates, then its branches. One that `exits` only leaves the loop. */
export class Scope {
  readonly nodes: Node[] = [];
  readonly updates: Update[] = [];
  readonly branches = new Map<Node, Arms>();
  readonly depth: number;
  exits = false;

  constructor(readonly parent?: Scope) {
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

interface Work {
  readonly updates: readonly Update[];
  readonly exits: readonly (readonly Node[])[];
  /** Read on every pass. */
  readonly always: readonly Node[];
  /** Read before the loop or after it. */
  readonly once: readonly Node[];
  /** The slots of the registers and memories that the loop changes. */
  readonly changed: ReadonlySet<number>;
}

/** Below this many operations, doing both arms costs less than a branch. */
const BRANCH_WORTH = 4;

function innermostCommon(a: Scope, b: Scope): Scope {
  if (a === b) return a;
  return a.depth > b.depth ? innermostCommon(a.parent as Scope, b) : innermostCommon(a, b.parent as Scope);
}

/**
 * Places each node once, in the innermost scope that holds all its uses. Registers with one enable share a
 * branch on it, so their logic runs only when it is high.
 */
export class Schedule {
  /** What no pass of the loop changes. */
  readonly before = new Scope();
  readonly body = new Scope(this.before);
  /** The nodes from `before` that the loop reads. */
  readonly handedOver = new Set<Node>();
  /** The muxes that are worth a branch, with the work that only one arm needs. */
  readonly lazy = new Map<Node, Arms>();
  private readonly uses = new Map<Node, number>();
  private readonly varying: ReadonlySet<Node>;
  /** The operations that would not be needed without this node's one use. */
  private readonly ownCost = new Map<Node, number>();
  private readonly homes = new Map<Node, Scope>();

  constructor({ updates, exits, always, once, changed }: Work) {
    const roots = [...updates.map(({ value }) => value), ...exits.flat(), ...always, ...once];
    const cone = coneOf(roots);
    this.varying = downstream(cone, ({ op, value }) => (op === 'slot' || op === 'load') && changed.has(value));
    for (const node of [...roots, ...cone.flatMap(({ args }) => args)])
      this.uses.set(node, (this.uses.get(node) ?? 0) + 1);
    const operations = cone.filter(({ args }) => args.length > 0);
    for (const node of operations) if (this.uses.get(node) === 1) this.ownCost.set(node, 1 + this.costBelow(node, 0));

    this.placeUpdates(updates, this.body);
    for (const conditions of exits) this.placeExit(conditions);
    for (const node of always) this.use(node, this.body);
    for (const node of once) this.use(node, this.before);
    for (const node of operations.toReversed()) this.placeArguments(node);
    for (const node of operations) this.homes.get(node)?.nodes.push(node);
  }

  /** The own cost of a node's arguments from this one on, leaving out any that are moved out of the loop. */
  private costBelow(node: Node, firstArgument: number): number {
    const beside = node.args.slice(firstArgument).filter((arg) => this.varying.has(arg) === this.varying.has(node));
    return beside.reduce((sum, arg) => sum + (this.ownCost.get(arg) ?? 0), 0);
  }

  private use(node: Node, scope: Scope): void {
    const isHoisted = !this.varying.has(node) && innermostCommon(scope, this.body) === this.body;
    if (isHoisted && node.op !== 'constant') this.handedOver.add(node);
    const wanted = isHoisted ? this.before : scope;
    this.homes.set(node, innermostCommon(this.homes.get(node) ?? wanted, wanted));
  }

  private branch(condition: Node, scope: Scope): Arms {
    const arms = scope.branches.get(condition) ?? [new Scope(scope), new Scope(scope)];
    scope.branches.set(condition, arms);
    this.use(condition, scope);
    return arms;
  }

  private placeUpdates(updates: readonly Update[], scope: Scope): void {
    const byCondition = new Map<Node | undefined, Update[]>();
    for (const update of updates.filter(({ value, initial }) => value !== initial)) {
      const { value } = update;
      const isOpen = value.op === 'mux' && this.uses.get(value) === 1 && this.varying.has(value);
      const condition = isOpen ? value.args[0] : undefined;
      byCondition.set(condition, [...(byCondition.get(condition) ?? []), update]);
    }
    for (const [condition, group] of byCondition) {
      if (condition && group.reduce((sum, { value }) => sum + 1 + this.costBelow(value, 1), 0) >= BRANCH_WORTH) {
        for (const [side, arm] of this.branch(condition, scope).entries()) {
          const inArm = group.map((update) => ({ ...update, value: update.value.args[side + 1] }));
          this.placeUpdates(inArm, arm);
        }
      } else {
        scope.updates.push(...group);
        for (const { value } of group) this.use(value, scope);
      }
    }
  }

  private placeExit(conditions: readonly Node[]): void {
    let scope = this.body;
    for (const condition of conditions) [scope] = this.branch(condition, scope);
    scope.exits = true;
  }

  private placeArguments(node: Node): void {
    const home = this.homes.get(node);
    if (!home) return;
    const isLazy = node.op === 'mux' && this.costBelow(node, 1) >= BRANCH_WORTH;
    if (isLazy) this.lazy.set(node, [new Scope(home), new Scope(home)]);
    for (const [index, arg] of node.args.entries()) this.use(arg, this.lazy.get(node)?.[index - 1] ?? home);
  }
}
