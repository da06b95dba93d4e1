import type { Graph, Node } from './graph.ts';
import type { Pass } from './pass.ts';
import { quietPass } from './quiet.ts';

/** Makes up to this many passes, at least one, and returns how many are left. */
export type Loop = (passes: number) => number;

/** A register stays awake if it changes more than once in this many passes: waking costs about as much. */
const BREAK_EVEN = 400;
/** The passes that are run in full after waking while it learns. Prime, so that few counters are back where they were. */
const LESSON = 13;
const MAX_BURST = 1024;

/**
 * Runs passes through the quiet loop where it can, and the full one where it must. It learns which registers are
 * busy from which ones keep waking it. That choice affects only speed: both loops give the same result.
 */
export class Sleeper {
  /** The passes that the quiet loop has made. */
  passesAsleep = 0;
  private readonly busy = new Set<Node>();
  private readonly slots: readonly Node[];
  private quiet: Loop;
  /** How long to stay in the full loop; it grows while the quiet one gets nowhere. */
  private burst = 1;
  private window = { passes: 0, cost: 0 };
  /** How often each register changed on waking. Defined during a window of learning. */
  private blame: Map<Node, number> | undefined = new Map();
  private windowsToWait = 0;
  private patience = 1;

  constructor(
    private readonly graph: Graph,
    private readonly pass: Pass,
    private readonly full: Loop,
    private readonly compile: (pass: Pass) => Loop,
    private readonly words: Uint32Array,
    private readonly windowPasses: number,
  ) {
    this.slots = [...pass.registers.keys()];
    this.quiet = compile(quietPass(graph, pass, this.busy));
  }

  readonly run: Loop = (passes) => {
    let left = passes;
    while (left > 0) {
      const slept = left - this.quiet(left);
      this.passesAsleep += slept;
      left -= slept;
      this.burst = slept > 0 ? 1 : Math.min(MAX_BURST, 2 * this.burst);
      const wanted = Math.min(left, this.blame ? LESSON : this.burst);
      const awake = this.runAwake(wanted);
      left -= awake;
      this.account(slept + awake, awake);
      if (awake < wanted) break;
    }
    return left;
  };

  /** Returns how many of the passes it made. */
  private runAwake(passes: number): number {
    if (passes === 0) return 0;
    return this.blame ? this.learn(passes, this.blame) : passes - this.full(passes);
  }

  private learn(passes: number, blame: Map<Node, number>): number {
    const before = this.slots.map(({ value }) => this.words[value]);
    const changed = (slot: Node, index: number): boolean => this.words[slot.value] !== before[index];
    if (this.full(1) > 0) return 0;
    const atOnce = this.slots.map(changed);
    const left = passes > 1 ? this.full(passes - 1) : 0;
    for (const [index, slot] of this.slots.entries()) {
      if (atOnce[index] || changed(slot, index)) blame.set(slot, (blame.get(slot) ?? 0) + 1);
    }
    return passes - left;
  }

  private account(passes: number, awake: number): void {
    const { window } = this;
    window.passes += passes;
    window.cost += awake;
    if (window.passes < this.windowPasses) return;

    if (this.blame) this.promote(this.blame, Math.max(2, window.passes / BREAK_EVEN));
    const isRestless = !this.blame && window.cost > window.passes / (BREAK_EVEN / 4) && this.windowsToWait-- <= 0;
    this.blame = isRestless ? new Map() : undefined;
    this.window = { passes: 0, cost: 0 };
  }

  private promote(blame: ReadonlyMap<Node, number>, threshold: number): void {
    const restless = [...blame].filter(([slot, count]) => count >= threshold && !this.busy.has(slot));
    for (const [slot] of restless) this.busy.add(slot);
    if (restless.length > 0) this.quiet = this.compile(quietPass(this.graph, this.pass, this.busy));
    // A lesson that taught nothing is repeated less and less often.
    this.patience = restless.length > 0 ? 1 : Math.min(64, 2 * this.patience);
    this.windowsToWait = this.patience - 1;
  }
}
