import { asInputs, defineModule, input, literal, output, outputRegister, states } from '../../rtl/index.ts';
import { FALL_SECONDS } from '../rules/constants.ts';
import { COMMANDS, FALL_TICKS, MOVE_BIT, SPEED, STATUS, TICK_AND_RESET } from './signals.ts';

export const STATE = states({
  S_idle: 'waits for start',
  S_new: 'spawns a piece',
  S_hold: 'runs the fall timer',
  S_move: 'asks whether the move fits',
  S_shift: 'applies the move or the fall',
  S_down: 'asks whether one row down fits',
  S_remove_1: 'writes the piece into R',
  S_remove_2: 'clears full rows',
  S_isdie: 'tests row 3',
  S_stop: 'wipes the board',
});

export type StateName = (typeof STATE.labels)[number]['name'];

export const codeOf = (state: StateName): number => STATE.labels.findIndex(({ name }) => name === state);

export const control = defineModule(
  'control',
  'The control unit: ten states and the fall timer. It gives commands and reads status, and never sees the board.',
  {
    FALL_TICKS,
    ...TICK_AND_RESET,
    speed: SPEED,
    start: input(1, 'start is waiting'),
    pending: input(4, 'moves that are waiting, in the order of opcode'),
    take: output(4, 'the move that is taken on this tick'),
    ...asInputs(STATUS),
    ...COMMANDS,
    state: outputRegister(STATE, 'the state code', 'S_idle'),
  },
  (m, io) => {
    const { tick, rst, state, pending, take, opcode, auto_down, SCAN_FINISH } = io;
    const BEAT_TICKS = m.constant('BEAT_TICKS', io.FALL_TICKS.slice(22, 1), 'a beat is the shortest fall period');
    const timer = m.register('timer', BEAT_TICKS.width, 'ticks into this beat');
    const beats = m.register('beats', 4, 'beats since the last fall');
    const period = m.wire('period', 4, 'beats between falls');
    const due = m.wire('due', beats.ge(period), 'it is time to fall');

    io.idle.set(state.is('S_idle'));
    io.new_game.set(io.idle.and(io.start, io.READY));
    io.gen_random.set(state.is('S_new'));
    io.hold.set(state.isNot('S_hold'));
    io.move.set(state.is('S_move'));
    io.shift.set(state.is('S_shift'));
    io.move_down.set(state.is('S_down'));
    io.remove_1.set(state.is('S_remove_1'));
    io.remove_2.set(state.is('S_remove_2'));
    io.isdie.set(state.is('S_isdie'));
    io.stop.set(state.is('S_stop'));

    m.combinational('The switches choose the fall period.', () => {
      const arms = FALL_SECONDS.map((seconds, speed) => [speed, () => period.set((2 * seconds) / FALL_SECONDS[0])]);
      m.switch(io.speed, Object.fromEntries(arms));
    });

    m.combinational('One press at a time: down, rotate, left, right. The timer goes first, and the rest wait.', () => {
      const only = (bit: number) => (): void => take.set(literal(1 << bit, 4, 2));
      m.if(io.hold.or(due), () => take.set(0))
        .elseIf(pending.bit(MOVE_BIT.down), only(MOVE_BIT.down))
        .elseIf(pending.bit(MOVE_BIT.rotate), only(MOVE_BIT.rotate))
        .elseIf(pending.bit(MOVE_BIT.left), only(MOVE_BIT.left))
        .elseIf(pending.bit(MOVE_BIT.right), only(MOVE_BIT.right))
        .else(() => take.set(0));
    });

    const reset = rst.or(io.move_down);
    m.clocked('The fall timer runs in S_hold, and restarts in S_down.', { enable: tick, reset }, () => {
      m.if(io.hold.not(), () => {
        m.if(timer.eq(BEAT_TICKS.minus(1)), () => {
          timer.set(0);
          beats.set(beats.plus(1));
        }).else(() => timer.set(timer.plus(1)));
      });
    });

    m.clocked('The state machine.', { enable: tick, reset: rst }, () => {
      m.switch(state, {
        S_idle: () => m.if(io.new_game, () => state.set('S_new')),
        S_new: () => state.set('S_hold'),
        S_hold: () => {
          opcode.set(take);
          auto_down.set(due);
          const falls = due.or(take.bit(MOVE_BIT.down));
          m.if(falls, () => state.set('S_down')).elseIf(take.any(), () => state.set('S_move'));
        },
        S_move: () =>
          m.if(SCAN_FINISH, () => m.if(io.MOVE_ABLE, () => state.set('S_shift')).else(() => state.set('S_hold'))),
        S_shift: () => m.if(io.SHIFT_FINISH, () => state.set('S_hold')),
        S_down: () =>
          m.if(SCAN_FINISH, () => {
            m.if(io.DOWN_ABLE, () => state.set('S_shift')).else(() => {
              m.note('The piece locks where it is.');
              opcode.set(0);
              auto_down.set(0);
              state.set('S_remove_1');
            });
          }),
        S_remove_1: () => m.if(SCAN_FINISH, () => state.set('S_remove_2')),
        S_remove_2: () => m.if(io.REMOVE_2_FINISH, () => state.set('S_isdie')),
        S_isdie: () =>
          m.if(SCAN_FINISH, () => m.if(io.DIE_TRUE, () => state.set('S_stop')).else(() => state.set('S_new'))),
        S_stop: () => m.if(io.STOP_FINISH, () => state.set('S_idle')),
        default: () => state.set('S_idle'),
      });
    });
  },
);
