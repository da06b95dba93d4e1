// A random Verilog module, and what happens to its inputs. Both are the same for the same seed.
import { randomValues } from '../../testing/random-values.ts';
import { ASYNCHRONOUS, CLOCKING, DIVIDERS, pixelClock } from './clocking.ts';
import { Draft } from './draft.ts';
import { LOGIC, RARE_LOGIC } from './logic.ts';
import { COUNTERS, SCREEN, WAITING } from './waiting.ts';

/** Each is a list of steps: the parts to choose from, and the fewest and the most to add. */
const RECIPES = [
  // A game, which mostly waits.
  [
    [DIVIDERS, 0, 2],
    [COUNTERS, 1, 2],
    [WAITING, 1, 4],
  ],
  // A game with something of everything.
  [
    [DIVIDERS, 0, 1],
    [COUNTERS, 1, 1],
    [{ ...WAITING, ...CLOCKING, ...ASYNCHRONOUS, ...LOGIC }, 3, 7],
  ],
  // A tangle of clocks.
  [
    [CLOCKING, 1, 3],
    [{ ...CLOCKING, ...ASYNCHRONOUS }, 2, 5],
    [LOGIC, 1, 3],
    [ASYNCHRONOUS, 0, 2],
  ],
  // Arithmetic.
  [
    [DIVIDERS, 0, 1],
    [LOGIC, 2, 4],
    [RARE_LOGIC, 1, 2],
    [LOGIC, 1, 3],
  ],
  // A picture, whose lines come again, with something busy beside it.
  [
    [{ ...DIVIDERS, pixelClock }, 0, 1],
    [SCREEN, 1, 1],
    [{ dice: WAITING.dice, timer: WAITING.timer }, 1, 2],
  ],
  // The same, on a clock that is out of step with the board's.
  [
    [{ pixelClock }, 1, 2],
    [SCREEN, 1, 1],
    [WAITING, 0, 2],
  ],
];
const GAMES = [0, 4, 5];

export const PART_NAMES = Object.keys({ ...CLOCKING, ...ASYNCHRONOUS, ...LOGIC, ...RARE_LOGIC, ...WAITING, ...SCREEN });

export function randomDesign(seed) {
  const draft = new Draft(seed);
  const { d } = draft;
  draft.input('rst', 1, { isReset: true });
  draft.input('keys', 4);
  draft.input('switches', d.pick([8, 16, 32]));
  draft.clocks.push({ edge: 'posedge clk', level: 'clk', isSteady: true });
  // The board's clock always clocks something, and busy logic has noise to work on.
  const isGame = GAMES.includes(seed % RECIPES.length);
  const { name } = draft.register('noise', 32, { isSlow: isGame });
  draft.clocked(['posedge clk'], () => `${name} <= ${isGame ? 'switches' : `${name} * 32'd1664525 + 32'd1013904223`};`);
  for (const [parts, fewest, most] of RECIPES[seed % RECIPES.length]) {
    for (const part of d.times(fewest, most, () => d.pick(Object.keys(parts)))) {
      parts[part](draft);
      draft.features.add(part);
    }
  }
  const { signals, memories, inputs, forcible, sources, features } = draft;
  const text = draft.text(`random${seed}`);
  const observed = signals.filter((signal) => signal.isBothWays || !inputs.includes(signal));
  const rams = memories.filter(({ isWritable }) => isWritable);
  return { seed, name: `random${seed}`, text, signals: observed, rams, inputs, forcible, sources, features };
}

/** `changes` has, by clock, the inputs that are set and the registers that are forced just after it, one by one. */
export function randomScript({ seed, inputs, forcible }, clocks) {
  const d = randomValues(~seed);
  const valueFor = ({ width }) => d.value(width);
  const start = Object.fromEntries(
    inputs.map((input) => [input.name, input.isReset ? Number(d.chance(40)) : valueFor(input)]),
  );
  const changes = new Map();
  const add = (clock, name, value) => changes.set(clock, [...(changes.get(clock) ?? []), [name, value]].slice(0, 6));
  add(1 + d.below(d.pick([4, 100])), 'rst', 0);
  const others = inputs.filter(({ isReset }) => !isReset);
  for (let clock = 1; clock < clocks; clock += d.pick([0, 1, 2, 5, 17, 60, 150, 400, Math.floor(clocks / 10)])) {
    const [input, register] = [d.pick(others), d.pick(forcible)];
    if (d.chance(6)) {
      add(clock, 'rst', 1);
      add(clock + d.pick([0, 1, 3, 30]), 'rst', 0);
    } else if (register && d.chance(15)) {
      const near = d.pick(register.values) + d.below(120) - 60;
      add(clock, register.name, (near + 64 * 2 ** register.width) % 2 ** register.width);
    } else add(clock, input.name, valueFor(input));
  }
  return { clocks, start, changes };
}

/** Every word of 32 bits that is compared: how Verilog reads it, and the paths that it may have in a circuit. */
export function wordsOf({ signals, rams }) {
  const lanesOf = (width) =>
    Array.from({ length: Math.ceil(width / 32) }, (_, lane) =>
      width <= 32 ? '' : `[${Math.min(width, 32 * lane + 32) - 1}:${32 * lane}]`,
    );
  const plain = signals.flatMap(({ name, width, isShown, isSlow }) =>
    lanesOf(width).map((lane) => ({ verilog: name + lane, paths: [name + lane], isShown, isSlow })),
  );
  // Yosys makes registers of a memory whose addresses are all constant.
  const stored = rams.flatMap(({ name, width, first, depth }) =>
    Array.from({ length: depth }, (_, at) => `[${first + at}]`).flatMap((word) =>
      lanesOf(width).map((lane) => ({ verilog: name + word + lane, paths: [name + word + lane, name + lane + word] })),
    ),
  );
  return [...plain, ...stored];
}
