import { useEffect, useState } from 'preact/hooks';
import type { BuiltProject, Order } from './worker.ts';

interface Progress {
  /** The latest to arrive, which stays on show while the next is built. */
  readonly project: BuiltProject | undefined;
  /** Why the worker died. Empty if it never loaded. */
  readonly failure: string | undefined;
  readonly retry: () => void;
}

/** Has a worker build the project, and again whenever the order changes. */
export function useProject({ board, bankVoltage }: Order): Progress {
  const [project, setProject] = useState<BuiltProject>();
  const [failure, setFailure] = useState<string>();
  const start = (): Worker => {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.onmessage = ({ data }: MessageEvent<BuiltProject>) => setProject(data);
    started.onerror = (event) => setFailure(event.message ?? '');
    return started;
  };
  const [worker, setWorker] = useState(start);
  useEffect(() => () => worker.terminate(), [worker]);
  useEffect(() => worker.postMessage({ board, bankVoltage } satisfies Order), [worker, board, bankVoltage]);
  const retry = (): void => {
    setFailure(undefined);
    setWorker(start());
  };
  return { project, failure, retry };
}
