// Yosys in a thread of its own, so that it can be stopped, and its memory is given back before the design runs.
import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { startThread } from '../../base/thread.ts';
import { problemAt, VERILOG_LIMITS } from '../../rtl/verilog-in/problem.ts';
import type { Yosys } from '../../rtl/verilog-in/yosys.ts';

export class YosysThread {
  private worker?: Worker;

  constructor(private readonly seconds: number = VERILOG_LIMITS.seconds) {}

  /** Yosys then loads while the caller gets its job ready. */
  start(): Worker {
    this.worker ??= startThread('./yosys-worker', import.meta.url);
    return this.worker;
  }

  readonly run: Yosys = async (script, files) => {
    const worker = this.start();
    const signal = AbortSignal.timeout(this.seconds * 1000);
    worker.postMessage([script, files]);
    try {
      const [result] = await once(worker, 'message', { signal });
      return result;
    } catch (error) {
      await this.close();
      if (signal.aborted) return { log: '', failure: problemAt('yosysTooSlow', {}, this.seconds) };
      if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
      return { log: '', failure: problemAt('yosysExhausted', {}, VERILOG_LIMITS.megabytes) };
    }
  };

  async close(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}
