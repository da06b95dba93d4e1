// What a compiled loop takes for granted.

/** Bits of registers that go round a short cycle, as a clock divider's do. */
export interface Cycle {
  readonly period: number;
  /** Those bits, by the register's slot. They are its lowest, or all. */
  readonly masks: ReadonlyMap<number, number>;
  /** A state at the cycle's start. */
  readonly example: Uint32Array;
}

export const NO_CYCLE: Cycle = { period: 1, masks: new Map(), example: new Uint32Array(0) };

/** A register's slot, a memory's first slot, or else a firing, by `keyOfFiring`. */
export type Key = number;
export const keyOfFiring = (firing: number): Key => -1 - firing;

export interface Assumptions {
  readonly cycle: Cycle;
  /** No others happen. */
  readonly firings: ReadonlySet<number>;
  /** Nothing else changes, or fires unless it does so always. None stands for everything. */
  readonly awake?: ReadonlySet<Key>;
  /** By slot: registers that only stand, or count by 1 or by -1, whether or not they are awake. */
  readonly counters?: ReadonlyMap<number, number>;
}
