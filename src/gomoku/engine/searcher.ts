import { type Game, type Point, type Rule, replay, setUp } from '../rules/index.ts';
import { readScore } from './calibration.ts';
import {
  instantiate,
  type KernelExports,
  layoutOf,
  newMemory,
  RULE_CODES,
  reserve,
  searchParamsOf,
  setUpBoard,
} from './instance.ts';
import { MAX_DEPTH, NO_POINT } from './kernel/constants.ts';
import { SKILLS } from './levels.ts';
import type { Progress, SearchRequest, SearchResult } from './messages.ts';
import { Solvers } from './solvers.ts';
import { type StartHelper, ThreadPool } from './thread-pool.ts';
import { type ReadWeights, WeightsError } from './weights.ts';

interface SearchHooks {
  readonly shouldStop?: () => boolean;
  readonly onProgress?: (progress: Progress) => void;
}

export const HASH_BYTES = { least: 1 << 20, usual: 32 << 20, most: 1 << 30 } as const;
/** Small enough to clear before every move, which is what makes the lower levels repeatable. */
const SMALL_HASH_BYTES = 2 << 20;
/** Against a person, even the top level varies its first moves. */
const VARIED_PLIES = 6;
const OPENING_NOISE = 20;
const MILLISECONDS_BETWEEN_PAUSES = 15;

/** Drives one kernel, on the thread that it is called from. One search at a time. */
export class Searcher {
  readonly kernel: KernelExports;
  readonly #module: WebAssembly.Module;
  readonly #readWeights: ReadWeights;
  readonly #memory: WebAssembly.Memory;
  readonly #hashBase: number;
  readonly #pool: ThreadPool | undefined;
  readonly #solvers: Solvers;
  #rule: Rule | undefined;
  /** What the entries in the hash table belong to, if they are to be kept. */
  #hashedFor: string | undefined;
  #hashBytes = 0;

  #hooks: SearchHooks = {};
  #isHelped = false;
  #startedAt = 0;
  #stopAt = 0;
  #pauseAt = 0;
  /** Set from the moment that the kernel starts to pause until it has resumed. */
  #pauseRecord: number | undefined;

  /** With helpers, the module must be one that was compiled `withSharedMemory`. */
  constructor(
    module: WebAssembly.Module,
    readWeights: ReadWeights,
    helpers?: { readonly start: StartHelper; readonly memoryBytes: number },
  ) {
    this.#module = module;
    this.#readWeights = readWeights;
    this.#memory = newMemory(helpers?.memoryBytes);
    this.#pool = helpers && new ThreadPool(helpers.start);
    const { threadBase, hashBase } = layoutOf(module, this.#memory);
    this.#hashBase = hashBase;
    reserve(this.#memory, hashBase);
    this.kernel = instantiate(module, this.#memory, threadBase(0), {
      checkpoint: () => this.#checkpoint(),
      iterationDone: () => this.#hooks.onProgress?.(this.#progress()),
    });
    this.#solvers = new Solvers(this.kernel, this.#memory, helpers?.memoryBytes);
    for (const [name, value] of searchParamsOf(module).entries()) this.kernel.setSearchParam(name, value);
  }

  /** Does now what the next search would have to spend its time on. Like the search, it may throw a WeightsError. */
  prepare(rule: Rule, threads = 1): void {
    this.#pool?.waitUntilIdle();
    this.#pool?.grow(threads);
    if (rule === this.#rule) return;
    const weights = this.#weightsOf(rule);
    new Uint8Array(this.#memory.buffer).set(weights, this.kernel.weightsAddress());
    this.kernel.buildTables(RULE_CODES[rule]);
    this.#rule = rule;
  }

  /** Makes the next search start from nothing. */
  clearHash(): void {
    this.#hashedFor = undefined;
  }

  /** No point may be played twice. */
  setPosition(game: Game, excluded: readonly Point[] = []): void {
    this.prepare(game.rule);
    setUpBoard(this.kernel, game, excluded);
  }

  /** Yields every few milliseconds, so that the caller can read its messages. Pausing does not alter the search. */
  *think(request: SearchRequest, hooks: SearchHooks = {}): Generator<void, SearchResult> {
    this.#startedAt = performance.now();
    const { game, level, seed, excluded = [], threads = 1, solver } = request;
    const position = request.isSetUp ? setUp(game) : replay(game);
    if (!position.ok) return { kind: 'no-move', reason: 'bad-game', error: position.error };
    if (position.value.outcome) return { kind: 'no-move', reason: 'game-over' };

    const skill = SKILLS[level];
    const {
      depth = MAX_DEPTH,
      nodes = Infinity,
      milliseconds = Infinity,
      winWithin = 0,
    } = request.limits ?? skill.limits;
    const isTopLevel = skill.limits.milliseconds !== undefined;
    this.setPosition(game, excluded);
    this.#prepareHash(game, isTopLevel ? (request.hashBytes ?? HASH_BYTES.usual) : undefined);
    const noise =
      request.limits || game.moves.length > VARIED_PLIES ? skill.noise : Math.max(skill.noise, OPENING_NOISE);
    this.#hooks = hooks;
    this.#stopAt = this.#startedAt + milliseconds;
    if (solver) {
      this.#solvers.prepare(this.#hashBase + this.#hashBytes, this.#hashBytes);
      const plies = yield* this.#pausing(() => this.#solvers.run(solver, nodes, winWithin));
      return this.#solvers.resultOf(solver, plies, performance.now() - this.#startedAt);
    }
    this.#isHelped = isTopLevel && threads > 1 && nodes === Infinity;
    if (this.#isHelped) {
      const { size, rule, moves } = game;
      const shared = { module: this.#module, memory: this.#memory, hashBytes: this.#hashBytes };
      this.#pool?.start(threads, { ...shared, game: { size, rule, moves }, excluded });
    }

    try {
      const blunderPercent = Math.round(skill.blunderChance * 100);
      yield* this.#pausing(() =>
        this.kernel.think(Math.min(depth, MAX_DEPTH), nodes, winWithin, seed, noise, blunderPercent),
      );
    } finally {
      this.#pool?.stop();
    }
    if (this.kernel.linePoint(0) === NO_POINT) return { kind: 'no-move', reason: 'no-legal-point' };
    return { kind: 'move', ...this.#progress() };
  }

  /** For a caller that has nothing to listen to meanwhile. */
  answer(request: SearchRequest, hooks?: SearchHooks): SearchResult {
    const search = this.think(request, hooks);
    for (;;) {
      const step = search.next();
      if (step.done) return step.value;
    }
  }

  /** For one that has. `nextTask` resolves once waiting messages have had their turn. */
  async answerPausing(
    request: SearchRequest,
    hooks: SearchHooks,
    nextTask: () => Promise<unknown>,
  ): Promise<SearchResult> {
    const search = this.think(request, hooks);
    let step = search.next();
    for (; !step.done; step = search.next()) await nextTask();
    return step.value;
  }

  /** Each call of `search` but the first takes up where the kernel paused. */
  *#pausing<Result>(search: () => Result): Generator<void, Result> {
    for (;;) {
      this.#pauseAt = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
      const result = search();
      if (this.#pauseRecord === undefined) return result;
      this.kernel.asyncify_stop_unwind();
      yield;
      this.kernel.asyncify_start_rewind(this.#pauseRecord);
    }
  }

  #weightsOf(rule: Rule): Uint8Array {
    try {
      const weights = this.#readWeights(rule);
      const bytes = this.kernel.weightBytes();
      if (weights.length !== bytes) throw new RangeError(`${rule}.bin has ${weights.length} bytes, not ${bytes}`);
      return weights;
    } catch (error) {
      throw new WeightsError(rule, error);
    }
  }

  /** A pause leaves the kernel through this call, and comes back in through it. */
  #checkpoint(): boolean {
    const now = performance.now();
    if (this.#pauseRecord !== undefined) {
      this.kernel.asyncify_stop_rewind();
      this.#pauseRecord = undefined;
    } else if (now >= this.#pauseAt && now < this.#stopAt) {
      this.#pauseRecord = this.kernel.emptyPauseRecord();
      this.kernel.asyncify_start_unwind(this.#pauseRecord);
      return false;
    }
    return now >= this.#stopAt || (this.#hooks.shouldStop?.() ?? false);
  }

  /** Forgets earlier searches, unless a table of this size is to be kept and they were on the same kind of board. */
  #prepareHash({ rule, size }: Game, keptBytes: number | undefined): void {
    const wanted = Math.max(HASH_BYTES.least, Math.min(HASH_BYTES.most, keptBytes ?? SMALL_HASH_BYTES));
    const bytes = 2 ** Math.floor(Math.log2(wanted));
    const purpose = keptBytes === undefined ? undefined : `${rule} ${size} ${bytes}`;
    if (purpose === undefined || purpose !== this.#hashedFor) {
      reserve(this.#memory, this.#hashBase + bytes);
      if (purpose === undefined) new Uint8Array(this.#memory.buffer, this.#hashBase, bytes).fill(0);
      this.kernel.clearHashTable();
      this.kernel.clearHistory();
      this.kernel.useHashTable(this.#hashBase, bytes);
      this.#solvers.forget();
      this.#hashedFor = purpose;
      this.#hashBytes = bytes;
    }
    this.kernel.ageHashTable();
  }

  #progress(): Progress {
    const { kernel } = this;
    const helpers = (this.#isHelped && this.#pool?.nodes) || [];
    const line: Point[] = [];
    for (let point = kernel.linePoint(0); point !== NO_POINT; point = kernel.linePoint(line.length)) line.push(point);
    return {
      point: line[0],
      line,
      score: readScore(kernel.score(), this.#rule as Rule),
      depth: kernel.depth(),
      nodes: helpers.reduce((sum, nodes) => sum + nodes, kernel.nodeCount()),
      threads: 1 + helpers.length,
      milliseconds: performance.now() - this.#startedAt,
    };
  }
}
