import { availableParallelism } from 'node:os';
import { Engine } from './engine.ts';
import { startWorker } from './node-threads.ts';

export function startEngine(): Engine {
  return new Engine((receive) => {
    const worker = startWorker('engine');
    worker.on('message', receive);
    worker.on('error', (error) => receive({ kind: 'failure', message: error.message }));
    worker.on('exit', (code) => receive({ kind: 'failure', message: `its worker exited with code ${code}` }));
    return {
      send: (message) => worker.postMessage(message),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }, availableParallelism());
}
