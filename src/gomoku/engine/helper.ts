import { instantiate, type KernelExports, layoutOf, RULE_CODES, setUpBoard } from './instance.ts';
import { MAX_DEPTH } from './kernel/vocabulary.ts';
import { attend, type Errand } from './team.ts';

let kernel: KernelExports | undefined;
let report: (nodes: number) => boolean = () => true;

/** Searches, on this thread, until the leading one has its answer. */
export function help(errand: Errand): void {
  const { module, memory, thread, game, excluded, hashBytes } = errand;
  const { threadBase, hashBase } = layoutOf(module, memory);
  kernel ??= instantiate(module, memory, threadBase(thread), {
    checkpoint: () => report(kernel?.nodeCount() ?? 0),
    iterationDone: () => undefined,
  });
  const own = kernel;
  attend(errand, (reporter) => {
    report = reporter;
    own.useRule(RULE_CODES[game.rule]);
    own.useHashTable(hashBase, hashBytes);
    setUpBoard(own, game, excluded);
    own.think(MAX_DEPTH, Infinity, 0, 0, 0, 0);
  });
}
