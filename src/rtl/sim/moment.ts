import type { Circuit, WritePort } from '../circuit/circuit.ts';
import type { Graph } from '../circuit/graph.ts';
import { isConstant, type Node } from '../circuit/node.ts';

/** A write of a whole word. */
export type Write = Omit<WritePort, 'bits'>;

/** What the moments of one pass have in common. */
interface Shared {
  readonly circuit: Circuit;
  /** It goes on from the circuit's. */
  readonly graph: Graph;
  /** The nodes that may differ between the moments, if not all do. */
  readonly moving: ReadonlySet<Node> | undefined;
}

/** The circuit at some time after its stored state. Every node of the circuit is there a formula of that state. */
export class Moment {
  private readonly formulas = new Map<Node, Node>();
  private readonly waiting: Node[] = [];

  constructor(
    private readonly shared: Shared,
    /** By slot, the registers that are not as they are stored. */
    readonly values: Map<number, Node>,
    /** The memory writes since the stored state, oldest first. */
    readonly writes: Write[],
  ) {}

  /** A moment to change, with nothing worked out yet. */
  copy(): Moment {
    return new Moment(this.shared, new Map(this.values), this.writes.slice());
  }

  of(root: Node): Node {
    const { waiting, formulas } = this;
    let formula = this.need(root);
    while (waiting.length > 0) {
      const node = waiting[waiting.length - 1];
      formula = formulas.get(node) ?? this.attempt(node);
      if (formula) formulas.set(waiting.pop() as Node, formula);
    }
    return formula as Node;
  }

  /** The stored word, unless a write since then has replaced it. */
  read(firstSlot: number, address: Node, mask: number): Node {
    const { graph, circuit } = this.shared;
    if (firstSlot >= circuit.stateSize && isConstant(address))
      return graph.constant(circuit.image[firstSlot + address.value]);
    let word = graph.load(firstSlot, address, mask);
    for (const write of this.writes) {
      if (write.firstSlot !== firstSlot) continue;
      word = graph.mux(
        graph.binary('and', write.enable, graph.binary('eq', write.address, address)),
        write.value,
        word,
      );
    }
    return word;
  }

  /** Its formula, or else nothing, with the node put to wait. */
  private need(node: Node): Node | undefined {
    if (node.op === 'slot') return this.values.get(node.value) ?? node;
    if (node.op === 'constant' || this.shared.moving?.has(node) === false) return node;
    const formula = this.formulas.get(node);
    if (!formula) this.waiting.push(node);
    return formula;
  }

  /** Nothing if an argument has to be worked out first. */
  private attempt(node: Node): Node | undefined {
    const { graph } = this.shared;
    const { op, args } = node;
    const first = this.need(args[0]);
    if (!first || (first === graph.zero && op === 'and')) return first;
    if (op === 'mux' && isConstant(first)) return this.need(args[first.value ? 1 : 2]);
    if (op === 'pick' && isConstant(first)) return this.need(args[1].args[first.value]);
    if (op === 'load') return this.read(node.value, first, node.mask);
    const all = [first];
    for (let at = 1; at < args.length; at++) {
      const formula = this.need(args[at]);
      if (formula) all.push(formula);
    }
    return all.length === args.length ? graph.withArguments(node, all) : undefined;
  }
}
