import { isConstant, type Node } from '../circuit/node.ts';
import type { Places } from './node-writer.ts';
import type { Pass } from './pass.ts';
import type { Schedule } from './schedule.ts';
import { IN_LOOP, type Pace } from './scope.ts';
import type { Channel, Workspace } from './workspace.ts';

/** All that a loop's passes read and write, as slots. A memory is stood for by those that count its changes. */
export interface Footprint {
  /** What they only read: that which stands from one `prepare` to the next, and the rest. */
  readonly steady: readonly number[];
  readonly stirring: readonly number[];
  /** The registers, and the words of each channel's latest record. */
  readonly written: readonly number[];
  readonly channels: readonly Channel[];
  /** The operations in the loop. */
  readonly size: number;
}

export function footprintOf(pass: Pass, plan: Schedule, places: Places, workspace: Workspace): Footprint {
  const slotsOf = (node: Node): number[] => {
    const first = places.slotOf(node) ?? node.value;
    return node.op === 'table' ? node.args.flatMap((word, at) => (isConstant(word) ? [] : [first + at])) : [first];
  };
  const inputsAt = (pace: Pace): number[] =>
    [...plan.inputs].filter((node) => plan.paceOf(node) === pace).flatMap(slotsOf);
  const inLoop = plan.operations.filter((node) => plan.paceOf(node) === IN_LOOP);
  const tallies = inLoop
    .filter(({ op, value }) => op === 'load' && value < pass.stateSize)
    .map(({ value }) => workspace.tallyOf(value));
  const versions = new Set(tallies.flatMap((tally) => [tally, tally + 1, workspace.edits]));
  const channels = workspace.channels.filter((_, index) => pass.samples[index].length > 0);
  const latest = channels.flatMap(({ latest: first, width }) => Array.from({ length: width }, (_, at) => first + at));
  return {
    steady: inputsAt(0),
    stirring: [...inputsAt(1), ...versions],
    written: [...[...pass.registers.keys()].map(({ value }) => value), ...latest],
    channels,
    size: inLoop.length,
  };
}
