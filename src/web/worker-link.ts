import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';

/** A worker that is killed sends no event, so a long silence is all there is to go by. */
export const SILENCE_SECONDS = 15;

/** A silent worker may only be slow. It is left running, and its next word clears the fault. */
export type Fault = { readonly kind: 'unloaded' | 'silent' } | { readonly kind: 'threw'; readonly message: string };

/** The page's end of a worker, which starts with the first request. No request outlives the worker. */
export class WorkerLink<Api> {
  readonly fault = signal<Fault | undefined>(undefined);
  private running: { readonly worker: Worker; readonly remote: Remote<Api> } | undefined;
  /** What gives up each request that is under way. */
  private readonly waiting = new Set<() => void>();
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly newWorker: () => Worker) {}

  get isDead(): boolean {
    return !this.running && this.fault.peek() !== undefined;
  }

  /** The answer is undefined if the worker is dead, or dies or is reset first. */
  ask<Answer>(request: (remote: Remote<Api>) => Answer | Promise<Answer>): Promise<Answer | undefined> {
    if (this.isDead) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(undefined);
      this.waiting.add(giveUp);
      if (this.waiting.size === 1) this.timeSilence();
      this.send(request).then(
        (answer) => {
          if (this.waiting.delete(giveUp)) this.timeSilence();
          resolve(answer);
        },
        (error: unknown) => {
          const message = error instanceof Error ? error.message : String(error);
          if (this.waiting.has(giveUp)) this.end({ kind: 'threw', message });
        },
      );
    });
  }

  /** Ends the worker and forgets its fault, so that the next request starts another. */
  reset(): void {
    this.end(undefined);
  }

  /** Takes a silent worker for dead. */
  abandon(): void {
    this.end({ kind: 'silent' });
  }

  private async send<Answer>(request: (remote: Remote<Api>) => Answer | Promise<Answer>): Promise<Answer> {
    if (!this.running) {
      const worker = this.newWorker();
      // A script that cannot be fetched gives a plain event, with no message.
      worker.onerror = (event) => {
        this.end(event.message ? { kind: 'threw', message: event.message } : { kind: 'unloaded' });
      };
      worker.onmessage = () => {
        this.fault.value = undefined;
        this.timeSilence();
      };
      this.running = { worker, remote: wrap(worker) };
    }
    return request(this.running.remote);
  }

  private timeSilence(): void {
    clearTimeout(this.silence);
    if (this.waiting.size === 0) return;
    this.silence = setTimeout(() => (this.fault.value = { kind: 'silent' }), 1000 * SILENCE_SECONDS);
  }

  private end(fault: Fault | undefined): void {
    if (this.running) {
      Object.assign(this.running.worker, { onerror: null, onmessage: null });
      this.running.worker.terminate();
    }
    this.running = undefined;
    this.fault.value = fault;
    for (const giveUp of this.waiting) giveUp();
    this.waiting.clear();
    this.timeSilence();
  }
}
