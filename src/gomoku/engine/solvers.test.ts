import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { positionOf } from '../rules/testing/positions.ts';
import { KERNEL_URL, layoutOf, newMemory, withSharedMemory } from './instance.ts';
import { HASH_BYTES, Searcher } from './searcher.ts';
import { weightsOf } from './testing/searcher.ts';

test('in a shared memory with little room left, the solvers make do with a smaller table', () => {
  const module = new WebAssembly.Module(withSharedMemory(readFileSync(KERNEL_URL)));
  const memoryBytes = layoutOf(module, newMemory(1 << 20)).hashBase + HASH_BYTES.usual + (5 << 20);
  const searcher = new Searcher(module, weightsOf, { start: () => () => undefined, memoryBytes });
  const game = positionOf('f8a1g8c1h9o1h10o15');
  expect(searcher.answer({ game, level: 8, seed: 0, solver: 'threats', limits: { nodes: 100_000 } }).score.kind).toBe(
    'win',
  );
});
