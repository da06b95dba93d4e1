// Instantiating the kernel, and its exports as TypeScript sees them. `kernel/index.ts` says what each one does.
import { type Game, PASS, type Point, type Rule } from '../rules/index.ts';
import { FREESTYLE, RENJU, STANDARD } from './kernel/constants.ts';
import { MAX_THREADS } from './thread-pool.ts';

export interface KernelExports {
  tableBytes(): number;
  threadBytes(): number;
  weightsAddress(): number;
  weightBytes(): number;
  buildTables(rule: number): void;
  useRule(rule: number): void;
  setSearchParam(name: number, value: number): void;
  useHashTable(base: number, bytes: number): void;
  clearHashTable(): void;
  ageHashTable(): void;
  clearHistory(): void;

  clearBoard(size: number): void;
  play(point: number): void;
  passTurn(): void;
  undoMove(): void;
  exclude(point: number): void;
  forbids(point: number): number;
  lineClasses(point: number, colour: number): number;
  computedLineClasses(point: number, colour: number): number;
  threatFlags(colour: number): number;
  evaluate(): number;
  patternNumber(point: number, colour: number): number;
  shapeNumber(point: number, direction: number): number;
  listCandidates(): number;
  isFeatured(point: number): number;
  orderOf(point: number): number;
  isCandidate(point: number): number;
  needsEstimate(): number;

  think(
    maxDepth: number,
    maxNodes: number,
    winWithin: number,
    seed: number,
    noise: number,
    blunderPercent: number,
  ): void;
  linePoint(index: number): number;
  score(): number;
  depth(): number;
  nodeCount(): number;

  solverBytes(tableBytes: number): number;
  useSolverMemory(start: number, tableBytes: number): void;
  solveByFours(maxNodes: number, winWithin: number): number;
  solveByThreats(maxNodes: number, isMoverAttacking: boolean): number;
  solutionPoint(index: number): number;

  emptyPauseRecord(): number;
  asyncify_start_unwind(record: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(record: number): void;
  asyncify_stop_rewind(): void;
}

interface KernelCallbacks {
  /** Called every thousand nodes or so. True stops the search. */
  checkpoint(): boolean;
  iterationDone(): void;
}

const PAGE_BYTES = 65_536;
/** As the kernel declares it. */
const MOST_PAGES = 32_768;

export const KERNEL_URL = new URL('./kernel.wasm', import.meta.url);
/** The custom section of the kernel's file that holds the values of the search's parameters. */
export const PARAMS_SECTION = 'search';
export const RULE_CODES: Record<Rule, number> = { freestyle: FREESTYLE, standard: STANDARD, renju: RENJU };

/** A module takes a shared memory or a private one. One bit of its import says which, so one file serves both. */
export function withSharedMemory(kernel: Uint8Array): Uint8Array<ArrayBuffer> {
  const declaration = '\x03env\x06memory\x02\x01';
  const at = String.fromCharCode(...kernel.subarray(0, 2000)).indexOf(declaration);
  if (at < 0) throw new Error('The kernel does not import its memory');
  const copy = new Uint8Array(kernel);
  copy[at + declaration.length - 1] |= 2;
  return copy;
}

export function searchParamsOf(module: WebAssembly.Module): Int16Array {
  return new Int16Array(WebAssembly.Module.customSections(module, PARAMS_SECTION)[0]);
}

/** A shared one cannot move, so the most that it will hold is reserved at once. */
export function newMemory(sharedBytes?: number): WebAssembly.Memory {
  const maximum = sharedBytes ? sharedBytes / PAGE_BYTES : MOST_PAGES;
  return new WebAssembly.Memory({ initial: 1, maximum, shared: sharedBytes !== undefined });
}

export function reserve(memory: WebAssembly.Memory, bytes: number): void {
  memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE_BYTES)));
}

export function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  threadBase: number,
  { checkpoint, iterationDone }: KernelCallbacks,
): KernelExports {
  const imports = { env: { memory }, memory: { threadBase }, budget: { checkpoint }, root: { iterationDone } };
  return new WebAssembly.Instance(module, imports).exports as unknown as KernelExports;
}

export function layoutOf(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): { threadBase: (thread: number) => number; hashBase: number } {
  // An instance touches no memory until asked to, so one can be made just to ask.
  const kernel = instantiate(module, memory, 0, { checkpoint: () => true, iterationDone: () => undefined });
  const threadBase = (thread: number): number => kernel.tableBytes() + thread * kernel.threadBytes();
  return { threadBase, hashBase: threadBase(memory.buffer instanceof ArrayBuffer ? 1 : MAX_THREADS) };
}

export function setUpBoard(kernel: KernelExports, { size, moves }: Game, excluded: readonly Point[]): void {
  kernel.clearBoard(size);
  for (const point of moves) {
    if (point === PASS) kernel.passTurn();
    else kernel.play(point);
  }
  for (const point of excluded) kernel.exclude(point);
}
