// What a monitor can measure on the two sync wires, and what it will put up with.

export const SCREEN = { width: 640, height: 480 } as const;

/** The one mode that the monitor knows. It counts from the falling edge of each sync. */
export const MODE = { pixelsPerLine: 800, linesPerFrame: 525, firstPixel: 144, firstLine: 35 } as const;

/** A polarity is the level of the wire during its pulse. */
export type Quantity = 'lineKHz' | 'hPulseUs' | 'hPolarity' | 'linesPerFrame' | 'vPulseLines' | 'vPolarity';

/** A missing sync has a rate of 0. What has not been measured is left out. */
export type Timing = Readonly<Partial<Record<Quantity, number>>>;

interface Expectation {
  readonly nominal: number;
  readonly least: number;
  readonly most: number;
}

const within5Percent = (nominal: number): Expectation => ({ nominal, least: 0.95 * nominal, most: 1.05 * nominal });
const NEGATIVE: Expectation = { nominal: 0, least: 0, most: 0 };

/** The nominal values are the standard's. The margins are this model's own: real monitors differ. */
export const EXPECTED: Readonly<Record<Quantity, Expectation>> = {
  lineKHz: within5Percent(31.469),
  hPulseUs: { nominal: 3.813, least: 1, most: 8 },
  hPolarity: NEGATIVE,
  linesPerFrame: within5Percent(MODE.linesPerFrame),
  vPulseLines: { nominal: 2, least: 1, most: 10 },
  vPolarity: NEGATIVE,
};

export const QUANTITIES = Object.keys(EXPECTED) as readonly Quantity[];

/** The quantities that are out of range. */
export function faultsOf(timing: Timing): Quantity[] {
  return QUANTITIES.filter((quantity) => {
    const measured = timing[quantity];
    return measured !== undefined && (measured < EXPECTED[quantity].least || measured > EXPECTED[quantity].most);
  });
}

/** One sync wire's latest cycle, in whatever unit its edges are timed. */
export interface Cycle {
  readonly fellAt?: number;
  readonly roseAt?: number;
  readonly period?: number;
  readonly low?: number;
}

export function afterEdge(cycle: Cycle, hasFallen: boolean, time: number): Cycle {
  const { fellAt, roseAt, period, low } = cycle;
  if (!hasFallen) return { fellAt, roseAt: time, period, low };
  if (fellAt === undefined || roseAt === undefined) return { fellAt: time, roseAt, period, low };
  return { fellAt: time, roseAt, period: time - fellAt, low: roseAt - fellAt };
}

/** The pulse is the shorter part of the cycle. */
export function pulseOf({ period, low }: Cycle): { width: number; polarity: number } | undefined {
  if (period === undefined || low === undefined) return undefined;
  return { width: Math.min(low, period - low), polarity: Number(2 * low > period) };
}
