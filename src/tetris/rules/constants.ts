// Classic's numbers, shared by the plain rules and the circuit.

export const ROWS = 24;
export const COLUMNS = 10;
/** The rows above the well. The game ends when the last of them is not empty. */
export const HIDDEN_ROWS = 4;
export const SPAWN = { n: 1, m: 5 } as const;
/** Points for clearing 0 to 4 rows at once. */
export const POINTS = [0, 100, 300, 500, 800] as const;
/** The time between falls, by the number on the two speed switches. */
export const FALL_SECONDS = [0.25, 0.5, 1, 0.125] as const;
export const MAX_SCORE = 999_900;
export const MAX_ROW_COUNT = 9999;
