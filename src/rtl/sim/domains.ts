// Beside a clock of 100 MHz, one of 25.175 MHz rises at other places on every line. While neither reads what the other
// keeps changing, each has a pass of its own, which is one of its own cycles.
import { type Circuit, type Oscillator, riseAndFall } from '../circuit/circuit.ts';
import { slotsReadBy } from '../circuit/node.ts';
import { type Assumptions, keyOfFiring, NO_CYCLE } from './assumptions.ts';
import { type Pass, passOf, type Request, rootsOf } from './pass.ts';
import { firingOf, partsOfFiring } from './stepper.ts';

export interface Domain {
  readonly pass: Pass;
  /** None stands for the clock of the run. */
  readonly oscillator?: Oscillator;
}

/** Unless there is only one, none of them moves the oscillators on. */
export function domainsOf(circuit: Circuit, assumptions: Assumptions, request: Request): Domain[] {
  return apart(circuit, assumptions, request) ?? [{ pass: passOf(circuit, assumptions, request) }];
}

function apart(circuit: Circuit, assumptions: Assumptions, request: Request): Domain[] | undefined {
  const { graph, clock, oscillators, phase } = circuit;
  if (!phase || assumptions.cycle.masks.has(phase.value) || oscillators.some(({ fallMatters }) => fallMatters))
    return undefined;
  const clocks = [clock, phase, ...oscillators.map(({ level }) => level)].map(({ value }) => value);
  const shown = slotsReadBy([...request.watched.flat(), request.stop ?? graph.zero]);
  if (clocks.some((slot) => shown.has(slot))) return undefined;

  const domains = [undefined, ...oscillators].map((oscillator): Domain => {
    const level = oscillator?.level ?? clock;
    const alone = { ...circuit, clock: level, oscillators: [], instants: riseAndFall(graph, level) };
    const cycle = oscillator ? NO_CYCLE : assumptions.cycle;
    return { oscillator, pass: passOf(alone, { ...translated(assumptions, circuit, alone), cycle }, request) };
  });
  const changed = domains.map(({ pass: { registers, counters }, oscillator }) => [
    ...[...registers.keys(), ...counters.map(({ slot }) => slot)].map(({ value }) => value),
    ...(oscillator ? [] : assumptions.cycle.masks.keys()),
  ]);
  const shared = domains.flatMap(({ pass }, own) => {
    const read = slotsReadBy([...pass.registers.keys(), ...rootsOf(pass), pass.limit]);
    return [...clocks, ...changed.filter((_, other) => other !== own).flat()].filter((slot) => read.has(slot));
  });
  if (domains.some(({ pass }) => pass.writes.length > 0)) return undefined;
  if (shared.length === 0) return domains;
  // A counter that has yet to move is better left asleep than have it tie two domains together.
  const { counters = new Map<number, number>(), awake } = assumptions;
  if (!shared.every((slot) => counters.has(slot) && !awake?.has(slot))) return undefined;
  const fewer = new Map([...counters].filter(([slot]) => !shared.includes(slot)));
  return apart(circuit, { ...assumptions, counters: fewer }, request);
}

/** A firing is known by its instant, and the two circuits have different ones. */
function translated(assumptions: Assumptions, from: Circuit, to: Circuit): Assumptions {
  const firings = new Set<number>();
  const awake = new Set([...(assumptions.awake ?? [])].filter((key) => key >= 0));
  for (const firing of assumptions.firings) {
    const { round, trigger } = partsOfFiring(from, firing);
    for (const instant of to.instants.keys()) {
      firings.add(firingOf(to, instant, round, trigger));
      if (assumptions.awake?.has(keyOfFiring(firing))) awake.add(keyOfFiring(firingOf(to, instant, round, trigger)));
    }
  }
  return { ...assumptions, firings, awake };
}
