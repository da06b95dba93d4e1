// Compiles a pass to a loop.
import { type Code, instantiate } from '../../base/wasm.ts';
import type { Node } from '../circuit/node.ts';
import type { Key } from './assumptions.ts';
import { type Footprint, footprintOf } from './footprint.ts';
import { type Keeping, keepingOf } from './keeping.ts';
import type { Write } from './moment.ts';
import { NodeWriter } from './node-writer.ts';
import type { Pass, Sample } from './pass.ts';
import { Room } from './room.ts';
import { type Guarded, Schedule } from './schedule.ts';
import { IN_LOOP, neededForEffects, type Scope } from './scope.ts';
import { ENTRY_WORDS, StoreLog } from './store-log.ts';
import type { Channel, Workspace } from './workspace.ts';

export interface Loop {
  /** Works out what follows from the sleeping state alone. It is due whenever that, or the loop in use, has changed. */
  prepare(): void;
  /** Makes up to this many passes, at least one, and returns how many are left. */
  run(passes: number): number;
  /** What it counts the changes or firings of, and the slots in which it does. */
  readonly tallies: ReadonlyMap<Key, number>;
  /** Its operations. */
  readonly size: number;
}

export interface HotCode extends Pick<Loop, 'prepare' | 'run'> {
  /** Is due before `run` whenever another loop has run. Returns the pass's `limit`, which `run` does not heed. */
  enter(): number;
  /** From here on, `enter` stores the `count` of each counter. */
  readonly firstCount: number;
  readonly footprint: Footprint;
}

export interface LoopOptions {
  /** Loops of one name share their room in the workspace. */
  readonly name: string;
  /** The slots that may change between two calls, without `prepare`. */
  readonly stirring: Pick<ReadonlySet<number>, 'has'>;
}

/** Of a loop's operations, about this share run in a pass. */
export const SHARE_RUN = 0.25;

/** The local that holds the function's argument. */
const WANTED = 0;

export function compile(pass: Pass, workspace: Workspace, options: LoopOptions): Loop {
  return new LoopWriter(pass, workspace, options, false).loop();
}

export function compileHot(pass: Pass, workspace: Workspace, options: LoopOptions): HotCode {
  return new LoopWriter(pass, workspace, options, true).hotCode();
}

/** The warm loop and the full one have many registers, of which few change. They log their stores, and count them. */
class LoopWriter {
  private readonly plan: Schedule;
  private readonly keeping: Keeping;
  /** Its spare slots have the count of each counter, and then the log. */
  private readonly room: Room;
  private readonly guards = new Map<Write | Sample, Guarded>();
  private readonly tallies = new Map<Key, number>();
  private readonly fired: ReadonlyMap<Key, Node>;

  constructor(
    private readonly pass: Pass,
    private readonly workspace: Workspace,
    { name, stirring }: LoopOptions,
    private readonly isHot: boolean,
  ) {
    const { registers, writes, counters } = pass;
    this.keeping = keepingOf(pass.graph, isHot ? registers : new Map());
    const { inLocals, storedAlways, groups } = this.keeping;
    this.fired = isHot ? new Map() : pass.fired;
    const stores = isHot ? [] : [...registers].map(([slot, value]) => ({ slot, value }));
    const changing = new Set([
      ...[...registers.keys()].map(({ value }) => value),
      ...writes.map(({ firstSlot }) => firstSlot),
    ]);
    for (const write of writes) this.guards.set(write, { when: write.enable, nodes: [write.address, write.value] });
    for (const sample of pass.samples.flat()) this.guards.set(sample, { when: sample.when, nodes: sample.words });
    this.plan = new Schedule(pass.graph.size, {
      stores,
      guarded: [...this.guards.values(), ...groups],
      exits: pass.exits,
      always: [...inLocals.values(), ...storedAlways.values(), ...this.fired.values()],
      first: [...counters.map(({ count }) => count), pass.limit],
      paceOf: (slot) => (changing.has(slot) ? IN_LOOP : stirring.has(slot) ? 1 : 0),
    });
    for (const key of [...changing, ...this.fired.keys()]) this.tallies.set(key, workspace.tallyOf(key));
    const spare = counters.length + ENTRY_WORDS * (stores.length + writes.length);
    this.room = new Room(workspace, name, this.plan, spare, inLocals);
  }

  loop(): Loop {
    const { plan, tallies } = this;
    const prepare = this.compiled((writer) => {
      writer.write(plan.roots[0]);
      writer.code.constant(0);
    });
    const run = this.compiled((writer) => {
      if (!this.isHot) writer.write(plan.roots[1]);
      this.writeLoop(writer);
    });
    return { prepare, run, tallies, size: plan.operations.length };
  }

  hotCode(): HotCode {
    const { plan, pass, room } = this;
    const enter = this.compiled((writer) => {
      writer.write(plan.roots[1]);
      for (const [at, { count }] of pass.counters.entries()) {
        writer.code.constant(0);
        writer.push(count).store(room.first + at);
      }
      writer.push(pass.limit);
    });
    const { prepare, run } = this.loop();
    return { prepare, run, enter, firstCount: room.first, footprint: footprintOf(pass, plan, room, this.workspace) };
  }

  private compiled(write: (writer: NodeWriter) => void): (argument?: number) => number {
    const writer = new NodeWriter(this.plan, this.room);
    write(writer);
    return instantiate(writer.finish(), this.workspace.memory) as () => number;
  }

  private writeLoop(writer: NodeWriter): void {
    const { pass, workspace } = this;
    const { code } = writer;
    const carried = new Map<number, number>();
    const carry = (slot: number, local = code.newLocal()): number => {
      carried.set(slot, local);
      return local;
    };
    const [clock, log] = [carry(workspace.clock), new StoreLog(code, this.room.first + pass.counters.length)];
    const recorders = workspace.channels.flatMap((channel, index) =>
      pass.samples[index].length > 0 ? [this.recorder(writer, channel, pass.samples[index], clock, carry)] : [],
    );
    const registers = [...this.keeping.inLocals.keys()].map((slot) => carry(slot.value, writer.keep(slot)));
    for (const [slot, local] of carried) code.constant(0).load(slot).set(local);
    code.constant(0).get(WANTED).constant(pass.clocks).op('mul').get(clock).op('add').store(workspace.end);
    const pushIsAlone = (): Code => code.get(WANTED).constant(1).op('eq');

    code.loop(() => {
      log.clear();
      this.writeScope(writer, this.plan.roots[IN_LOOP], log);
      this.logWrites(writer, log);
      for (const record of recorders) record();
      for (const [key, fired] of this.fired) {
        const tally = this.tallies.get(key) as number;
        pushIsAlone().constant(2).op('shl');
        pushIsAlone().constant(2).op('shl').load(tally);
        writer.push(fired).op('add').store(tally);
      }
      this.update(writer, registers);
      if (!this.isHot || pass.writes.length > 0) log.commit(pushIsAlone);
      code.get(clock).constant(pass.clocks).op('add').set(clock).get(clock).constant(0).load(workspace.end).op('ne');
    });

    for (const [slot, local] of carried) code.constant(0).get(local).store(slot);
    code.constant(0).load(workspace.end).get(clock).op('sub').constant(pass.clocks).op('divide');
  }

  /** Every value is worked out before the first store that could spoil it. */
  private update(writer: NodeWriter, locals: readonly number[]): void {
    const { code } = writer;
    const { inLocals, storedAlways, groups } = this.keeping;
    const pushAll = (values: Iterable<Node>): void => {
      for (const value of values) {
        code.constant(0);
        writer.push(value);
      }
    };
    const storeAll = (slots: Iterable<Node>): void => {
      for (const { value } of [...slots].reverse()) code.store(value);
    };
    for (const value of inLocals.values()) writer.push(value);
    pushAll(storedAlways.values());
    for (const group of groups) {
      writer.guard(group, () => {
        pushAll(group.nodes);
        storeAll(group.slots);
      });
    }
    storeAll(storedAlways.keys());
    for (const local of locals.toReversed()) code.set(local);
  }

  private writeScope(writer: NodeWriter, scope: Scope, log: StoreLog): void {
    const { code } = writer;
    if (scope.nodes.length > 0) writer.write(scope, scope.parent ? neededForEffects(scope) : scope.nodes);
    if (scope.exits) code.break();
    for (const { slot, value } of scope.stores)
      log.add(
        () => code.constant(4 * slot.value),
        () => writer.push(value),
        this.tallies.get(slot.value) as number,
      );
    for (const [condition, arms] of scope.branches) {
      if (arms.some(({ hasEffect }) => hasEffect))
        writer.branch(condition, (side) => this.writeScope(writer, arms[side], log));
    }
  }

  private logWrites(writer: NodeWriter, log: StoreLog): void {
    for (const write of this.pass.writes) {
      const { firstSlot, address, value } = write;
      const pushAddress = (): Code => writer.push(address).constant(firstSlot).op('add').constant(2).op('shl');
      const add = (): void => log.add(pushAddress, () => writer.push(value), this.tallies.get(firstSlot) as number);
      writer.guard(this.guards.get(write) as Guarded, add);
    }
  }

  /** It always writes a record, and keeps it only if it differs: a branch here would often be mispredicted. */
  private recorder(
    writer: NodeWriter,
    channel: Channel,
    samples: readonly Sample[],
    clock: number,
    carry: (slot: number) => number,
  ): () => void {
    const { code } = writer;
    const cursor = carry(channel.cursor);
    const latest = samples[0].words.map((_, at) => carry(channel.latest + at));
    const recordBytes = 4 * (1 + latest.length);
    const record = (sample: Sample): void => {
      code.get(cursor).get(clock).constant(sample.clock).op('add').store(0);
      for (const [at, word] of sample.words.entries()) {
        const [local, place] = [latest[at], at + 1];
        writer.push(word).get(local).op('ne');
        if (at > 0) code.op('or');
        writer.push(word).set(local).get(cursor).get(local).store(place);
      }
      code.constant(recordBytes).op('mul').get(cursor).op('add').set(cursor);
    };
    return () => {
      for (const sample of samples) writer.guard(this.guards.get(sample) as Guarded, () => record(sample));
    };
  }
}
