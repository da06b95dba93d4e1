// The little of WebAssembly's binary format that our compilers need: functions from one i32 to one i32.

const OPCODE = {
  add: 0x6a,
  sub: 0x6b,
  mul: 0x6c,
  divide: 0x6e,
  divideSigned: 0x6d,
  and: 0x71,
  or: 0x72,
  xor: 0x73,
  shl: 0x74,
  shr: 0x76,
  shrSigned: 0x75,
  eq: 0x46,
  ne: 0x47,
  lt: 0x49,
  ge: 0x4f,
  leSigned: 0x4c,
  extend8: 0xc0,
  extend16: 0xc1,
  isZero: 0x45,
  popcount: 0x69,
  select: 0x1b,
  and64: 0x83,
  ne64: 0x52,
  toFloat: 0xb7,
  fromFloat: 0xaa,
  addFloat: 0xa0,
  mulFloat: 0xa2,
} as const;

export type Operator = keyof typeof OPCODE;

// biome-ignore format: a row to a kind
const ACCESS = {
  load8: 0x2d, load16: 0x2f, load32: 0x28, load64: 0x29, loadFloat: 0x2b,
  store8: 0x3a, store16: 0x3b, store32: 0x36,
} as const;

export type Access = keyof typeof ACCESS;
export type Callable = (argument: number) => number;

/** A place to branch to: the end of a block, or the start of a loop. */
export interface Label {
  readonly depth: number;
}

const I32 = 0x7f;
const FUNCTIONS = 0x70;
const VOID = 0x40;
const END = 0x0b;
const VECTOR = 0xfd;
const WORD_ALIGNED = 2;
const FIRST_BYTES = 4096;
/** An opcode, an alignment and a number of 32 bits. */
const MOST_INSTRUCTION_BYTES = 7;

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

const sized = (bytes: readonly number[]): number[] => unsigned(bytes.length).concat(bytes);
const vector = (items: readonly number[][]): number[] => unsigned(items.length).concat(...items);
const section = (id: number, items: readonly number[][]): number[] => [id].concat(sized(vector(items)));
const text = (name: string): number[] => sized([...new TextEncoder().encode(name)]);

/** One function's body. Local 0 is its argument. */
export class Code {
  /** The host's functions that it calls. */
  readonly imports: Callable[] = [];
  private bytes = new Uint8Array(FIRST_BYTES);
  private length = 0;
  private locals = 0;
  private depth = 0;
  private loopEnd: Label = { depth: 0 };

  newLocal(): number {
    return ++this.locals;
  }

  /** The bytes so far. */
  get position(): number {
    return this.length;
  }

  /** An empty body with the same locals, into which parts of this one can be copied. */
  sequel(): Code {
    const code = new Code();
    code.locals = this.locals;
    return code;
  }

  copy({ bytes }: Code, from: number, to: number): this {
    for (let at = from; at < to; at++) this.reserve().byte(bytes[at]);
    return this;
  }

  op(name: Operator): this {
    return this.opcode(OPCODE[name]);
  }
  constant(value: number): this {
    return this.opcode(0x41).signed(value | 0);
  }
  get(local: number): this {
    return this.opcode(0x20).unsigned(local);
  }
  set(local: number): this {
    return this.opcode(0x21).unsigned(local);
  }
  /** The word `slot` words past the byte address on the stack. */
  load(slot: number): this {
    return this.opcode(0x28)
      .byte(WORD_ALIGNED)
      .unsigned(slot * 4);
  }
  store(slot: number): this {
    return this.opcode(0x36)
      .byte(WORD_ALIGNED)
      .unsigned(slot * 4);
  }
  /** `offset` bytes past the address on the stack, at any alignment. */
  access(name: Access, offset: number): this {
    return this.opcode(ACCESS[name]).byte(0).unsigned(offset);
  }

  /** Stores a word four times over. The stack is as for `access`. */
  storeFour(offset: number): this {
    return this.opcode(VECTOR).byte(0x11).opcode(VECTOR).byte(0x0b).byte(0).unsigned(offset);
  }

  call(callee: Callable): this {
    if (!this.imports.includes(callee)) this.imports.push(callee);
    return this.opcode(0x10).unsigned(this.imports.indexOf(callee));
  }
  /** The stack has the argument, and then the function's place in the table. */
  callFromTable(): this {
    return this.opcode(0x11).byte(0).byte(0);
  }

  /** Opens a block or a loop, which `end` closes. */
  begin(kind: 'block' | 'loop'): Label {
    this.opcode(kind === 'block' ? 0x02 : 0x03).byte(VOID);
    return { depth: ++this.depth };
  }
  end(): this {
    this.depth--;
    return this.opcode(END);
  }
  branch(label: Label): this {
    return this.opcode(0x0c).distance(label);
  }
  branchIf(label: Label): this {
    return this.opcode(0x0d).distance(label);
  }
  /** To the label whose index is on the stack. */
  branchTable(labels: readonly Label[], otherwise: Label): this {
    this.opcode(0x0e).unsigned(labels.length);
    for (const label of [...labels, otherwise]) this.reserve().distance(label);
    return this;
  }

  if(whenTrue: () => void, whenFalse?: () => void): this {
    this.opcode(0x04).byte(VOID);
    this.depth++;
    whenTrue();
    if (whenFalse) {
      this.opcode(0x05);
      whenFalse();
    }
    return this.end();
  }

  /** Runs the body until it leaves through `break`, or reaches its end with 0 on the stack. These do not nest. */
  loop(body: () => void): this {
    this.loopEnd = this.begin('block');
    const start = this.begin('loop');
    body();
    return this.branchIf(start).end().end();
  }

  break(): this {
    return this.branch(this.loopEnd);
  }

  /** A module's bytes: `head`, and then the section that holds this function. */
  encode(head: readonly number[]): Uint8Array<ArrayBuffer> {
    const locals = vector([[...unsigned(this.locals), I32]]);
    const rest = this.length + 1;
    const start = [1, ...unsigned(locals.length + rest), ...locals];
    const before = head.concat(10, unsigned(start.length + rest), start);
    const module = new Uint8Array(before.length + rest);
    module.set(before);
    module.set(this.bytes.subarray(0, this.length), before.length);
    return module.fill(END, -1);
  }

  private distance(label: Label): this {
    return this.unsigned(this.depth - label.depth);
  }

  private opcode(opcode: number): this {
    return this.reserve().byte(opcode);
  }

  private reserve(): this {
    if (this.length + MOST_INSTRUCTION_BYTES > this.bytes.length) {
      const { bytes } = this;
      this.bytes = new Uint8Array(2 * bytes.length);
      this.bytes.set(bytes);
    }
    return this;
  }

  private byte(value: number): this {
    this.bytes[this.length++] = value;
    return this;
  }

  private unsigned(value: number): this {
    let rest = value;
    for (; rest >= 0x80; rest >>>= 7) this.byte(rest | 0x80);
    return this.byte(rest);
  }

  private signed(value: number): this {
    let rest = value;
    for (; rest < -0x40 || rest >= 0x40; rest >>= 7) this.byte(rest | 0x80);
    return this.byte(rest & 0x7f);
  }
}

export function instantiate(code: Code, memory: WebAssembly.Memory, table?: WebAssembly.Table): Callable {
  const imported = (name: string, ...kind: number[]): number[] => [...text('host'), ...text(name), ...kind];
  const head = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
    section(1, [[0x60, 1, I32, 1, I32]]),
    section(2, [
      imported('memory', 0x02, 0, 0),
      ...(table ? [imported('table', 0x01, FUNCTIONS, 0, 0)] : []),
      ...code.imports.map((_, index) => imported(`${index}`, 0, 0)),
    ]),
    section(3, [[0]]),
    section(7, [[...text('run'), 0, code.imports.length]]),
  );
  const host = Object.assign({ memory }, table && { table }, code.imports as object);
  return new WebAssembly.Instance(new WebAssembly.Module(code.encode(head)), { host }).exports.run as Callable;
}
