import { expect, it } from 'vitest';
import { VgaMonitor } from './vga-monitor.ts';
import { faultsOf } from './vga-timing.ts';

const testCard = (x, y) => (x + 7 * y) & 0xfff;

/** Feeds the test card from a source of this timing, starting in the middle of a frame, in uneven batches. */
function watch({
  pixels,
  clocksPerPixel = 1,
  clockHz = 25e6 * clocksPerPixel,
  hsyncAt = 656,
  lines = 525,
  syncs = 0x3000,
  inverted = 0,
  hsyncWidth = 96,
}) {
  const monitor = new VgaMonitor(clockHz);
  for (let first = 0; first < pixels; first += 4999) {
    const last = Math.min(pixels, first + 4999);
    const records = [];
    for (let pixel = first; pixel < last; pixel++) {
      const [x, y] = [pixel % 800, (400 + Math.floor(pixel / 800)) % lines];
      const low = (x >= hsyncAt && x < hsyncAt + hsyncWidth ? 0x2000 : 0) | (y === 490 || y === 491 ? 0x1000 : 0);
      records.push(
        (pixel - first) * clocksPerPixel,
        (0x3000 ^ inverted ^ (low & syncs)) | (x < 640 && y < 480 ? testCard(x, y) : 0),
      );
    }
    monitor.receive({ start: first * clocksPerPixel, end: last * clocksPerPixel, records: Uint32Array.from(records) });
  }
  return monitor;
}

const FIRST_FRAME_DONE = 800 * (125 + 479) + 640;

function wrongPixels({ picture }, expected) {
  let wrong = 0;
  for (let index = 0; index < 640 * 480; index++) {
    const colour = expected(index % 640, Math.floor(index / 640));
    const rgba = [17 * (colour >> 8), 17 * ((colour >> 4) & 15), 17 * (colour & 15), 255];
    if (rgba.some((value, channel) => picture[4 * index + channel] !== value)) wrong++;
  }
  return wrong;
}

it.each([1, 4, 3])('finds every pixel from the syncs alone, at %i clocks a pixel', (clocksPerPixel) => {
  const monitor = watch({ pixels: FIRST_FRAME_DONE + 420_000, clocksPerPixel });
  expect(monitor).toMatchObject({ frames: 2, isLocked: true, beam: { x: 640, y: 479 } });
  expect(monitor.timing).toEqual({
    lineKHz: 31.25,
    hPulseUs: 3.84,
    hPolarity: 0,
    linesPerFrame: 525,
    vPulseLines: 2,
    vPolarity: 0,
  });
  expect(wrongPixels(monitor, testCard)).toBe(0);
});

it('counts a frame on its last visible pixel, and is black until then', () => {
  const early = watch({ pixels: FIRST_FRAME_DONE - 1 });
  expect([early.frames, wrongPixels(early, () => 0)]).toEqual([0, 0]);
  expect(watch({ pixels: FIRST_FRAME_DONE }).frames).toBe(1);
});

it('shifts the picture when the sync comes early', () => {
  const monitor = watch({ pixels: FIRST_FRAME_DONE, hsyncAt: 646 });
  expect(wrongPixels(monitor, (x, y) => (x < 10 ? 0 : testCard(x - 10, y)))).toBe(0);
});

it('ends a frame that is a few lines short in black', () => {
  const monitor = watch({ pixels: 2 * FIRST_FRAME_DONE, lines: 505 });
  expect(monitor.isLocked).toBe(true);
  expect(wrongPixels(monitor, (x, y) => (y < 460 ? testCard(x, y + 20) : 0))).toBe(0);
});

it.each([
  ['no horizontal sync', { syncs: 0x1000 }, { lineKHz: 0 }],
  ['no vertical sync', { syncs: 0x2000 }, { linesPerFrame: 0 }],
  ['lines at twice the rate', { clockHz: 50e6 }, { lineKHz: 62.5 }],
  ['a very short horizontal pulse', { hsyncWidth: 10 }, { hPulseUs: 0.4 }],
  ['a positive horizontal sync', { inverted: 0x2000 }, { hPolarity: 1 }],
  ['a positive vertical sync', { inverted: 0x1000 }, { vPolarity: 1 }],
  ['too many lines', { lines: 560 }, { linesPerFrame: 560 }],
])('shows nothing with %s, and names that alone', (_, fault, measured) => {
  const { isLocked, timing } = watch({ pixels: 2 * FIRST_FRAME_DONE, ...fault });
  expect(isLocked).toBe(false);
  expect(Object.fromEntries(faultsOf(timing).map((name) => [name, timing[name]]))).toEqual(measured);
});
