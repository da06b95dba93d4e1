import { coneOf, type Node } from './graph.ts';

/** A variable that starts each pass as `initial` and has to end it as `value`. */
export interface Update {
  readonly local: number;
  readonly initial: Node;
  readonly value: Node;
}

export type Arms = readonly [whenTrue: Scope, whenFalse: Scope];

/** A stretch of code: its nodes in order, then its updates, then its branches. */
export class Scope {
  readonly nodes: Node[] = [];
  readonly updates: Update[] = [];
  readonly branches = new Map<Node, Arms>();
  readonly depth: number;

  constructor(readonly parent?: Scope) {
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

export interface Schedule {
  /** What no pass of the loop changes. */
  readonly before: Scope;
  readonly body: Scope;
  /** The muxes that are worth a branch, with the work that only one arm needs. */
  readonly lazy: ReadonlyMap<Node, Arms>;
}

/** Below this many operations, doing both arms costs less than a branch. */
const BRANCH_WORTH = 4;

function innermostCommon(a: Scope, b: Scope): Scope {
  if (a === b) return a;
  return a.depth > b.depth ? innermostCommon(a.parent as Scope, b) : innermostCommon(a, b.parent as Scope);
}

/**
 * Places each node once, in the innermost scope that holds all its uses. Registers with one enable share a
 * branch on it, so their logic runs only when it is high. `needed` are the nodes that every pass reads;
 * `varies` tells the slots and memories that the loop changes.
 */
export function schedule(
  updates: readonly Update[],
  needed: readonly Node[],
  varies: (source: Node) => boolean,
): Schedule {
  const roots = [...updates.map(({ value }) => value), ...needed];
  const cone = coneOf(roots);
  const uses = new Map<Node, number>();
  for (const node of [...roots, ...cone.flatMap(({ args }) => args)]) uses.set(node, (uses.get(node) ?? 0) + 1);

  const varying = new Set<Node>();
  /** The operations that would not be needed without this node's one use. */
  const ownCost = new Map<Node, number>();
  const costOf = (nodes: readonly Node[]): number => nodes.reduce((sum, node) => sum + (ownCost.get(node) ?? 0), 0);
  for (const node of cone) {
    const isSource = node.op === 'slot' || node.op === 'load';
    if ((isSource && varies(node)) || node.args.some((arg) => varying.has(arg))) varying.add(node);
    if (node.args.length > 0 && uses.get(node) === 1)
      ownCost.set(node, 1 + costOf(node.args.filter((arg) => varying.has(arg) === varying.has(node))));
  }
  const armCost = (mux: Node): number =>
    costOf(mux.args.slice(1).filter((arm) => varying.has(arm) === varying.has(mux)));

  const before = new Scope();
  const body = new Scope(before);
  const homes = new Map<Node, Scope>();
  const use = (node: Node, scope: Scope): void => {
    const wanted = !varying.has(node) && innermostCommon(scope, body) === body ? before : scope;
    homes.set(node, innermostCommon(homes.get(node) ?? wanted, wanted));
  };

  const distribute = (pending: readonly Update[], scope: Scope): void => {
    const byCondition = new Map<Node | undefined, Update[]>();
    for (const update of pending.filter(({ value, initial }) => value !== initial)) {
      const { value } = update;
      const condition = value.op === 'mux' && uses.get(value) === 1 && varying.has(value) ? value.args[0] : undefined;
      byCondition.set(condition, [...(byCondition.get(condition) ?? []), update]);
    }
    for (const [condition, group] of byCondition) {
      if (condition && group.reduce((sum, { value }) => sum + 1 + armCost(value), 0) >= BRANCH_WORTH) {
        const arms: Arms = [new Scope(scope), new Scope(scope)];
        scope.branches.set(condition, arms);
        use(condition, scope);
        for (const side of [0, 1])
          distribute(
            group.map((update) => ({ ...update, value: update.value.args[side + 1] })),
            arms[side],
          );
      } else {
        scope.updates.push(...group);
        for (const { value } of group) use(value, scope);
      }
    }
  };
  distribute(updates, body);
  for (const node of needed) use(node, body);

  const lazy = new Map<Node, Arms>();
  for (const node of cone.toReversed()) {
    const home = homes.get(node);
    if (!home || node.args.length === 0) continue;
    const arms: Arms | undefined =
      node.op === 'mux' && armCost(node) >= BRANCH_WORTH ? [new Scope(home), new Scope(home)] : undefined;
    if (arms) lazy.set(node, arms);
    for (const [index, arg] of node.args.entries()) use(arg, arms?.[index - 1] ?? home);
  }
  for (const node of cone) if (node.args.length > 0) homes.get(node)?.nodes.push(node);
  return { before, body, lazy };
}
