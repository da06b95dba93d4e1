// What a circuit means, one instant at a time. The compiled loops do what it does, and leave to it whatever is rare.
//
// As in Verilog, an instant goes in rounds. Latches follow their inputs; then every trigger that has risen works out
// its values, and only then are those stored. That may raise other triggers, which act in the next round.
import type { Circuit, Setting, Trigger } from '../circuit/circuit.ts';
import { slotsReadBy } from '../circuit/node.ts';
import { CircuitError } from '../netlist.ts';
import { Evaluator, type Words } from './evaluator.ts';

/** Besides one for each trigger or latch, which a chain of them may need. */
const SPARE_ROUNDS = 64;

/** Latches or clocks that keep changing one another, so that time cannot go on. */
export class UnsettledError extends CircuitError {
  constructor(
    readonly signal: string,
    /** As `file:line`. */
    readonly origin: string,
  ) {
    super(`${origin}: ${signal} keeps changing within one instant, so the circuit never settles`);
  }
}

/** A number for one trigger's acting in one round of one instant. */
export function firingOf({ instants, triggers }: Circuit, instant: number, round: number, trigger: number): number {
  return (round * instants.length + instant) * triggers.length + trigger;
}

export function partsOfFiring({ instants, triggers }: Circuit, firing: number): { round: number; trigger: number } {
  return { round: Math.floor(firing / triggers.length / instants.length), trigger: firing % triggers.length };
}

export class Stepper {
  /** Those that have happened in its clocks. */
  readonly firings = new Set<number>();
  readonly evaluator: Evaluator;
  /** The words of memories that it has changed. */
  written = 0;
  private readonly levels: Uint8Array;
  /** For each store that is due: its slot, its value, and the bits that it sets. */
  private readonly stores: number[] = [];
  private lastChanged = 0;

  constructor(
    private readonly circuit: Circuit,
    private readonly state: Words,
  ) {
    this.evaluator = new Evaluator(state);
    this.levels = new Uint8Array(circuit.triggers.length);
  }

  powerOn(): void {
    this.evaluator.forget();
    this.followLatches();
    this.readLevels();
    for (const [index, { isAsynchronous }] of this.circuit.triggers.entries())
      if (isAsynchronous) this.levels[index] = 0;
    this.settle();
  }

  /** Changes the state from outside, between two clocks. */
  disturb(change: (words: Uint32Array) => void): void {
    this.readLevels();
    change(this.state.words);
    this.evaluator.forget();
    this.settle();
  }

  step(): void {
    this.readLevels();
    for (const [instant, settings] of this.circuit.instants.entries()) {
      this.plan(settings);
      this.store();
      this.settle(instant);
    }
  }

  private readLevels(): void {
    const { evaluator, levels, circuit } = this;
    evaluator.forget();
    for (let index = 0; index < levels.length; index++) levels[index] = evaluator.valueOf(circuit.triggers[index].edge);
  }

  private settle(instant?: number): void {
    const { evaluator, levels, circuit } = this;
    for (let round = 0; round < levels.length + SPARE_ROUNDS; round++) {
      this.followLatches();
      for (let index = 0; index < levels.length; index++) {
        const level = evaluator.valueOf(circuit.triggers[index].edge);
        const hasRisen = level > levels[index];
        levels[index] = level;
        if (!hasRisen) continue;
        this.fire(circuit.triggers[index]);
        if (instant !== undefined) this.firings.add(firingOf(circuit, instant, round, index));
      }
      if (!this.store()) return;
    }
    this.refuse();
  }

  private followLatches(): void {
    const { evaluator, state } = this;
    const { latches } = this.circuit;
    for (let round = 0; round < latches.length + SPARE_ROUNDS; round++) {
      let isSettled = true;
      for (const { slot, enable, value } of latches) {
        if (!evaluator.valueOf(enable) || evaluator.valueOf(value) === state.words[slot.value]) continue;
        state.words[slot.value] = evaluator.valueOf(value);
        evaluator.forget();
        this.lastChanged = slot.value;
        isSettled = false;
      }
      if (isSettled) return;
    }
    this.refuse();
  }

  private fire({ flops, writes }: Trigger): void {
    const { evaluator } = this;
    this.plan(flops);
    for (const { firstSlot, enable, address, value, bits } of writes) {
      if (!evaluator.valueOf(enable)) continue;
      const slot = firstSlot + evaluator.valueOf(address);
      if ((this.state.words[slot] ^ evaluator.valueOf(value)) & evaluator.valueOf(bits)) this.written++;
      this.stores.push(slot, evaluator.valueOf(value), evaluator.valueOf(bits));
    }
  }

  private plan(settings: readonly Setting[]): void {
    for (const { slot, value } of settings) this.stores.push(slot.value, this.evaluator.valueOf(value), -1);
  }

  /** Returns whether anything changed. */
  private store(): boolean {
    const { stores } = this;
    const { words } = this.state;
    let hasChanged = false;
    for (let at = 0; at < stores.length; at += 3) {
      const flipped = (words[stores[at]] ^ stores[at + 1]) & stores[at + 2];
      if (flipped === 0) continue;
      words[stores[at]] ^= flipped;
      this.lastChanged = stores[at];
      hasChanged = true;
    }
    stores.length = 0;
    if (hasChanged) this.evaluator.forget();
    return hasChanged;
  }

  private refuse(): never {
    const { signals, name } = this.circuit;
    const holders = [...signals.values()].filter(({ store, path, source }) => store && path === source);
    const signal = holders.find((holder) => slotsReadBy([holder.node()]).has(this.lastChanged));
    throw new UnsettledError(signal?.path ?? name, signal?.origin() ?? name);
  }
}
