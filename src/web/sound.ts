import * as v from 'valibot';
import { playTune, TUNES, type TuneName } from '../devices/tunes.ts';
import { stored } from './storage.ts';

/** A square wave at full scale is very loud. */
const VOLUME = 0.06;
/** A small paper cone passes little above this, and the wave is harsh without the cut. */
const CUTOFF_HZ = 3500;
/** A mere click gives way to the start of a tune. */
const CLICK_SECONDS = 0.06;
const RESPITE_SECONDS = 0.3;

export const muted = stored({ name: 'muted', version: 1, schema: v.boolean(), initial: false });

const buffers = new Map<TuneName, AudioBuffer>();
let tuneEndsAt = 0;
let amplifier: AudioNode | undefined;
let playing: AudioBufferSourceNode | undefined;

function startAmplifier(): AudioNode {
  const context = new AudioContext();
  const gain = new GainNode(context, { gain: VOLUME });
  gain.connect(new BiquadFilterNode(context, { type: 'lowpass', frequency: CUTOFF_HZ })).connect(context.destination);
  return gain;
}

function render(name: TuneName, sampleRate: number): AudioBuffer {
  const samples = playTune(TUNES[name], sampleRate);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** There is one speaker, so a tune cuts off the one before. */
export function playSound(name: TuneName): void {
  // Before the first gesture a browser would hold the sound back, and play it late.
  if (muted.value || navigator.userActivation?.hasBeenActive === false || !('AudioContext' in window)) return;
  amplifier ??= startAmplifier();
  const { context } = amplifier;
  if (context instanceof AudioContext && context.state !== 'running') void context.resume();

  const buffer = buffers.get(name) ?? render(name, context.sampleRate);
  buffers.set(name, buffer);
  if (buffer.duration < CLICK_SECONDS && context.currentTime < tuneEndsAt) return;
  if (buffer.duration >= CLICK_SECONDS) tuneEndsAt = context.currentTime + Math.min(buffer.duration, RESPITE_SECONDS);
  playing?.stop();
  playing = new AudioBufferSourceNode(context, { buffer });
  playing.connect(amplifier);
  playing.start();
}

export function setMuted(value: boolean): void {
  muted.set(value);
  if (value) playing?.stop();
}
