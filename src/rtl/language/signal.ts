import { addressWidth, type Expr, type Literal, type Memory, type Net, type Statement } from '../netlist.ts';
import { fail, here } from './origin.ts';
import { type Operand, sized, Value } from './value.ts';

/** Takes a statement into the block that is being written. */
type Recorder = (statement: Statement) => void;

/** A named wire, register or parameter. As in Verilog, only these can be sliced. */
export class Signal<Name extends string = never> extends Value {
  /** @internal */
  constructor(
    /** @internal */ readonly net: Net,
    private readonly record: Recorder,
  ) {
    super({ op: 'net', width: net.width, net });
  }

  /** Drives the signal: at the clock edge in a clocked block, at once anywhere else. */
  set(value: Operand | Name): void {
    const expr: Expr = typeof value === 'string' ? this.labelled(value) : sized(value, this.width, this);
    this.record({ kind: 'set', net: this.net, value: expr, origin: here() });
  }

  /** Whether the signal has one of these named values. */
  is(...names: [Name, ...Name[]]): Value {
    const [first, ...rest] = names.map((name) => this.eq(new Value(this.labelled(name))));
    return first.or(...rest);
  }

  isNot(name: Name): Value {
    return this.ne(new Value(this.labelled(name)));
  }

  /** @internal */
  labelled(name: string): Literal {
    const label = this.net.labels?.find((candidate) => candidate.name === name);
    if (!label) fail(`${this} has no value named ${name}`);
    return { op: 'literal', width: this.width, value: label.value, label };
  }

  /** Bits `high` down to `low`. */
  slice(high: number, low: number): Value {
    if (!(Number.isInteger(high) && Number.isInteger(low) && low >= 0 && low <= high && high < this.width)) {
      fail(`${this} has bits ${this.width - 1} down to 0, so there is no [${high}:${low}]`);
    }
    const width = high - low + 1;
    return width === this.width ? this : new Value({ op: 'slice', width, net: this.net, low });
  }

  bit(index: Operand): Value {
    return this.field(index, 1);
  }

  /** The signal as equal fields, numbered from its low end. Every value of the index must name a field. */
  field(index: Operand, width: number): Value {
    if (typeof index === 'number') return this.slice((index + 1) * width - 1, index * width);
    const reach = 2 ** index.width * width;
    if (reach !== this.width) {
      fail(`width mismatch: the index ${index} reaches ${reach} bits, but ${this} has ${this.width}`);
    }
    return new Value({ op: 'field', width, net: this.net, index: index.expr });
  }
}

export class Rom {
  /** @internal */
  constructor(/** @internal */ readonly memory: Memory) {}

  /** The word at an address. Set a register to it, for the registered read that block RAM needs. */
  at(address: Operand): Value {
    return new Value({ op: 'read', width: this.memory.width, memory: this.memory, address: this.address(address) });
  }

  protected address(address: Operand): Expr {
    return sized(address, addressWidth(this.memory), `the address of ${this.memory.name}`);
  }
}

export class Ram extends Rom {
  /** @internal */
  constructor(
    memory: Memory,
    private readonly record: Recorder,
  ) {
    super(memory);
  }

  write(address: Operand, value: Operand): void {
    const { memory } = this;
    const word = sized(value, memory.width, `a word of ${memory.name}`);
    this.record({ kind: 'write', memory, address: this.address(address), value: word, origin: here() });
  }
}
