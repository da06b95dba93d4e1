import { coneOf, type Node } from './graph.ts';
import type { Write } from './moment.ts';
import { type Schedule, type Scope, schedule, type Update } from './schedule.ts';
import { Code } from './wasm.ts';

/** The watched words as they are after `clock` clocks of a pass. */
export interface Sample {
  readonly clock: number;
  readonly words: readonly Node[];
}

/** What one pass of a compiled loop does. */
export interface Pass {
  readonly clocks: number;
  /** From each register's slot to its value after the pass. */
  readonly registers: ReadonlyMap<Node, Node>;
  readonly writes: readonly Write[];
  readonly samples: readonly Sample[];
  /** Where this is not 0, the loop stops short of the pass, which leaves no mark. */
  readonly abort: Node;
  readonly zero: Node;
}

/** The slots that hold the trace's clock, the byte address of its next record, and its latest words. */
export interface TraceSlots {
  readonly clock: number;
  readonly cursor: number;
  readonly latest: number;
}

/** A function that makes up to N passes, N at least 1, with the state in locals. It returns how many are left. */
export function emitLoop(pass: Pass, trace: TraceSlots): Code {
  return new LoopEmitter(pass, trace).code;
}

const PASSES_LEFT = 0;

class LoopEmitter {
  readonly code = new Code();
  private readonly locals = new Map<Node, number>();
  private readonly plan: Schedule;

  constructor(pass: Pass, trace: TraceSlots) {
    const { code } = this;
    const variable = (initial: Node, value: Node): Update => ({ local: code.newLocal(), initial, value });
    const registers = [...pass.registers]
      .filter(([slot, value]) => slot !== value)
      .map(([slot, value]) => variable(slot, value));
    const writes = pass.writes.map(({ enable, address, value }) =>
      [enable, address, value].map((node) => variable(pass.zero, node)),
    );
    const updates = [...registers, ...writes.flat()];
    const needed = [pass.abort, ...pass.samples.flatMap(({ words }) => words)];
    const changed = new Set([
      ...registers.map(({ initial }) => initial.value),
      ...pass.writes.map(({ firstSlot }) => firstSlot),
    ]);
    this.plan = schedule(updates, needed, (source) => changed.has(source.value));

    const [clock, cursor] = [code.newLocal(), code.newLocal()];
    const latest = (pass.samples[0]?.words ?? []).map(() => code.newLocal());
    const kept = new Map([
      [trace.clock, clock],
      [trace.cursor, cursor],
    ]);
    for (const [index, local] of latest.entries()) kept.set(trace.latest + index, local);
    for (const { initial } of registers) kept.set(initial.value, this.localOf(initial));
    const read = coneOf([...needed, ...updates.map(({ value }) => value)]).filter(({ op }) => op === 'slot');
    for (const [slot, local] of new Map([...kept, ...read.map((node) => [node.value, this.localOf(node)] as const)])) {
      code.constant(0).load(slot).set(local);
    }

    this.scope(this.plan.before);
    code.loop(() => {
      for (const { local, initial } of updates) this.push(initial).set(local);
      this.scope(this.plan.body);
      if (pass.abort !== pass.zero) this.push(pass.abort).breakIf();
      for (const sample of pass.samples) this.record(sample, clock, cursor, latest);
      for (const [index, [enable, address, value]] of writes.entries()) {
        code.get(enable.local).if(() => {
          code.get(address.local).constant(2).op('shl').get(value.local).store(pass.writes[index].firstSlot);
        });
      }
      for (const { local, initial } of registers) code.get(local).set(this.localOf(initial));
      code.get(clock).constant(pass.clocks).op('add').set(clock);
      code.get(PASSES_LEFT).constant(1).op('sub').set(PASSES_LEFT).get(PASSES_LEFT);
    });
    for (const [slot, local] of kept) code.constant(0).get(local).store(slot);
    code.get(PASSES_LEFT);
  }

  /** Always writes the record, and keeps it only if it differs: a branch here would often be mispredicted. */
  private record(sample: Sample, clock: number, cursor: number, latest: readonly number[]): void {
    const { code } = this;
    code.get(cursor).get(clock).constant(sample.clock).op('add').store(0);
    for (const [index, word] of sample.words.entries()) {
      code.get(cursor);
      this.push(word).store(index + 1);
    }
    for (const [index, word] of sample.words.entries()) {
      this.push(word).get(latest[index]).op('ne');
      if (index > 0) code.op('or');
      this.push(word).set(latest[index]);
    }
    code
      .constant(4 * (1 + latest.length))
      .op('mul')
      .get(cursor)
      .op('add')
      .set(cursor);
  }

  private scope({ nodes, updates, branches }: Scope): void {
    for (const node of nodes) this.compute(node);
    for (const { local, value } of updates) this.push(value).set(local);
    for (const [condition, [whenTrue, whenFalse]] of branches) {
      this.push(condition).if(
        () => this.scope(whenTrue),
        () => this.scope(whenFalse),
      );
    }
  }

  private compute(node: Node): void {
    const [a, b, c] = node.args;
    const local = this.localOf(node);
    const arms = this.plan.lazy.get(node);
    if (arms) {
      const arm = (side: number) => (): void => {
        this.scope(arms[side]);
        this.push(node.args[side + 1]).set(local);
      };
      this.push(a).if(arm(0), arm(1));
    } else if (node.op === 'mux') {
      this.push(b, c, a).op('select').set(local);
    } else if (node.op === 'load') {
      this.push(a).constant(2).op('shl').load(node.value).set(local);
    } else if (node.op === 'parity') {
      this.push(a).op('popcount').constant(1).op('and').set(local);
    } else if (node.op === 'xor' && a.mask === 1 && b.op === 'constant' && b.value === 1) {
      // In this form the negation melts into the comparison or branch beside it.
      this.push(a).op('isZero').set(local);
    } else if (node.op !== 'constant' && node.op !== 'slot') {
      this.push(a, b).op(node.op).set(local);
    }
  }

  private push(...nodes: Node[]): Code {
    for (const node of nodes) {
      if (node.op === 'constant') this.code.constant(node.value);
      else this.code.get(this.localOf(node));
    }
    return this.code;
  }

  private localOf(node: Node): number {
    const local = this.locals.get(node) ?? this.code.newLocal();
    this.locals.set(node, local);
    return local;
  }
}
