import type { Searcher } from '../../src/gomoku/engine/searcher.ts';
import type { Thinker } from '../../src/gomoku/puzzles/search.ts';
import type { Rule } from '../../src/gomoku/rules/index.ts';
import { loadSearcher } from '../engine/load-searcher.ts';

const searchers = new Map<Rule, Searcher>();

/** One for each rule, since a change of rule rebuilds a searcher's tables. */
export function searcherOf(rule: Rule): Searcher {
  const searcher = searchers.get(rule) ?? loadSearcher();
  searchers.set(rule, searcher);
  return searcher;
}

/** Answers as the page's worker does, but on this thread. */
export const engine: Thinker = {
  think: async (game, level, options) => searcherOf(game.rule).answer({ game, level, seed: 0, ...options }),
};
