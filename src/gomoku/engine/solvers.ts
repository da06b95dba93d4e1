// The host's side of the kernel's searches for forced wins.
import type { Point } from '../rules/index.ts';
import { type KernelExports, reserve } from './instance.ts';
import { NO_POINT, NOTHING_TO_FIND } from './kernel/constants.ts';
import type { SearchResult, SolverTask } from './messages.ts';

const LARGEST_TABLE_BYTES = 32 << 20;

export class Solvers {
  #isReady = false;

  constructor(
    private readonly kernel: KernelExports,
    private readonly memory: WebAssembly.Memory,
    /** A shared memory cannot grow past this. */
    private readonly mostBytes = Infinity,
  ) {}

  /** Until then, each search goes on from what the earlier ones have found. */
  forget(): void {
    this.#isReady = false;
  }

  /** The solvers' memory lies after the main search's hash table, and a game that never asks for it has none. */
  prepare(start: number, hashBytes: number): void {
    if (this.#isReady) return;
    const room = this.mostBytes - start - this.kernel.solverBytes(0);
    const tableBytes = Math.min(hashBytes, LARGEST_TABLE_BYTES, 2 ** Math.floor(Math.log2(room)));
    reserve(this.memory, start + this.kernel.solverBytes(tableBytes));
    this.kernel.useSolverMemory(start, tableBytes);
    this.#isReady = true;
  }

  run(solver: SolverTask, nodes: number, winWithin: number): number {
    if (solver === 'fours') return this.kernel.solveByFours(nodes, winWithin);
    return this.kernel.solveByThreats(nodes, solver === 'threats');
  }

  resultOf(solver: SolverTask, plies: number, milliseconds: number): SearchResult {
    const { kernel } = this;
    const nodes = kernel.nodeCount();
    if (plies <= 0) return { kind: 'no-move', reason: 'unsolved', isExhausted: plies === NOTHING_TO_FIND, nodes };
    const line: Point[] = [];
    while (kernel.solutionPoint(line.length) !== NO_POINT) line.push(kernel.solutionPoint(line.length));
    const score = { kind: solver === 'their-threats' ? 'loss' : 'win', plies } as const;
    return { kind: 'move', point: line[0], line, score, depth: plies, nodes, threads: 1, milliseconds };
  }
}
