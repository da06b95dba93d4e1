import { Engine } from './engine.ts';

export function startEngine(): Engine {
  return new Engine((receive) => {
    const worker = new Worker(new URL('./browser-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => receive({ kind: 'failure', message: event.message || 'its worker did not load' });
    return { send: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  }, navigator.hardwareConcurrency);
}
