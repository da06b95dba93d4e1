// The kernel's value and ordering tables are plain data. These ones come from a formula: each line has a worth,
// and lines that meet at a point are worth more together than apart.
import type { Colour, Rule } from '../rules/index.ts';
import {
  FIVE,
  FOUL,
  FOUR,
  HAS_DOUBLE_THREE,
  HAS_FOUR_THREE,
  HAS_LINKED_FOUR,
  HAS_LONE_FOUR,
  HAS_OPEN_FOUR,
  LINE_CLASSES,
  OPEN_FOUR,
  OPEN_THREE,
  THREAT_SETS,
  WIDE_THREE,
} from './kernel/vocabulary.ts';

/** What an empty point is worth to the side whose shape it has. The shape of four dead lines is worth nothing. */
export interface ShapeWeights {
  /** Its part in the evaluation while that side is to move, and while it waits. */
  readonly mover: number;
  readonly waiter: number;
  /** Its place in the move order for that side, and for the other. */
  readonly attack: number;
  readonly defence: number;
}

export interface Weights {
  /** In the order of `allShapes`. */
  readonly shapes: Record<Colour, readonly ShapeWeights[]>;
  /** Added to the mover's evaluation: by the mover's threat flags, then the waiter's. */
  readonly threats: readonly (readonly number[])[];
}

/** Four line classes, highest first. */
type Shape = readonly number[];

// By line class: dead, two ones, four twos, three threes, two fours, five, foul.
const LINE_VALUE = [0, 0, 0, 1, 3, 4, 5, 6, 12, 15, 14, 30, 0, 0];
const LINE_URGENCY = [0, 1, 2, 8, 20, 24, 28, 34, 80, 95, 70, 1000, 3000, 0];

const CROSSING_VALUE = 0.12;
const CROSSING_URGENCY = 0.02;
const MOVER_SHARE = 1.15;
const WAITER_SHARE = 0.85;
const DEFENCE_SHARE = 0.7;
const TEMPO = 20;

const THREAT_WORTH = [
  { flag: HAS_OPEN_FOUR, mover: 0, waiter: 60 },
  { flag: HAS_FOUR_THREE, mover: 150, waiter: 40 },
  { flag: HAS_LINKED_FOUR, mover: 40, waiter: 10 },
  { flag: HAS_LONE_FOUR, mover: 10, waiter: 5 },
  { flag: HAS_DOUBLE_THREE, mover: 150, waiter: 30 },
];

export function formulaWeights(rule: Rule): Weights {
  const shapes = allShapes();
  const flagSets = Array.from({ length: THREAT_SETS }, (_, flags) => flags);
  const white = shapes.map(weigh);
  return {
    shapes: { black: rule === 'renju' ? shapes.map((shape) => weigh(withoutFouls(shape))) : white, white },
    threats: flagSets.map((mine) =>
      flagSets.map((theirs) => TEMPO + threatWorth(mine, 'mover') - threatWorth(theirs, 'waiter')),
    ),
  };
}

export function allShapes(lines = 4, highest = LINE_CLASSES - 1): Shape[] {
  if (lines === 0) return [[]];
  return Array.from({ length: highest + 1 }, (_, line) =>
    allShapes(lines - 1, line).map((rest) => [line, ...rest]),
  ).flat();
}

function weigh(shape: Shape): ShapeWeights {
  const value = combine(shape, LINE_VALUE, CROSSING_VALUE);
  const urgency = Math.min(combine(shape, LINE_URGENCY, CROSSING_URGENCY), 10_000);
  return {
    mover: Math.round(value * MOVER_SHARE),
    waiter: Math.round(value * WAITER_SHARE),
    attack: Math.round(urgency),
    defence: Math.round(urgency * DEFENCE_SHARE),
  };
}

/** The sum of the lines' worths, plus a share of the product of each pair. */
function combine(shape: Shape, worths: readonly number[], crossing: number): number {
  let sum = 0;
  let products = 0;
  for (const line of shape) {
    products += sum * worths[line];
    sum += worths[line];
  }
  return sum + crossing * products;
}

/** A point that looks forbidden is worth nothing to black, and white need not guard it. */
function withoutFouls(shape: Shape): Shape {
  const count = (...classes: number[]): number => shape.filter((line) => classes.includes(line)).length;
  const looksForbidden = count(FOUL) > 0 || count(FOUR, OPEN_FOUR) > 1 || count(OPEN_THREE, WIDE_THREE) > 1;
  return looksForbidden && count(FIVE) === 0 ? [] : shape;
}

function threatWorth(flags: number, side: 'mover' | 'waiter'): number {
  return THREAT_WORTH.reduce((sum, threat) => (flags & threat.flag ? sum + threat[side] : sum), 0);
}
