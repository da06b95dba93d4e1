import { newSeed } from '../../base/random.ts';
import type { Game } from '../rules/index.ts';
import { LEVELS, type Level, type Limits } from './levels.ts';
import type { FromWorker, Progress, SearchRequest, SearchResult, ToWorker } from './messages.ts';
import { WeightsError } from './weights.ts';

interface ThinkOptions extends Pick<SearchRequest, 'isSetUp' | 'excluded' | 'solver'> {
  /** Below the top level, one game, level and seed always give one move. Random by default. */
  readonly seed?: number;
  /** In place of the level's own. With `{}` it thinks until it is stopped or has a proof. */
  readonly limits?: Limits;
  /** At the top level. A page that is not cross-origin isolated has one, whatever this says. */
  readonly threads?: number;
  readonly onProgress?: (progress: Progress) => void;
}

interface WorkerHandle {
  send(message: ToWorker): void;
  /** Hears whether a search is under way: an idle worker must not keep Node alive, and needs no watching in a page. */
  setBusy?(busy: boolean): void;
  terminate(): void;
}

type StartWorker = (receive: (message: FromWorker) => void) => WorkerHandle;

/** Unless told otherwise it leaves a core for the screen, and spares a laptop's battery. */
const MOST_USUAL_THREADS = 4;

interface Search {
  readonly id: number;
  readonly resolve: (answer: SearchResult) => void;
  readonly reject: (error: Error) => void;
  readonly onProgress: ThinkOptions['onProgress'];
}

/** The engine in its worker. Get one from `browser.ts` or `node.ts`. */
export class Engine {
  readonly #startWorker: StartWorker;
  readonly #threads: number;
  #worker: WorkerHandle | undefined;
  #search: Search | undefined;
  #lastId = 0;
  #disposed = false;

  constructor(startWorker: StartWorker, cores = 1) {
    this.#threads = Math.max(1, Math.min(MOST_USUAL_THREADS, cores - 1));
    this.#startWorker = startWorker;
    this.#worker = this.#start();
  }

  /** Cancels any search under way. Rejects if the worker dies; the next call then starts a new one. */
  async think({ size, rule, moves }: Game, level: Level, options: ThinkOptions = {}): Promise<SearchResult> {
    if (this.#disposed) throw new Error('The Gomoku engine has been disposed of');
    if (!LEVELS.includes(level)) throw new RangeError(`The Gomoku engine has no level ${level}`);
    this.cancel();
    const { seed = newSeed(), limits, threads = this.#threads, onProgress, ...rest } = options;
    const id = ++this.#lastId;
    const request = { game: { size, rule, moves: [...moves] }, level, seed, limits, threads, ...rest };
    this.#worker ??= this.#start();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#search = { id, resolve, reject, onProgress };
      worker.setBusy?.(true);
      worker.send({ kind: 'think', id, request });
    });
  }

  /** Makes `think` answer now, with its best move so far. */
  stop(): void {
    if (this.#search) this.#worker?.send({ kind: 'stop', id: this.#search.id });
  }

  /** Makes `think` answer `cancelled` at once. No move and no progress follow. */
  cancel(): void {
    this.stop();
    this.#endSearch()?.resolve({ kind: 'no-move', reason: 'cancelled' });
  }

  dispose(): void {
    this.cancel();
    this.#dropWorker();
    this.#disposed = true;
  }

  #start(): WorkerHandle {
    const worker = this.#startWorker((message) => {
      if (worker === this.#worker) this.#receive(message);
    });
    worker.setBusy?.(false);
    return worker;
  }

  #receive(message: FromWorker): void {
    if (message.kind === 'failure') this.#fail(new Error(`The Gomoku engine failed: ${message.message}`));
    else if (message.kind === 'no-weights') this.#fail(new WeightsError(message.rule, message.cause));
    else if (message.id === this.#search?.id) {
      if (message.kind === 'progress') this.#search.onProgress?.(message.progress);
      else this.#endSearch()?.resolve(message.answer);
    }
  }

  #fail(error: Error): void {
    this.#dropWorker();
    this.#endSearch()?.reject(error);
  }

  #endSearch(): Search | undefined {
    const search = this.#search;
    this.#search = undefined;
    this.#worker?.setBusy?.(false);
    return search;
  }

  #dropWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
