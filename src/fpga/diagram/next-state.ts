// Where one state leads, and when. Logic that reads the state is worked through. Any other test stays whole, as a question.
import { definedArmsOf } from '../../rtl/yosys/arms.ts';
import { type Cell, type NetBit, numberIn } from '../../rtl/yosys/netlist.ts';
import { Bdd, FALSE, type Logic, TooTangled, TRUE } from './bdd.ts';
import type { ExpressionWriter } from './expression.ts';
import { isMux, type NetIndex, type Nets } from './net-index.ts';
import { opaqueAt, placeTextOf, type Question, questionOf, writeCubes } from './questions.ts';
import type { StateRegister } from './registers.ts';

export interface Context {
  readonly index: NetIndex;
  readonly writer: ExpressionWriter;
  readonly register: StateRegister;
  /** The nets that follow from the state. */
  readonly dependents: Nets;
}

export interface Way {
  readonly code: number;
  readonly condition: readonly string[];
  readonly decision: readonly string[];
}

const MOST = {
  cubes: 12,
  depth: 600,
  ways: 64,
  questionsBehindAName: 3,
  questionsInATest: 10,
  bitsCompared: 4,
} as const;

const ARITHMETIC: Readonly<Record<string, ((a: bigint, b: bigint) => bigint | boolean) | undefined>> = {
  $add: (a, b) => a + b,
  $sub: (a, b) => a - b,
  $lt: (a, b) => a < b,
  $le: (a, b) => a <= b,
  $gt: (a, b) => a > b,
  $ge: (a, b) => a >= b,
};

export class NextState {
  private readonly bdd = new Bdd();
  private readonly questions: Question[] = [];
  private readonly values = new Map<NetBit, Logic>();
  private depth = 0;
  /** Whether a latch can be closed in this state. It is then taken to hold the state. */
  isLatched = false;

  constructor(
    private readonly context: Context,
    private readonly code: number,
    /** Whether to work through `&&` and `||` even where they do not read the state. */
    private readonly isThorough: boolean,
  ) {}

  /** Each other code that these nets can have. */
  ways(next: readonly NetBit[]): Way[] {
    const { bdd } = this;
    const bits = next.map((net, at) => this.data(net, at));
    const possible = this.possible();
    let cases = [{ code: 0, when: possible }];
    for (const [at, bit] of bits.entries()) {
      cases = cases
        .flatMap(({ code, when }) => [
          { code, when: bdd.and(when, bdd.not(bit)) },
          { code: code + 2 ** at, when: bdd.and(when, bit) },
        ])
        .filter(({ when }) => when !== FALSE);
      if (cases.length > MOST.ways) throw new TooTangled();
    }
    return cases
      .filter(({ code }) => code !== this.code)
      .map(({ code, when }) => {
        const cubes = bdd.cover(when, bdd.or(when, bdd.not(possible)), MOST.cubes);
        const place = [placeTextOf(this.context.register.cell)];
        return { code, ...(cubes ? writeCubes(cubes, this.questions) : { condition: place, decision: place }) };
      });
  }

  /** No signal equals two constants at once. */
  private possible(): Logic {
    const { bdd } = this;
    const anyBySubject = new Map<string, Logic>();
    let possible = TRUE;
    for (const [variable, { subject }] of this.questions.entries()) {
      if (subject === undefined) continue;
      const [earlier, own] = [anyBySubject.get(subject) ?? FALSE, bdd.variable(variable)];
      possible = bdd.and(possible, bdd.not(bdd.and(earlier, own)));
      anyBySubject.set(subject, bdd.or(earlier, own));
    }
    return possible;
  }

  /** A net on the way to the register's bit `place`. Its muxes are worked through whether or not they read the state. */
  private data(net: NetBit, place: number): Logic {
    const { cell, at = 0 } = this.context.index.driverOf(net) ?? {};
    if (cell && isMux(cell))
      return this.once(-(net as number), () => this.mux(cell, at, (arm) => this.data(arm, place)));
    if (cell?.type !== '$dlatch') return this.test(net, false);
    const enable = this.test(cell.connections.EN[0]);
    const isOpen = numberIn(cell, 'EN_POLARITY') ? enable : this.bdd.not(enable);
    if (isOpen !== TRUE) this.isLatched = true;
    return this.bdd.choose(isOpen, this.data(cell.connections.D[at], place), (this.code >>> place) & 1);
  }

  private test(net: NetBit, mayKeepName = true): Logic {
    const { index, register, dependents } = this.context;
    if (typeof net === 'string') return net === '1' ? TRUE : FALSE;
    if (register.bits.includes(net)) return (this.code >>> register.bits.indexOf(net)) & 1;
    const driver = index.driverOf(net);
    // Like the simulator, this takes a wire that nothing drives for 0.
    if (!driver && !index.isInput(net)) return FALSE;
    return this.once(net, () => {
      const isLookedInto = driver && (dependents.has(net) || this.isTakenApart(driver.cell, net));
      const logic = isLookedInto ? this.through(driver.cell, driver.at) : undefined;
      if (logic === undefined) return this.ask(net);
      return !mayKeepName || this.isPlain(logic, net) ? logic : this.ask(net);
    });
  }

  /** Whether it reads better than its net's own name would, or than its place if it has no name. */
  private isPlain(logic: Logic, net: NetBit): boolean {
    const { index, writer } = this.context;
    const asked = this.bdd.variablesOf(logic).map((variable) => this.questions[variable]);
    const opaque = asked.filter(({ isOpaque }) => isOpaque).length;
    // A mux here is a step of a loop or of a function, and the last few steps alone would mislead.
    const mostOpaque = isMux(index.driverOf(net)?.cell as Cell) ? 0 : 1;
    if (!writer.isInScope(net)) return asked.length <= MOST.questionsInATest && opaque <= mostOpaque;
    // A dot is in a place, and in a name from another module.
    return asked.length <= MOST.questionsBehindAName && !asked.some(({ yes }) => /[.…]/.test(yes.text));
  }

  /** What cannot be written out is best known by the `if` that asks it. */
  private placeAt(mux: Cell, logic: Logic): void {
    for (const variable of this.bdd.variablesOf(logic)) {
      const question = this.questions[variable];
      if (question.isOpaque) this.questions[variable] = { ...opaqueAt(mux), key: question.key };
    }
  }

  /** Always what Yosys adds of its own, for a `case` with several labels to an arm, or for a latch's enable. */
  private isTakenApart({ type, attributes, connections: { A, B = [] } }: Cell, net: NetBit): boolean {
    const { index, writer } = this.context;
    if (writer.isInScope(net)) return false;
    if (this.isThorough && /^\$logic_(and|or|not)$/.test(type) && A.length === 1 && B.length <= 1) return true;
    const isOfTests = (bits: readonly NetBit[]): boolean => bits.every((bit) => index.namesOf(bit).length === 0);
    return (type === '$reduce_or' && isOfTests(A)) || (/^\$(and|or|not)$/.test(type) && !attributes.src);
  }

  private once(key: NetBit, work: () => Logic): Logic {
    let logic = this.values.get(key);
    if (logic === undefined) {
      if (++this.depth > MOST.depth) throw new TooTangled();
      logic = work();
      this.depth--;
      this.values.set(key, logic);
    }
    return logic;
  }

  private ask(net: NetBit): Logic {
    const { question, holds } = questionOf(net, this.context.index, this.context.writer);
    const known = this.questions.findIndex(({ key }) => key === question.key);
    const logic = this.bdd.variable(known >= 0 ? known : this.questions.push(question) - 1);
    return holds ? logic : this.bdd.not(logic);
  }

  /** An arm that cannot be taken is not looked at, so a state's questions are only its own, in their order. */
  private mux(cell: Cell, at: number, read: (net: NetBit) => Logic): Logic {
    const { arms, otherwise } = definedArmsOf(cell.connections);
    const taken: [Logic, Logic][] = [];
    for (const { select, bits } of arms) {
      const when = this.test(select);
      if (this.context.register.selects.has(select)) this.placeAt(cell, when);
      if (when !== FALSE) taken.push([when, read(bits[at])]);
      if (when === TRUE) break;
    }
    const last = taken.at(-1)?.[0] === TRUE ? FALSE : read(otherwise[at]);
    return taken.reduceRight((rest, [when, value]) => this.bdd.choose(when, value, rest), last);
  }

  private through(cell: Cell, at: number): Logic | undefined {
    const { bdd } = this;
    const { type, connections } = cell;
    const { A = [], B = [] } = connections;
    const isSigned = numberIn(cell, 'A_SIGNED') === 1;
    const netOf = (bits: readonly NetBit[], place: number): NetBit => bits[place] ?? (isSigned ? bits.at(-1) : '0');
    const any = (bits: readonly NetBit[]): Logic =>
      bits.reduce((rest: Logic, net) => bdd.or(rest, this.test(net)), FALSE);
    const both = (a: Logic, b: () => Logic): Logic => (a === FALSE ? a : bdd.and(a, b()));
    if (isMux(cell)) return this.mux(cell, at, (net) => this.test(net));
    if (type === '$not') return bdd.not(this.test(netOf(A, at)));
    if (type === '$and') return both(this.test(netOf(A, at)), () => this.test(netOf(B, at)));
    if (type === '$or') return any([netOf(A, at), netOf(B, at)]);
    if (type === '$xor') return bdd.xor(this.test(netOf(A, at)), this.test(netOf(B, at)));
    if (ARITHMETIC[type]) return isSigned && !/add|sub/.test(type) ? undefined : this.arithmetic(cell, at, netOf);
    if (at > 0) return /^\$(logic_|reduce_|eq$|ne$)/.test(type) ? FALSE : undefined;
    if (type === '$logic_not') return bdd.not(any(A));
    if (type === '$logic_and') return both(any(A), () => any(B));
    if (type === '$logic_or') return any([...A, ...B]);
    if (type === '$reduce_or' || type === '$reduce_bool') return any(A);
    if (type === '$reduce_and') return A.reduce((rest: Logic, net) => both(rest, () => this.test(net)), TRUE);
    if (type !== '$eq' && type !== '$ne') return undefined;
    const pairs = Array.from({ length: Math.max(A.length, B.length) }, (_, place) => [
      netOf(A, place),
      netOf(B, place),
    ]);
    const isEqual = this.equality(pairs);
    return isEqual === undefined || type === '$eq' ? isEqual : bdd.not(isEqual);
  }

  /** As in `case ({state, key})`. The state's bits may settle it, and a few others can be asked for one by one. */
  private equality(pairs: readonly NetBit[][]): Logic | undefined {
    const { bdd } = this;
    const isOwn = (pair: readonly NetBit[]): boolean =>
      pair.every((net) => typeof net === 'string' || this.context.dependents.has(net));
    const agree = (list: readonly NetBit[][]): Logic =>
      list.reduce((rest, [a, b]) => bdd.and(rest, bdd.not(bdd.xor(this.test(a), this.test(b)))), TRUE);
    const others = pairs.filter((pair) => !isOwn(pair));
    const known = pairs.filter((pair) => isOwn(pair) && pair.every((net) => this.test(net) <= TRUE));
    if (agree(known) === FALSE) return FALSE;
    return pairs.length - known.length <= MOST.bitsCompared ? agree([...pairs.filter(isOwn), ...others]) : undefined;
  }

  private arithmetic(
    { type, connections: { A, B, Y } }: Cell,
    at: number,
    netOf: (bits: readonly NetBit[], place: number) => NetBit,
  ): Logic | undefined {
    const isKnown = (net: NetBit): boolean =>
      typeof net === 'string' || (this.context.dependents.has(net) && this.test(net) <= TRUE);
    if (![...A, ...B].every(isKnown)) return undefined;
    const places = [...Array(Math.max(A.length, B.length, Y.length)).keys()];
    const [a, b] = [A, B].map((bits) =>
      places.reduceRight((value, place) => 2n * value + BigInt(this.test(netOf(bits, place))), 0n),
    );
    return Number((BigInt(ARITHMETIC[type]?.(a, b) ?? 0) >> BigInt(at)) & 1n);
  }
}
