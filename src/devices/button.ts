/** How long a worn button's contacts go on bouncing. */
export const BOUNCE_MS = 2;

/** The most that the contacts spring back. They do it harder on closing. */
const REBOUNDS = { closing: { least: 2, most: 3 }, opening: { least: 0, most: 1 } } as const;

/**
 * The clocks at which a push button's contacts change, when it is pushed or released at `time`. The first edge and the
 * last go the same way. Each push bounces differently, but one at the same clock always bounces the same.
 */
export function contactEdges(isPushed: boolean, time: number, bounceClocks: number): number[] {
  if (bounceClocks === 0) return [time];
  let seed = time % 2 ** 31;
  const random = (): number => {
    seed = (Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0;
    return seed / 2 ** 32;
  };
  const { least, most } = isPushed ? REBOUNDS.closing : REBOUNDS.opening;
  const later = 2 * (least + Math.floor(random() * (most - least + 1)));
  // Each edge has a slot of its own, so no pulse is much shorter than the others.
  const slot = bounceClocks / later;
  return [
    time,
    ...Array.from({ length: later }, (_, index) => time + Math.floor(slot * (index + 0.4 + 0.6 * random()))),
  ];
}
