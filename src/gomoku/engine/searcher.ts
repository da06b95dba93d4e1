import { type Game, type Point, type Rule, replay } from '../rules/index.ts';
import { instantiate, type KernelExports } from './instance.ts';
import { BLACK, FREESTYLE, MAX_DEPTH, NO_POINT, PROVED, RENJU, STANDARD, WHITE, WIN } from './kernel/vocabulary.ts';
import { STYLES } from './levels.ts';
import type { Answer, Progress, Question, Score } from './messages.ts';
import { formulaWeights, type Weights } from './weights.ts';

export interface SearchHooks {
  readonly shouldStop?: () => boolean;
  readonly onProgress?: (progress: Progress) => void;
}

const RULE_CODES: Record<Rule, number> = { freestyle: FREESTYLE, standard: STANDARD, renju: RENJU };
const HASH_BYTES = 32 << 20;
/** Small enough to clear before every move, which is what makes the lower levels repeatable. */
const PASSING_HASH_BYTES = 2 << 20;
const MILLISECONDS_BETWEEN_PAUSES = 15;

/** Drives one kernel, on the thread that it is called from. One search at a time. */
export class Searcher {
  readonly kernel: KernelExports;
  readonly #hashArea: Uint8Array;
  readonly #weightsFor: (rule: Rule) => Weights;
  #rule: Rule | undefined;
  /** The rule and size of the entries in the hash table, if they are to be kept. */
  #hashedBoard: string | undefined;
  #usedHashBytes = 0;

  #hooks: SearchHooks = {};
  #startedAt = 0;
  #stopAt = 0;
  #pauseAt = 0;
  /** Set from the moment that the kernel starts to pause until it has resumed. */
  #pauseRecord: number | undefined;

  constructor(module: WebAssembly.Module, weightsFor = formulaWeights) {
    const { exports, hashArea } = instantiate(module, HASH_BYTES, {
      checkpoint: () => this.#checkpoint(),
      iterationDone: () => this.#hooks.onProgress?.(this.#progress()),
    });
    this.kernel = exports;
    this.#hashArea = hashArea;
    this.#weightsFor = weightsFor;
  }

  /** The game must be legal. */
  setPosition({ size, rule, moves }: Game): void {
    if (rule !== this.#rule) this.#loadRule(rule);
    this.kernel.clearBoard(size);
    for (const point of moves) this.kernel.play(point);
  }

  /** Yields every few milliseconds, so that the caller can read its messages. Pausing does not alter the search. */
  *think(question: Question, hooks: SearchHooks = {}): Generator<void, Answer> {
    this.#startedAt = performance.now();
    const { game, level, seed } = question;
    const position = replay(game);
    if (!position.ok) return { kind: 'no-move', reason: 'bad-game', error: position.error };
    if (position.value.outcome) return { kind: 'no-move', reason: 'game-over' };

    const style = STYLES[level];
    const { depth = MAX_DEPTH, nodes = Infinity, milliseconds = Infinity } = question.limits ?? style.limits;
    this.setPosition(game);
    this.#prepareMemory(game, style.limits.milliseconds !== undefined);
    this.#hooks = hooks;
    this.#stopAt = this.#startedAt + milliseconds;

    for (;;) {
      this.#pauseAt = performance.now() + MILLISECONDS_BETWEEN_PAUSES;
      this.kernel.think(Math.min(depth, MAX_DEPTH), nodes, seed, style.whim, Math.round(style.lapse * 100));
      if (this.#pauseRecord === undefined) break;
      this.kernel.asyncify_stop_unwind();
      yield;
      this.kernel.asyncify_start_rewind(this.#pauseRecord);
    }
    if (this.kernel.linePoint(0) === NO_POINT) return { kind: 'no-move', reason: 'no-legal-point' };
    return { kind: 'move', ...this.#progress() };
  }

  /** A pause leaves the kernel through this call, and comes back in through it. */
  #checkpoint(): boolean {
    const now = performance.now();
    if (this.#pauseRecord !== undefined) {
      this.kernel.asyncify_stop_rewind();
      this.#pauseRecord = undefined;
    } else if (now >= this.#pauseAt) {
      this.#pauseRecord = this.kernel.emptyPauseRecord();
      this.kernel.asyncify_start_unwind(this.#pauseRecord);
      return false;
    }
    return now >= this.#stopAt || (this.#hooks.shouldStop?.() ?? false);
  }

  #loadRule(rule: Rule): void {
    const { kernel } = this;
    const { shapes, threats } = this.#weightsFor(rule);
    kernel.buildTables(RULE_CODES[rule]);
    for (const colour of [BLACK, WHITE]) {
      shapes[colour === BLACK ? 'black' : 'white'].forEach(({ mover, waiter, attack, defence }, shape) => {
        kernel.setShapeWeights(colour, shape, mover, waiter, attack, defence);
      });
    }
    for (const [mine, row] of threats.entries()) {
      for (const [theirs, value] of row.entries()) kernel.setThreatValue(mine, theirs, value);
    }
    this.#rule = rule;
  }

  /** Forgets earlier searches, unless they are to be kept and were on the same kind of board. */
  #prepareMemory({ rule, size }: Game, keep: boolean): void {
    const board = keep ? `${rule} ${size}` : undefined;
    if (keep && board === this.#hashedBoard) return;
    this.#hashArea.fill(0, 0, this.#usedHashBytes);
    this.kernel.clearHistory();
    this.#hashedBoard = board;
    this.#usedHashBytes = keep ? HASH_BYTES : PASSING_HASH_BYTES;
    this.kernel.useHashTable(this.#hashArea.byteOffset, this.#usedHashBytes);
  }

  #progress(): Progress {
    const { kernel } = this;
    const line: Point[] = [];
    for (let point = kernel.linePoint(0); point !== NO_POINT; point = kernel.linePoint(line.length)) line.push(point);
    return {
      point: line[0],
      line,
      score: readScore(kernel.score()),
      depth: kernel.depth(),
      nodes: kernel.nodeCount(),
      milliseconds: performance.now() - this.#startedAt,
    };
  }
}

function readScore(value: number): Score {
  if (Math.abs(value) < PROVED) return { kind: 'estimate', value };
  return { kind: value > 0 ? 'win' : 'loss', plies: WIN - Math.abs(value) };
}
