// A board's LEDs and digits, as characters.
import { readDigit } from '../../devices/seven-segment.ts';
import type { Glow } from './lights.ts';

/** Dimmer than this, a segment is the ghost of its neighbour's. */
export const LEAST_GLOW = 0.25;

const levelOf = (glow: number): number => Number(glow >= LEAST_GLOW);

/** From the left, with 1 for one that is lit. */
export const ledsOf = ({ leds }: Glow): string => leds.map(levelOf).join('');

/** From the left. A dark digit is a space, and a shape that is no character is `?`. */
export const digitsOf = ({ digits }: Glow): string =>
  digits.map((lamps) => readDigit(lamps.reduce((pattern, glow, bit) => pattern | (levelOf(glow) << bit), 0))).join('');
