import { concat, defineModule, input, mux, output, outputRegister, type Value } from '../../rtl/index.ts';
import { BUTTONS, MOVE_BIT, SAMPLE_TICKS, TICK, TICK_AND_RESET } from './signals.ts';

const button = defineModule(
  'button',
  'One button: synchronised, sampled, edge-detected, and remembered until the control unit takes it.',
  {
    ...TICK,
    pin: input(1, 'straight from the contacts'),
    sample: input(1, 'high for one tick in each sample period'),
    accept: input(1, 'low ignores presses, and drops one that is pending'),
    take: input(1, 'the control unit takes the press'),
    pending: outputRegister(1, 'a press is waiting'),
  },
  (m, { tick, pin, sample, accept, take, pending }) => {
    const stages = m.synchroniser('stages', 4, 'the synchroniser, newest in bit 0');
    const sampled = m.register('sampled', 1, 'the level at the last sample');
    const pressed = m.wire('pressed', sample.and(stages.bit(3), sampled.not()), 'a rising edge between two samples');

    m.clocked(
      'A bounce shorter than the sample period is sampled at most once, so it makes no second edge.',
      { enable: tick },
      () => {
        stages.set(concat(stages.slice(2, 0), pin));
        m.if(sample, () => sampled.set(stages.bit(3)));
        pending.set(accept.and(pressed.or(pending.and(take.not()))));
      },
    );
  },
);

export const key = defineModule(
  'key',
  'Key input: turns five bouncing buttons into presses, one for each push however long it is held.',
  {
    SAMPLE_TICKS,
    ...TICK_AND_RESET,
    ...BUTTONS,
    idle: input(1, 'start counts only while this is high, and the others only while it is low'),
    remove_1: input(1, 'a piece is locking, so pending moves are dropped'),
    new_game: input(1, 'the control unit takes start'),
    take: input(4, 'the control unit takes a move'),
    pending: output(4, 'moves that are waiting: right, left, down, rotate'),
    start: output(1, 'start is waiting'),
  },
  (m, io) => {
    const { tick, rst, idle, remove_1 } = io;
    const count = m.register('count', io.SAMPLE_TICKS.width, 'ticks since the last sample');
    const sample = m.wire('sample', count.eq(io.SAMPLE_TICKS.minus(1)), 'high for one tick in each sample period');
    const accept = m.wire('accept_moves', idle.not().and(remove_1.not()), 'a game is on, and no piece is locking');

    m.clocked('The sample timer.', { enable: tick }, () => count.set(mux(sample, 0, count.plus(1))));

    const moveButton = (name: keyof typeof MOVE_BIT, pin: Value): Value => {
      const pending = m.wire(`${name}_pending`, 1);
      m.instance(`${name}_button`, button, { tick, pin, sample, accept, take: io.take.bit(MOVE_BIT[name]), pending });
      return pending;
    };
    const right = moveButton('right', io.btn_right);
    const left = moveButton('left', io.btn_left);
    const down = moveButton('down', io.btn_down);
    const rotate = moveButton('rotate', io.btn_up);
    m.instance('start_button', button, {
      tick,
      pin: io.btn_start,
      sample,
      accept: idle.and(rst.not()),
      take: io.new_game,
      pending: io.start,
    });
    io.pending.set(concat(right, left, down, rotate));
  },
);
