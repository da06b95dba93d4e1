// Places each node once: as far out of the loop as it can go, and there under the conditions of all its uses.
import { coneOf, isConstant, muxTreeOf, type Node, readsState } from '../circuit/node.ts';
import {
  type Arms,
  BRANCH_WORTH,
  IN_LOOP,
  innermostCommon,
  isWithin,
  type Pace,
  Scope,
  type Store,
  weigh,
} from './scope.ts';

/** A node as one of two others, of which only the chosen one need be worked out. None stands for the condition. */
export interface Choice {
  readonly condition: Node;
  readonly values: readonly [whenTrue: Node | undefined, whenFalse: Node | undefined];
  readonly arms: Arms;
}

/** Nodes that are read only on a condition, as a memory write's address is. */
export interface Guarded {
  readonly when: Node;
  readonly nodes: readonly Node[];
}

interface Work {
  readonly stores: readonly Store[];
  readonly guarded: readonly Guarded[];
  readonly exits: readonly (readonly Node[])[];
  /** Read on every pass. */
  readonly always: readonly Node[];
  /** Read once for each call, before its first pass. */
  readonly first: readonly Node[];
  readonly paceOf: (slot: number) => Pace;
}

const MAX_DEPTH = 60;
const MOST_COST = 1e6;

export class Schedule {
  /** One for each pace. */
  readonly roots = [new Scope(0), new Scope(1), new Scope(2)] as const;
  /** The nodes that are read at a higher pace than their own. */
  readonly handedOver = new Set<Node>();
  /** What the loop reads and does not change, but for constants. */
  readonly inputs = new Set<Node>();
  readonly choices = new Map<Node, Choice>();
  readonly guardedScopes = new Map<Guarded, Scope>();
  readonly operations: readonly Node[];
  /** These are by id. */
  private readonly paces: Uint8Array;
  /** The operations that a node needs, with those that are shared counted again. */
  private readonly costs: Int32Array;
  private readonly homes: (Scope | undefined)[];
  /** For `stagesOf`: 0, or 1 more than the choices that come after it. */
  private readonly later: Int32Array;

  /** No node has an id as high as `ids`. */
  constructor(
    readonly ids: number,
    { stores, guarded, exits, always, first, paceOf }: Work,
  ) {
    this.paces = new Uint8Array(ids);
    this.costs = new Int32Array(ids);
    this.homes = new Array(ids);
    this.later = new Int32Array(ids);
    const ports = guarded.flatMap(({ when, nodes }) => [when, ...nodes]);
    const cone = coneOf([...stores.map(({ value }) => value), ...ports, ...exits.flat(), ...always, ...first]);
    for (const node of cone) this.measure(node, readsState(node) ? paceOf(node.value) : 0);
    this.operations = cone.filter(({ args }) => args.length > 0);

    const body = this.roots[IN_LOOP];
    for (const conditions of exits) this.placeExit(conditions);
    for (const store of stores) this.placeStore(store);
    for (const each of guarded) {
      const [scope] = isConstant(each.when) ? [body] : this.branch(each.when, body);
      for (const node of each.nodes) this.use(node, scope);
      scope.weight += BRANCH_WORTH;
      scope.entries++;
      this.guardedScopes.set(each, scope);
    }
    for (const node of always) this.use(node, body);
    for (const node of first) this.use(node, this.roots[1]);
    for (const node of this.operations.toReversed()) this.placeArguments(node);
    for (const root of this.roots) weigh(root);
    for (const node of this.operations) this.fill(node);
  }

  paceOf({ id }: Node): Pace {
    return this.paces[id] as Pace;
  }

  /**
   * Those of a scope's nodes that these need, but for any that is `written`, by id. Each choice comes in as late a stage
   * as it can, so that those on one condition come together and share one branch.
   */
  stagesOf(scope: Scope, wanted: readonly Node[], written: readonly unknown[]): Node[][] {
    const { later, homes } = this;
    const due: Node[] = [];
    const visit = (node: Node): void => {
      if (later[node.id] !== 0 || written[node.id] || !isWithin(homes[node.id], scope)) return;
      later[node.id] = 1;
      due.push(node);
    };
    for (let at = 0; at < wanted.length; at++) visit(wanted[at]);
    for (let at = 0; at < due.length; at++) due[at].args.forEach(visit);
    const stages: Node[][] = [];
    for (const node of due.sort((a, b) => b.id - a.id)) {
      const isHere = homes[node.id] === scope;
      const stage = later[node.id] + Number(isHere && this.choices.has(node));
      later[node.id] = 0;
      for (const { id } of node.args) if (later[id] !== 0 && later[id] < stage) later[id] = stage;
      while (stages.length < stage) stages.push([]);
      if (isHere) stages[stage - 1].push(node);
    }
    for (const stage of stages) stage.reverse();
    return stages.reverse();
  }

  private measure({ id, args }: Node, own: Pace): void {
    let pace = own;
    for (let at = 0; at < args.length; at++) pace = Math.max(pace, this.paceOf(args[at])) as Pace;
    let cost = Math.min(1, args.length);
    for (let at = 0; at < args.length; at++) cost += this.costOf(args[at], pace);
    this.paces[id] = pace;
    this.costs[id] = Math.min(cost, MOST_COST);
  }

  private costOf(node: Node, pace: Pace): number {
    return this.paceOf(node) === pace ? this.costs[node.id] : 0;
  }

  private use(node: Node, scope: Scope): void {
    const isHoisted = this.paceOf(node) < scope.pace;
    if (isHoisted && scope.pace === IN_LOOP && !isConstant(node)) this.inputs.add(node);
    if (node.args.length === 0) return;
    if (isHoisted) this.handedOver.add(node);
    const wanted = isHoisted ? this.roots[this.paceOf(node)] : scope;
    this.homes[node.id] = innermostCommon(this.homes[node.id] ?? wanted, wanted);
  }

  private branch(condition: Node, scope: Scope): Arms {
    const arms = scope.branches.get(condition) ?? [new Scope(scope.pace, scope), new Scope(scope.pace, scope)];
    scope.branches.set(condition, arms);
    this.use(condition, scope);
    return arms;
  }

  private placeExit(conditions: readonly Node[]): void {
    let scope = this.roots[IN_LOOP];
    for (const condition of conditions) [scope] = this.branch(condition, scope);
    scope.exits = true;
  }

  /** Nothing is stored on the ways through its muxes on which a register keeps its value. */
  private placeStore({ slot, value: root }: Store): void {
    const holding = new Set([slot]);
    const uses = new Map<Node, number>();
    for (const node of muxTreeOf(root).filter(({ op }) => op === 'mux')) {
      for (const arm of node.args.slice(1)) {
        if (holding.has(arm)) holding.add(node);
        uses.set(arm, (uses.get(arm) ?? 0) + 1);
      }
    }
    const place = (value: Node, scope: Scope): void => {
      if (value === slot) return;
      if (holding.has(value) && (uses.get(value) ?? 1) === 1 && scope.depth < MAX_DEPTH) {
        for (const [side, arm] of this.branch(value.args[0], scope).entries()) place(value.args[side + 1], arm);
      } else {
        scope.stores.push({ slot, value });
        this.use(value, scope);
      }
    };
    place(root, this.roots[IN_LOOP]);
  }

  private placeArguments(node: Node): void {
    const home = this.homes[node.id];
    if (!home) return;
    home.weight++;
    const choice = home.depth < MAX_DEPTH ? this.choiceIn(node) : undefined;
    if (!choice) {
      for (const arg of node.args) this.use(arg, home);
      return;
    }
    const arms = this.branch(choice.condition, home);
    const { condition, values } = choice;
    if (values[0]) this.use(values[0], arms[0]);
    if (values[1]) this.use(values[1], arms[1]);
    this.choices.set(node, { condition, values, arms });
  }

  /** Of the two sides of an `and` or an `or`, the cheaper decides whether the other is needed. */
  private choiceIn(node: Node): Omit<Choice, 'arms'> | undefined {
    const { op, args } = node;
    if (op === 'mux') return { condition: args[0], values: [args[1], args[2]] };
    if ((op !== 'and' && op !== 'or') || args.some(({ mask, op: kind }) => mask > 1 || kind === 'constant'))
      return undefined;
    const cheaper = Number(this.costOf(args[1], this.paceOf(node)) < this.costOf(args[0], this.paceOf(node)));
    const condition = args[cheaper];
    const other = args[1 - cheaper];
    return { condition, values: op === 'and' ? [other, undefined] : [undefined, other] };
  }

  private fill(node: Node): void {
    let home = this.homes[node.id];
    while (home?.isFlat) home = home.parent;
    home?.nodes.push(node);
    if (home) this.homes[node.id] = home;
    const choice = this.choices.get(node);
    const needsArm = choice?.values.some((value, side) => value && this.homes[value.id] === choice.arms[side]);
    if (!home || !choice || !needsArm || choice.arms[0].isFlat) this.choices.delete(node);
    else for (const arm of choice.arms) if (++arm.entries > 1) home.hasTwins = true;
  }
}
