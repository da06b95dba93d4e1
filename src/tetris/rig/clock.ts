/** The simulated board's clock is 100 MHz. */
export const CLOCKS_PER_MS = 100_000;
export const CLOCKS_PER_TICK = 4;
