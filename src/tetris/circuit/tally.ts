import { concat, defineModule, input, mux, output, type Value } from '../../rtl/index.ts';
import { TICK } from './signals.ts';

export const DIGITS = ['units', 'tens', 'hundreds', 'thousands'];

export const tally = defineModule(
  'tally',
  'A four-digit decimal counter that stops at 9999. Counting in decimal spares the display a divider.',
  {
    ...TICK,
    clear: input(1, 'back to 0'),
    add_one: input(1, 'count up on this tick'),
    digits: output(16, 'four bits a digit, the units lowest'),
  },
  (m, { tick, clear, add_one, digits }) => {
    const places = DIGITS.map((name) => m.register(name, 4));
    const nines = m.wire('nines', concat(...places.map((place) => place.eq(9)).reverse()), 'the digits that are 9');
    const carryInto = (index: number): Value => (index === 1 ? nines.bit(0) : nines.slice(index - 1, 0).all());
    digits.set(concat(...places.toReversed()));

    m.clocked('A digit steps when all those below it are 9.', { enable: tick, reset: clear }, () => {
      m.if(add_one.and(nines.all().not()), () => {
        for (const [index, place] of places.entries()) {
          const count = (): void => place.set(mux(nines.bit(index), 0, place.plus(1)));
          if (index === 0) count();
          else m.if(carryInto(index), count);
        }
      });
    });
  },
);
