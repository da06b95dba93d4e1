// From Yosys's netlist to what the simulator takes.
import { fail, ok, type Result } from '../../base/result.ts';
import type { Circuit } from '../circuit/circuit.ts';
import { type ClockSource, planClocks } from '../circuit/clock-plan.ts';
import { Graph } from '../circuit/graph.ts';
import { Image } from '../circuit/image.ts';
import type { Node } from '../circuit/node.ts';
import { maxOf } from '../netlist.ts';
import { Choices } from './choices.ts';
import { isWritable, Memory } from './memories.ts';
import { instanceOf, Names } from './names.ts';
import { type Cell, isAuthors, type NetBit, numberIn, OSCILLATOR, type YosysNetlist } from './netlist.ts';
import { inWords, Nets } from './nets.ts';
import { operate } from './operators.ts';
import { type Order, orderOf } from './order.ts';
import type { Part } from './parts.ts';
import { IMPORT_LIMITS, type ImportCode, ImportRefusal, type Problem, placeOf, refuse } from './problem.ts';
import { Registers } from './registers.ts';
import { signalsOf } from './signals.ts';

/** An input's bit, counted from its lowest, that has a crystal on it. Its rate is a whole number. */
export interface ClockPin {
  readonly port: string;
  readonly bit: number;
  readonly hz: number;
}

export interface ImportedCircuit {
  readonly circuit: Circuit;
  /** The rate of a run's clocks: that of the fastest clock that is used, which a PLL may make. */
  readonly clockHz: number;
}

interface NotImported {
  readonly code: 'notImported';
  readonly problems: readonly Problem<ImportCode>[];
}

/** With no clock pin, time goes by at this rate. */
const IDLE_HZ = 1_000_000n;
const MILLIDEGREES = 360_000;

export function importNetlist(
  netlist: YosysNetlist,
  clocks: readonly ClockPin[],
): Result<ImportedCircuit, NotImported> {
  try {
    return ok(new Importer(netlist).run(clocks));
  } catch (error) {
    if (error instanceof ImportRefusal) return fail({ code: 'notImported', problems: error.problems });
    throw error;
  }
}

class Importer {
  private readonly graph = new Graph();
  private readonly image = new Image();
  private readonly nets: Nets;
  /** The outside's level on each input. */
  private readonly pins: Nets;
  private readonly inputs = new Set<Node>();
  private readonly order: Order;
  private readonly slots = new Map<Part, Node[]>();
  private readonly memories = new Map<Cell, Memory>();

  constructor(private readonly netlist: YosysNetlist) {
    this.order = orderOf(netlist, new Names(netlist));
    [this.nets, this.pins] = [new Nets(this.graph, this.order.nets), new Nets(this.graph, this.order.nets)];
  }

  run(clockPins: readonly ClockPin[]): ImportedCircuit {
    const { graph, image, nets, pins, order, netlist, inputs } = this;
    const crystals = this.placeInputs(clockPins);
    this.placeRegisters();
    const counter = image.add([0]);
    this.placeMemories(true);
    const stateSize = image.size;
    this.placeMemories(false);
    this.workOutLogic();

    const { triggers, latches } = this.connectState();
    const limits = { image, counter, mostClocks: IMPORT_LIMITS.clocksInStep };
    const plan = planClocks({ graph, triggers, latches, inputs }, this.clockSources(crystals), limits);
    const { clock, oscillators, phase, instants, idle, clockHz } =
      plan ?? refuse('clockRatio', this.oscillatorPlace, limits.mostClocks);
    const signals = signalsOf(netlist, { nets, order, pins, clock, idle });
    const lanes = [...this.memories.values()].flatMap((memory) => memory.lanes).filter(({ path }) => isAuthors(path));
    const memories = new Map(lanes.map((lane) => [lane.path, lane]));
    const timing = { clock, oscillators, phase, instants, triggers, latches };
    return {
      circuit: { name: netlist.name, graph, image: image.finish(), stateSize, ...timing, signals, memories },
      clockHz,
    };
  }

  private slotFor(bits: readonly NetBit[], initial = 0): Node {
    return this.graph.slot(this.image.add([initial]), maxOf(bits.length));
  }

  private placeInputs(clockPins: readonly ClockPin[]): ClockSource[] {
    const { ports } = this.netlist;
    const drive = (bits: readonly NetBit[], slot: Node): Node => {
      for (const nets of [this.nets, this.pins]) nets.drive(bits, [slot]);
      return slot;
    };
    for (const { bits, direction } of Object.values(ports)) {
      if (direction !== 'output') for (const word of inWords(bits)) this.inputs.add(drive(word, this.slotFor(word)));
    }
    const crystals = clockPins.map(({ port, bit, hz }) => {
      const bits = [ports[port].bits[bit]];
      return { level: drive(bits, this.slotFor(bits)), times: BigInt(hz), over: 1n, delay: 0 };
    });
    return crystals.length > 0 ? crystals : [{ level: this.slotFor(['0']), times: IDLE_HZ, over: 1n, delay: 0 }];
  }

  private placeRegisters(): void {
    const high = new Set<NetBit>();
    for (const { bits, attributes } of Object.values(this.netlist.netnames)) {
      const { init } = attributes;
      if (init) for (const [at, net] of bits.entries()) if (init.at(-1 - at) === '1') high.add(net);
    }
    for (const part of this.order.stateful) {
      const initial = (word: readonly NetBit[]): number =>
        word.reduce((bits: number, net, at) => bits | (Number(high.has(net)) << at), 0);
      const slots = inWords(part.outputs).map((word) => this.slotFor(word, initial(word)));
      this.slots.set(part, slots);
      this.nets.drive(part.outputs, slots);
    }
  }

  private placeMemories(areWritable: boolean): void {
    for (const { type, cell } of this.order.stateful) {
      if (type === '$mem_v2' && isWritable(cell) === areWritable)
        this.memories.set(cell, new Memory(cell, this.nets, this.image));
    }
  }

  private workOutLogic(): void {
    const { nets, pins, graph } = this;
    const choices = new Choices(nets, this.image, this.order.drivers);
    const resultOf = (part: Part): readonly Node[] | undefined => {
      if (part.type === '$mux' || part.type === '$pmux') return choices.mux(part);
      if (part.type === '$bus') return [choices.bus(part, pins.word(part.outputs))];
      return part.type === '$read' ? this.memories.get(part.cell)?.read(part.inputs.ADDR) : operate(part, nets);
    };
    const unknown = Object.values(this.netlist.cells).find(({ type }) => isAuthors(type) && type !== OSCILLATOR.type);
    if (unknown) refuse('unknownModule', placeOf(unknown.attributes), unknown.type);
    for (const part of this.order.logic) {
      const { outputs, skipped, cell } = part;
      graph.onGrow = () => {
        if (graph.size > IMPORT_LIMITS.operations)
          refuse('tooMuchLogic', placeOf(cell.attributes), IMPORT_LIMITS.operations);
      };
      nets.drive(outputs, resultOf(part) ?? refuse('unsupportedCell', placeOf(cell.attributes), part.type), skipped);
    }
    graph.onGrow = undefined;
  }

  private connectState(): Registers {
    const registers = new Registers(this.nets);
    for (const [part, slots] of this.slots) if (part.inputs.D) registers.add(part, slots);
    for (const memory of this.memories.values())
      for (const { edge, write } of memory.writes()) registers.addWrite(edge, write);
    return registers;
  }

  private get oscillatorParts(): Part[] {
    return this.order.stateful.filter(({ type }) => type === OSCILLATOR.type);
  }

  private get oscillatorPlace(): Pick<Problem, 'file' | 'line'> {
    return placeOf(this.oscillatorParts[0]?.cell.attributes ?? {});
  }

  private clockSources(crystals: readonly ClockSource[]): ClockSource[] {
    const sources = [...crystals];
    const waiting = new Set(this.oscillatorParts);
    for (const { level, times, over, delay } of sources) {
      for (const part of [...waiting].filter(({ inputs }) => this.nets.word(inputs.in) === level)) {
        const [multiply, divide] = ['MULTIPLY', 'DIVIDE'].map((name) => Math.max(1, numberIn(part.cell, name, 1)));
        const late = (delay * multiply) / divide + numberIn(part.cell, 'PHASE') / MILLIDEGREES;
        const rate = { times: times * BigInt(multiply), over: over * BigInt(divide) };
        sources.push({ level: this.nets.word(part.outputs), ...rate, delay: late - Math.floor(late) });
        waiting.delete(part);
      }
    }
    for (const part of waiting)
      refuse('oscillatorSource', placeOf(part.cell.attributes), instanceOf(part) || part.name);
    return sources;
  }
}
