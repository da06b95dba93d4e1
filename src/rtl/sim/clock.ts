// The simulator steps every register at once, and has no value for the clock. That is right only for some circuits.
import type { FlatCircuit } from '../flatten.ts';
import { fail } from '../language/origin.ts';
import type { Block, Clock, Memory, Module, Net, Origin } from '../netlist.ts';
import { expressionsIn, netsReadBy, placementsIn, statementsIn } from '../walk.ts';
import { Interpreter } from './interpreter.ts';

const LIMIT = 'The simulator has one clock, which must come unchanged from an input.';

type Source = Net | Memory;

/**
 * The paths of the signals that carry the clock: none if it is the implicit one. Throws if the circuit has a
 * derived, gated or second clock, or reads its clock as data.
 */
export function findClockPaths(top: Module, circuit: FlatCircuit): Set<string> {
  const clocked = placementsIn(top).filter(({ module }) => module.processes.some(({ kind }) => kind === 'clocked'));
  const named = clocked.flatMap(({ clock }) => clock ?? []);
  if (named.length === 0) return new Set();

  const sources = sourcesOfWires(circuit);
  const sourcesOf = (net: Net): Source[] => [...(sources.get(net) ?? [net])];
  const interpreter = new Interpreter(circuit);
  /** What a net is while the input is low and while it is high, if nothing else has a say. */
  const levelsOf = (net: Net, input: Net): string | undefined => {
    if (sourcesOf(net).some((source) => source !== input)) return undefined;
    const levels = [0, 1].map((level) => {
      interpreter.state[interpreter.layout.slotOf(input)] = level;
      return interpreter.valueOf({ op: 'net', width: net.width, net });
    });
    return levels.join();
  };
  const isCopy = (net: Net, input: Net): boolean => net.width === 1 && levelsOf(net, input) === '0,1';

  const inputOf = ({ net: { name }, origin }: Clock): Net => {
    const net = circuit.nets.find((candidate) => candidate.name === name) as Net;
    const input = circuit.inputs.find((candidate) => candidate.width === 1 && isCopy(net, candidate));
    if (input) return input;
    const names = sourcesOf(net).map((source) => source.name);
    const cause = names.length > 0 ? `is made from ${names.join(', ')}` : 'never changes';
    return fail(`cannot simulate the clock ${name}, which ${cause}. ${LIMIT} Use an enable.`, origin);
  };
  const [input, ...others] = named.map(inputOf);
  const refuseSecond = ({ net, origin }: Clock, first: string): never =>
    fail(`cannot simulate the clock ${net.name} beside the clock ${first}. ${LIMIT} Use an enable.`, origin);
  if (named.length < clocked.length) refuseSecond(named[0], 'clk');
  const second = others.findIndex((other) => other !== input);
  if (second >= 0) refuseSecond(named[second + 1], input.name);

  const copies = new Set(circuit.nets.filter((net) => isCopy(net, input)));
  const refuseData = (name: string, origin: Origin): never =>
    fail(`cannot simulate ${name}, which reads the clock ${input.name} as data`, origin);
  for (const [wire, block] of circuit.wires) {
    if (!copies.has(wire) && readsAny(block, copies)) refuseData(wire.name, targetIn(block)?.origin ?? wire.origin);
  }
  // The last to read it is the innermost.
  const readers = statementsIn(circuit.clocked).filter((statement) => readsAny([statement], copies));
  const target = readers.map((statement) => targetIn([statement])).findLast(Boolean);
  if (target) refuseData(target.name, target.origin);
  return new Set([...copies].map(({ name }) => name));
}

/** The inputs, registers and memories that each wire is worked out from. */
function sourcesOfWires({ wires }: FlatCircuit): Map<Net, Set<Source>> {
  const sources = new Map<Net, Set<Source>>();
  for (const [wire, block] of wires) {
    const read = expressionsIn(block).flatMap((expr): Source[] => {
      if (expr.op === 'read') return [expr.memory];
      return 'net' in expr ? [...(sources.get(expr.net) ?? [expr.net])] : [];
    });
    sources.set(wire, new Set(read));
  }
  return sources;
}

function readsAny(block: Block, nets: ReadonlySet<Net>): boolean {
  return [...netsReadBy(block)].some((net) => nets.has(net));
}

/** The first thing that a block sets, and where. */
function targetIn(block: Block): { name: string; origin: Origin } | undefined {
  const first = statementsIn(block).find((statement) => 'origin' in statement);
  return first && { name: (first.kind === 'set' ? first.net : first.memory).name, origin: first.origin };
}
