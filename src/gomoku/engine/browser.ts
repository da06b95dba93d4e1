import { Engine } from './engine.ts';

/** A worker that is killed sends no event, so a busy one is asked each second whether it is there. */
const MOST_MISSED_PINGS = 10;

export function startEngine(): Engine {
  return new Engine((receive) => {
    const worker = new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });
    // Counted rather than timed, so that a laptop's sleep is not taken for silence.
    let missedPings = 0;
    let pinging: ReturnType<typeof setInterval> | undefined;
    const ping = (): void => {
      if (++missedPings > MOST_MISSED_PINGS) receive({ kind: 'failure', message: 'its worker does not answer' });
      else worker.postMessage('ping');
    };
    worker.onmessage = ({ data }) => {
      missedPings = 0;
      if (data !== 'pong') receive(data);
    };
    worker.onerror = (event) => receive({ kind: 'failure', message: event.message || 'its worker did not load' });
    return {
      send: (message) => worker.postMessage(message),
      setBusy(busy) {
        clearInterval(pinging);
        if (busy) pinging = setInterval(ping, 1000);
      },
      terminate() {
        clearInterval(pinging);
        worker.terminate();
      },
    };
  }, navigator.hardwareConcurrency);
}
