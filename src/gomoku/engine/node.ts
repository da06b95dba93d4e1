import { Worker } from 'node:worker_threads';
import { Engine } from './engine.ts';

export function startEngine(): Engine {
  return new Engine((receive) => {
    const worker = import.meta.url.endsWith('.ts')
      ? startFromSource()
      : new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] });
    worker.on('message', receive);
    worker.on('error', (error) => receive({ kind: 'failure', message: error.message }));
    worker.on('exit', (code) => receive({ kind: 'failure', message: `its worker exited with code ${code}` }));
    return {
      send: (message) => worker.postMessage(message),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  });
}

/** A worker does not inherit its parent's TypeScript loader, so it has to set up its own. */
function startFromSource(): Worker {
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const entry = JSON.stringify(new URL('./node-worker.ts', import.meta.url).href);
  const script = `import(${loader}).then((tsx) => tsx.register()).then(() => import(${entry}));`;
  return new Worker(script, { eval: true, execArgv: [] });
}
