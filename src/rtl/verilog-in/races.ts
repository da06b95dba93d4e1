// On a chip, and here, a variable that a clocked block sets with `=` is a register to the other blocks. An event
// simulator runs the blocks of one edge in any order, so there they may see its new value a clock early.
import { holds } from './code.ts';
import type { Declared } from './declarations.ts';
import type { Draft, Mend } from './draft.ts';
import { isModel } from './problem.ts';
import { assignmentsBy, eventsOf, namesIn } from './statements.ts';
import { descend, type Node } from './syntax.ts';

/** By variable, where the block first sets it with `=`. */
function blockingWrites({ code, scopes }: Draft, process: Node): Map<Declared, number> {
  const writes = new Map<Declared, number>();
  for (const { operator, target } of descend([process]).flatMap((node) => assignmentsBy(code, node))) {
    for (const at of operator === '<=' ? [] : namesIn(code, target)) {
      const declared = scopes.of(at);
      if (declared && !writes.has(declared)) writes.set(declared, at);
    }
  }
  return writes;
}

/** Only within a module, and where the reader names the variable itself. One warning for each block. */
export const warnOfRaces: Mend = (draft) => {
  const { code, scopes } = draft;
  const blocks = draft.nodes.flatMap((process) => {
    const events = process.kind === 'process' ? eventsOf(code, process).filter(({ edge }) => edge) : [];
    const [body] = process.children[0]?.children ?? [];
    if (events.length === 0 || !body || isModel(code.place(process.from).file)) return [];
    // An edge that the body tests is a reset's.
    const isTested = (word: string): boolean => code.places(word).some((at) => holds(body, at));
    const clocks = events.filter(({ signal }) => events.length === 1 || !isTested(code.word(signal.from)));
    const clock = clocks.map(({ edge, signal }) => `${edge} ${code.text(signal)}`).join();
    return [{ body, clock, writes: blockingWrites(draft, process) }];
  });
  for (const { clock, writes } of blocks) {
    const alike = blocks.filter((other) => other.clock === clock);
    for (const [declared, at] of writes) {
      // A block that sets it too has it as a scratch variable.
      const readers = alike.filter((other) => !other.writes.has(declared));
      const read = scopes.usesOf(declared).find((use) => readers.some(({ body }) => holds(body, use)));
      if (read === undefined) continue;
      draft.warn('blockingRace', at, declared.name, code.place(read).line);
      break;
    }
  }
};
