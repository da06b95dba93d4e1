import { expect, it } from 'vitest';
import { structureOf } from '../../rtl/diagram/blocks.ts';
import { stateMachineOf } from '../../rtl/diagram/state-machine.ts';
import { control } from './control.ts';
import { coreWith } from './core.ts';
import { COMMANDS, STATUS } from './signals.ts';

it("the control unit's netlist has exactly the transitions of the table", () => {
  const machine = stateMachineOf(control, 'state');
  expect(machine).toMatchObject({ initial: 'S_idle', recovery: 'S_idle', enables: ['tick'], resets: ['rst'] });
  expect(machine.transitions.map(({ from, to, condition }) => [from, to, condition.join(' ')])).toEqual([
    ['S_idle', 'S_new', 'new_game'],
    ['S_new', 'S_hold', ''],
    ['S_hold', 'S_down', 'due || take[1]'],
    ['S_hold', 'S_move', '!(due || take[1]) && take != 0'],
    ['S_move', 'S_shift', 'SCAN_FINISH && MOVE_ABLE'],
    ['S_move', 'S_hold', 'SCAN_FINISH && !MOVE_ABLE'],
    ['S_shift', 'S_hold', 'SHIFT_FINISH'],
    ['S_down', 'S_shift', 'SCAN_FINISH && DOWN_ABLE'],
    ['S_down', 'S_remove_1', 'SCAN_FINISH && !DOWN_ABLE'],
    ['S_remove_1', 'S_remove_2', 'SCAN_FINISH'],
    ['S_remove_2', 'S_isdie', 'REMOVE_2_FINISH'],
    ['S_isdie', 'S_stop', 'SCAN_FINISH && DIE_TRUE'],
    ['S_isdie', 'S_new', 'SCAN_FINISH && !DIE_TRUE'],
    ['S_stop', 'S_idle', 'STOP_FINISH'],
  ]);
});

it('the control unit and the datapath speak only through commands and status', () => {
  const { connections } = structureOf(coreWith(4));
  const between = (source, target) =>
    connections
      .filter(({ from, to }) => from.name === source && to.some(({ name }) => name === target))
      .map(({ name }) => name);
  expect(between('control', 'datapath')).toEqual(Object.keys(COMMANDS));
  expect(between('datapath', 'control')).toEqual(Object.keys(STATUS));
});
