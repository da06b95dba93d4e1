/**
 * What became of one line of a backup. `occupied` is a place for one game that has another in it, `unknown` is from a
 * later release, and `refused` is what storage would not take.
 */
export const OUTCOMES = ['restored', 'same', 'occupied', 'unknown', 'damaged', 'refused'] as const;
export type Outcome = (typeof OUTCOMES)[number];
