import { effect, signal, untracked } from '@preact/signals';
import type { Engine } from '../../gomoku/engine/index.ts';

const LEAST_REPLY_MS = 350;

export type Thinker = Pick<Engine, 'think' | 'cancel' | 'dispose'>;

/** Once `signal` is aborted, whatever the job finds is out of date. */
export type Job = (signal: AbortSignal) => Promise<void>;

/** The engine as a page uses it: started when first needed, and with one job at a time. */
export class Computer {
  /** Setting it back to false tries again. */
  readonly hasFailed = signal(false);
  private started: Thinker | undefined;

  constructor(private readonly startEngine: () => Thinker) {}

  get engine(): Thinker {
    this.started ??= this.startEngine();
    return this.started;
  }

  /** Works until the returned function is called. When a signal that `chooseJob` read changes, it chooses afresh. */
  run(chooseJob: () => Job | undefined): () => void {
    const stop = effect(() => {
      const job = this.hasFailed.value ? undefined : chooseJob();
      if (!job) return;
      const controller = new AbortController();
      untracked(() => job(controller.signal)).catch((error) => {
        if (controller.signal.aborted) return;
        console.warn(error);
        this.hasFailed.value = true;
      });
      return () => {
        controller.abort();
        this.started?.cancel();
      };
    });
    return () => {
      stop();
      this.started?.dispose();
      this.started = undefined;
    };
  }
}

/** An instant reply would land with the player's own stone, and be missed. */
export async function unhurried<Reply>(reply: Reply | Promise<Reply>): Promise<Reply> {
  const [answer] = await Promise.all([reply, new Promise((resolve) => setTimeout(resolve, LEAST_REPLY_MS))]);
  return answer;
}
