import { describe, expect, test, vi } from 'vitest';
import { Speaker } from './speaker.ts';
import { playTune, TUNES } from './tunes.ts';

const RATE = 48_000;

/** Measured between the first rising edge and the last; 0 for silence. */
function pitch(samples) {
  if (samples.every((sample) => sample === 0)) return 0;
  const rises = [...samples.keys()].filter((index) => samples[index - 1] < 0 && samples[index] >= 0);
  return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
}

/** A second of sound after writes such as `43:b6`. */
function listen(writes) {
  const speaker = new Speaker(RATE);
  for (const write of writes.split(' ')) speaker.write(...write.split(':').map((hex) => Number.parseInt(hex, 16)));
  const samples = new Float32Array(RATE).fill(Number.NaN);
  speaker.fill(samples);
  return samples;
}

describe('the ports', () => {
  test.each([
    ['divisor 0x533', '43:b6 42:33 42:05 61:03', 896.46],
    ['divisor 0, which counts as 65536', '43:b6 42:00 42:00 61:03', 18.21],
    ['the high byte alone', '43:a6 42:05 61:03', 932.17],
    ['half of a new divisor', '43:b6 42:33 42:05 61:03 42:ff', 896.46],
    ['a control word for another counter', '43:b6 42:33 43:36 42:05 61:03', 896.46],
    ['PB0 low', '43:b6 42:33 42:05 61:02', 0],
    ['PB1 low', '43:b6 42:33 42:05 61:01', 0],
    ['no whole divisor', '43:b6 42:33 61:03', 0],
    ['the one-shot mode', '43:b2 42:33 42:05 61:03', 0],
  ])('%s (%s) gives %d Hz', (_, writes, hertz) => {
    expect(pitch(listen(writes))).toBeCloseTo(hertz, 1);
  });

  test('a wrong port, byte or sample rate is named', () => {
    expect(() => listen('40:00')).toThrow('no port 0x40');
    expect(() => listen('42:533')).toThrow('a byte, not 1331');
    expect(() => new Speaker(0)).toThrow('0 Hz is not a sample rate');
  });
});

describe('tunes', () => {
  test('the beep loads 0x533 low byte first, lasts half a second, and puts port B back', () => {
    const speaker = new Speaker(RATE);
    speaker.write(0x61, 0x48);
    const write = vi.spyOn(speaker, 'write');
    expect(playTune(TUNES.error, RATE, speaker)).toHaveLength(RATE / 2);
    expect(write.mock.calls.flat()).toEqual([0x43, 0xb6, 0x42, 0x33, 0x42, 0x05, 0x61, 0x4b, 0x61, 0x48]);
  });

  test.each(Object.entries(TUNES))('each note of %s has its pitch and its length', (_, tune) => {
    let rest = playTune(tune, RATE);
    expect(rest.every((sample) => Math.abs(sample) <= 1)).toBe(true);
    for (const [note, frequency] of tune.frequencies.entries()) {
      const length = (tune.lengths[note] * RATE) / 100;
      expect(Math.abs(pitch(rest.subarray(0, length)) - frequency)).toBeLessThanOrEqual(frequency / 200);
      rest = rest.subarray(length);
    }
    expect(rest).toHaveLength(0);
  });

  test('a tune that cannot be played says why', () => {
    expect(() => playTune({ frequencies: [18], lengths: [1] }, RATE)).toThrow('cannot make 18 Hz');
    expect(() => playTune({ frequencies: [440], lengths: [] }, RATE)).toThrow('1 frequencies but 0 lengths');
  });
});
