// The tree of branches in which a `Schedule` places nodes.
import type { Node } from '../circuit/node.ts';

/** How often something may change: only while the loop is not in use, between its calls, or in each pass. */
export type Pace = 0 | 1 | 2;
export const IN_LOOP = 2;

export type Arms = readonly [whenTrue: Scope, whenFalse: Scope];

/** A value for a register that lives in memory. */
export interface Store {
  readonly slot: Node;
  readonly value: Node;
}

/** Code that runs under some conditions. It may be entered several times in a pass, for a few of its nodes each time. */
export class Scope {
  /** By id. */
  readonly nodes: Node[] = [];
  readonly stores: Store[] = [];
  readonly branches = new Map<Node, Arms>();
  readonly depth: number;
  /** It only leaves the loop. */
  exits = false;
  /** It, or a scope in it, stores or exits. */
  hasEffect = false;
  /** The operations in it, and in the scopes in it. */
  weight = 0;
  /** It is not worth a branch, so its nodes are its parent's. */
  isFlat = false;
  /** The choices, and the guarded nodes, that enter it. */
  entries = 0;
  /** Two of its choices are on one condition. */
  hasTwins = false;

  constructor(
    readonly pace: Pace,
    readonly parent?: Scope,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }
}

/** Below this many operations, doing both arms costs less than a branch. */
export const BRANCH_WORTH = 4;

export function isWithin(inner: Scope | undefined, outer: Scope): boolean {
  let scope = inner;
  while (scope && scope.depth > outer.depth) scope = scope.parent;
  return scope === outer;
}

export function innermostCommon(one: Scope, other: Scope): Scope {
  let a = one;
  let b = other;
  while (a !== b) {
    if (a.depth > b.depth) a = a.parent as Scope;
    else b = b.parent as Scope;
  }
  return a;
}

export function weigh(scope: Scope): void {
  scope.hasEffect = scope.exits || scope.stores.length > 0;
  for (const arms of scope.branches.values()) {
    for (const arm of arms) weigh(arm);
    const weight = arms[0].weight + arms[1].weight;
    const hasEffect = arms[0].hasEffect || arms[1].hasEffect;
    for (const arm of arms) arm.isFlat = weight < BRANCH_WORTH && !hasEffect;
    scope.weight += weight;
    scope.hasEffect ||= hasEffect;
  }
}

/** What the stores and exits of a scope, and of those inside it, read. */
export function neededForEffects({ stores, branches }: Scope, needed: Node[] = []): Node[] {
  for (const { value } of stores) needed.push(value);
  branches.forEach((arms, condition) => {
    if (!arms[0].hasEffect && !arms[1].hasEffect) return;
    needed.push(condition);
    for (const arm of arms) neededForEffects(arm, needed);
  });
  return needed;
}
