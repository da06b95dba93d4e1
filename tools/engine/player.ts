import { readFileSync } from 'node:fs';
import { KERNEL_URL } from '../../src/gomoku/engine/instance.ts';
import type { Limits } from '../../src/gomoku/engine/levels.ts';
import type { Progress } from '../../src/gomoku/engine/messages.ts';
import { Searcher } from '../../src/gomoku/engine/searcher.ts';
import type { Game } from '../../src/gomoku/rules/index.ts';

export function loadSearcher(path: string | URL = KERNEL_URL): Searcher {
  return new Searcher(new WebAssembly.Module(readFileSync(path)));
}

/** At full strength, on this thread. Undefined when there is no move to make. */
export function bestMove(searcher: Searcher, game: Game, limits: Limits): Progress | undefined {
  const answer = searcher.answer({ game, level: 8, seed: 0, limits });
  return answer.kind === 'move' ? answer : undefined;
}
