import type { Value } from '../../rtl/index.ts';
import type { Condition } from '../../rtl/sim/simulator.ts';
import type { Timeline } from './timeline.ts';
import type { Trigger } from './triggers.ts';

function hasFired({ when }: Trigger, before: number, after: number): boolean {
  return before !== after && (when === 'changes' || (when === 'rises' ? before === 0 : after === when));
}

/** A trigger that holds already has to stop holding first, so that is worth stopping for too. */
function nextEvent({ when }: Trigger, signal: Value, present: number): Value {
  const value = when === 'changes' ? present : when === 'rises' ? 0 : when;
  return present === value ? signal.ne(value) : signal.eq(value);
}

function anyEvent(triggers: readonly Trigger[], present: readonly number[]): Condition {
  return (_, read) => {
    const [first, ...rest] = triggers.map((trigger, index) => nextEvent(trigger, read(trigger.path), present[index]));
    return first.or(...rest);
  };
}

/** Does something to a timeline, and returns the triggers that it fired. */
export function firedBy(timeline: Timeline, triggers: readonly Trigger[], act: (before: number[]) => void): Trigger[] {
  const before = triggers.map(({ path }) => timeline.get(path));
  act(before);
  return triggers.filter((trigger, index) => hasFired(trigger, before[index], timeline.get(trigger.path)));
}

/** Runs for that many clocks, or to the very clock on which some triggers fire, and returns those. */
export function runWatching(timeline: Timeline, triggers: readonly Trigger[], clocks: number): Trigger[] {
  if (triggers.length === 0) {
    timeline.advance(clocks);
    return [];
  }
  for (const end = timeline.now + clocks; timeline.now < end; ) {
    const fired = firedBy(timeline, triggers, (before) =>
      timeline.advance(end - timeline.now, anyEvent(triggers, before)),
    );
    if (fired.length > 0) return fired;
  }
  return [];
}
