import { Pacer } from '../../tetris/rig/pacer.ts';
import { Rig } from '../../tetris/rig/rig.ts';
import type { FromWorker, ToWorker } from './messages.ts';

const NAP_MS = 4;

const rig = new Rig();
let pacer: Pacer | undefined;
let spareBuffer: ArrayBuffer | undefined;
let framesSent = 0;
let isScheduled = false;

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function sendNewFrame(): void {
  if (!spareBuffer || framesSent === rig.monitor.frames) return;
  const buffer = spareBuffer;
  new Uint8ClampedArray(buffer).set(rig.monitor.picture);
  send({ kind: 'frame', buffer, led: rig.simulator.get('led'), state: rig.summary().state }, [buffer]);
  spareBuffer = undefined;
  framesSent = rig.monitor.frames;
}

// A message to ourselves lets input in between slices, without the 4 ms that a timer would lose.
const { port1: wake, port2: woken } = new MessageChannel();
woken.onmessage = step;

function step(): void {
  isScheduled = pacer !== undefined;
  if (!pacer) return;
  const caughtUp = pacer.step();
  sendNewFrame();
  if (caughtUp) setTimeout(step, NAP_MS);
  else wake.postMessage(undefined);
}

function setRunning(running: boolean): void {
  const run = (clocks: number): void => rig.run(clocks);
  pacer = running
    ? new Pacer(
        run,
        () => performance.now(),
        (reading) => send({ kind: 'reading', reading }),
      )
    : undefined;
  if (!isScheduled) step();
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  switch (data.kind) {
    case 'running':
      return setRunning(data.running);
    case 'button':
      return rig.push(data.button, data.down);
    case 'switches':
      rig.simulator.set('rst', Number(data.switches.reset));
      return rig.simulator.set('speed', data.switches.speed);
    case 'buffer':
      spareBuffer = data.buffer;
  }
});
