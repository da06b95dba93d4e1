// Instantiating the kernel, and its exports as TypeScript sees them. `kernel/index.ts` says what each one does.

export interface KernelExports {
  tableBytes(): number;
  threadBytes(): number;
  buildTables(rule: number): void;
  setShapeWeights(colour: number, shape: number, mover: number, waiter: number, attack: number, defence: number): void;
  setThreatValue(moverFlags: number, waiterFlags: number, value: number): void;
  useHashTable(base: number, bytes: number): void;
  clearHistory(): void;

  clearBoard(size: number): void;
  play(point: number): void;
  undoMove(): void;
  forbids(point: number): number;
  lineClasses(point: number, colour: number): number;
  computedLineClasses(point: number, colour: number): number;
  threatFlags(colour: number): number;
  evaluate(): number;

  think(maxDepth: number, maxNodes: number, seed: number, whim: number, lapsePercent: number): void;
  linePoint(index: number): number;
  score(): number;
  depth(): number;
  nodeCount(): number;

  emptyPauseRecord(): number;
  asyncify_start_unwind(record: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(record: number): void;
  asyncify_stop_rewind(): void;
}

export interface KernelCallbacks {
  /** Called every thousand nodes or so. True stops the search. */
  checkpoint(): boolean;
  iterationDone(): void;
}

export interface KernelInstance {
  readonly exports: KernelExports;
  /** The memory set aside for the hash table. */
  readonly hashArea: Uint8Array;
}

const PAGE_BYTES = 65_536;

export const KERNEL_URL = new URL('./kernel.wasm', import.meta.url);

export function instantiate(module: WebAssembly.Module, hashBytes: number, callbacks: KernelCallbacks): KernelInstance {
  const memory = new WebAssembly.Memory({ initial: 1 });
  const instanceAt = (threadBase: number): KernelExports => {
    const imports = {
      env: { memory },
      memory: { threadBase },
      budget: { checkpoint: callbacks.checkpoint },
      root: { iterationDone: callbacks.iterationDone },
    };
    return new WebAssembly.Instance(module, imports).exports as unknown as KernelExports;
  };
  // An instance touches no memory until asked to, so one can be made just to learn the layout.
  const layout = instanceAt(0);
  const hashBase = layout.tableBytes() + layout.threadBytes();
  memory.grow(Math.ceil((hashBase + hashBytes) / PAGE_BYTES) - 1);
  return { exports: instanceAt(layout.tableBytes()), hashArea: new Uint8Array(memory.buffer, hashBase, hashBytes) };
}
