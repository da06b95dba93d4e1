import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { KERNEL_URL } from './instance.ts';
import { serve } from './service.ts';

parentPort?.on(
  'message',
  serve({
    loadKernel: () => readFile(KERNEL_URL),
    send: (message) => parentPort?.postMessage(message),
    nextTask: () => setImmediate(),
  }),
);
