// What the lab's panels show, read from the rig.
import type { Timing } from '../../devices/vga-timing.ts';
import type { StateName } from '../circuit/control.ts';
import { BUTTON_NAMES, type ButtonName } from '../rig/buttons.ts';
import { readGame } from '../rig/registers.ts';
import type { Rig, Transition } from '../rig/rig.ts';
import type { Position } from '../rules/classic.ts';
import { DEFAULT_PARAMETERS } from './settings.ts';

const SHOWN_TRANSITIONS = 30;
const REGISTERS = [
  'n',
  'm',
  'BLOCK',
  'NEW_BLOCK',
  'RAN',
  'phase',
  'row_at',
  'full',
  'REMOVE_2_C',
  'REMOVE_FINISH',
] as const;

export type Registers = Readonly<Record<(typeof REGISTERS)[number], number>>;

export interface Readings {
  readonly board: {
    readonly led: number;
    readonly reset: boolean;
    /** Switches 1 and 0, as a number. */
    readonly speed: number;
    readonly pushed: readonly ButtonName[];
    readonly bounces: boolean;
  };
  readonly parameters: Readonly<Record<string, number>>;
  readonly state: StateName;
  readonly transitions: readonly Transition[];
  readonly game: Position;
  readonly registers: Registers;
  readonly monitor: { readonly isLocked: boolean; readonly timing: Timing };
  readonly beam: { readonly x: number; readonly y: number } | undefined;
}

export function readRig(rig: Rig): Readings {
  const { simulator, monitor } = rig;
  const read = <Name extends string>(names: readonly Name[], prefix = ''): Record<Name, number> =>
    Object.fromEntries(names.map((name) => [name, simulator.get(prefix + name)])) as Record<Name, number>;
  return {
    board: {
      led: simulator.get('led'),
      reset: simulator.get('rst') === 1,
      speed: simulator.get('speed'),
      pushed: BUTTON_NAMES.filter((button) => rig.tape.isPushed(button, rig.clocks)),
      bounces: rig.bounceClocks > 0,
    },
    parameters: read(Object.keys(DEFAULT_PARAMETERS)),
    state: rig.summary().state,
    transitions: rig.transitions.slice(-SHOWN_TRANSITIONS),
    game: readGame(simulator),
    registers: read(REGISTERS, 'core.datapath.'),
    monitor: { isLocked: monitor.isLocked, timing: monitor.timing },
    beam: monitor.beam,
  };
}
