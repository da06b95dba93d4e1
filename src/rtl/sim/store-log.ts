// A store waits in a log until its pass is sure to stand. Each that changes a word is then counted.
import type { Code } from '../../base/wasm.ts';

/** An entry has the byte address of the word, its value, and the byte address of its tally. */
export const ENTRY_WORDS = 3;
const ENTRY_BYTES = 4 * ENTRY_WORDS;

export class StoreLog {
  /** The local with the byte address of the next entry. */
  private readonly end: number;

  constructor(
    private readonly code: Code,
    private readonly firstSlot: number,
  ) {
    this.end = code.newLocal();
  }

  clear(): void {
    this.code.constant(4 * this.firstSlot).set(this.end);
  }

  add(pushAddress: () => void, pushValue: () => void, tallySlot: number): void {
    const { code, end } = this;
    for (const [place, push] of [pushAddress, pushValue, () => code.constant(4 * tallySlot)].entries()) {
      code.get(end);
      push();
      code.store(place);
    }
    code.get(end).constant(ENTRY_BYTES).op('add').set(end);
  }

  /** `pushIsAlone` tells whether this is the call's only pass. */
  commit(pushIsAlone: () => void): void {
    const { code } = this;
    const [entry, tally] = [code.newLocal(), code.newLocal()];
    code.constant(4 * this.firstSlot).set(entry);
    const done = code.begin('block');
    const again = code.begin('loop');
    code.get(entry).get(this.end).op('eq').branchIf(done);
    pushIsAlone();
    code.constant(2).op('shl').get(entry).load(2).op('add').set(tally).get(tally).get(tally).load(0);
    code.get(entry).load(0).load(0).get(entry).load(1).op('ne').op('add').store(0);
    code.get(entry).load(0).get(entry).load(1).store(0);
    code.get(entry).constant(ENTRY_BYTES).op('add').set(entry).branch(again).end().end();
  }
}
