import { readFileSync } from 'node:fs';
import { KERNEL_URL } from '../../src/gomoku/engine/instance.ts';
import { Searcher } from '../../src/gomoku/engine/searcher.ts';

export function loadSearcher(path: string | URL = KERNEL_URL): Searcher {
  return new Searcher(new WebAssembly.Module(readFileSync(path)));
}
