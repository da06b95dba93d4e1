// Keeps one node of each kind, in a hash table that is quick to copy.
import type { Node } from './node.ts';

const MULTIPLIER = 0x9e37_79b1 | 0;
const FIRST_PLACES = 1 << 10;

export function areSame(a: readonly Node[], b: readonly Node[]): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return a.length === b.length;
}

export class NodeTable {
  /** By id. */
  readonly all: Node[];
  /** Each has an id plus 1, or 0. A node whose place is taken has the next free one. */
  private places: Int32Array;

  constructor(base?: NodeTable) {
    this.all = base?.all.slice() ?? [];
    this.places = base?.places.slice() ?? new Int32Array(FIRST_PLACES);
  }

  intern(op: Node['op'], args: readonly Node[], value: number, mask: number): Node {
    const { all, places } = this;
    const place = this.placeOf(op, args, value);
    if (places[place] !== 0) return all[places[place] - 1];
    const node = { id: all.length, op, args, value, mask };
    places[place] = all.push(node);
    if (2 * all.length > places.length) this.grow();
    return node;
  }

  private placeOf(op: Node['op'], args: readonly Node[], value: number): number {
    const { all, places } = this;
    let hash = Math.imul(value ^ (op.charCodeAt(0) << 8) ^ (op.charCodeAt(op.length - 1) << 16), MULTIPLIER);
    for (let at = 0; at < args.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ args[at].id, MULTIPLIER);
    for (let place = hash >>> (Math.clz32(places.length) + 1); ; place = (place + 1) & (places.length - 1)) {
      if (places[place] === 0) return place;
      const known = all[places[place] - 1];
      if (known.op === op && known.value === value && areSame(known.args, args)) return place;
    }
  }

  private grow(): void {
    this.places = new Int32Array(4 * this.places.length);
    for (const { op, args, value, id } of this.all) this.places[this.placeOf(op, args, value)] = id + 1;
  }
}
