import { Rig } from '../rig/rig.ts';
import type { ScriptedGame } from './scripted-game.ts';

export interface Playback {
  /** A hash of each frame. */
  readonly frames: readonly number[];
  /** From power-on to the end, with the frames captured and hashed. */
  readonly seconds: number;
}

export const FRAME_CLOCKS = 1_680_000;

/** FNV-1a over the pixels as words, as in `playback.cpp`. Any one wrong pixel changes it. */
function hashOf(picture: Uint8ClampedArray): number {
  const pixels = new Int32Array(picture.buffer);
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < pixels.length; at++) hash = Math.imul(hash ^ pixels[at], 0x01000193);
  return hash >>> 0;
}

/** Plays a game on our simulator, from a cold start. It runs in Node and in a browser. */
export function playBack({ parameters, presses, clocks }: ScriptedGame): Playback {
  const rig = new Rig(parameters);
  rig.tape.script(presses);
  const frames: number[] = [];
  const started = performance.now();
  while (rig.simulator.clocks < clocks) {
    rig.run(Math.min(FRAME_CLOCKS, clocks - rig.simulator.clocks));
    if (rig.monitor.frames > frames.length) frames.push(hashOf(rig.monitor.picture));
  }
  return { frames, seconds: (performance.now() - started) / 1000 };
}
