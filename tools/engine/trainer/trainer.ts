// Holds the network while it learns. The arithmetic is in `kernel/`, which is compiled on the spot.
import { fileURLToPath } from 'node:url';
import { compileAssemblyScript } from '../../../scripts/assembly-script.ts';
import type { Random } from '../../../src/base/random.ts';
import { WIDTH } from '../../../src/gomoku/engine/kernel/evaluator/layout.ts';
import { MOVES, NO_TARGET, TARGET } from './kernel/example.ts';
import { KINDS, termsOfHalves } from './terms.ts';

type Global = { readonly value: number };

interface Kernel
  extends Readonly<Record<'WEIGHTS' | 'FREE' | 'TERM_BYTES' | 'value' | 'valueLoss' | 'orderLoss', Global>> {
  readonly memory: WebAssembly.Memory;
  forward(example: number): number;
  backward(example: number, orderShare: number): void;
  orderAt(move: number): number;
  compose(lists: number, halves: number): void;
  gather(lists: number, halves: number): void;
  descend(terms: number, decays: number, count: number, rate: number): void;
}

/** By name: each term's values, and what Adam remembers of it. */
export type Terms = Map<string, Float32Array>;

const EXAMPLE_BYTES = 1 << 14;

export class Trainer {
  readonly weights: Float32Array;
  readonly terms: Terms = new Map();
  private readonly example: Uint16Array;
  private readonly places: Readonly<Record<'terms' | 'decays' | 'lists', number>>;
  private readonly halves: number;

  static async start(coloursDiffer: boolean, random: Random, decay = 1): Promise<Trainer> {
    const bytes = await compileAssemblyScript(fileURLToPath(new URL('./kernel/', import.meta.url)), ['-O3']);
    const { instance } = await WebAssembly.instantiate(bytes as BufferSource);
    return new Trainer(instance.exports as unknown as Kernel, termsOfHalves(coloursDiffer), random, decay);
  }

  private constructor(
    private readonly kernel: Kernel,
    halves: readonly string[][],
    random: Random,
    decay: number,
  ) {
    const names = [...new Set(halves.flat())];
    const listWords = halves.reduce((sum, terms) => sum + 1 + terms.length, 0);
    const terms = kernel.FREE.value + EXAMPLE_BYTES;
    const decays = terms + names.length * kernel.TERM_BYTES.value;
    const lists = decays + 4 * names.length;
    kernel.memory.grow(Math.ceil((lists + 4 * listWords) / 65_536));
    const { buffer } = kernel.memory;
    for (const [index, name] of names.entries()) {
      const term = new Float32Array(buffer, terms + index * kernel.TERM_BYTES.value, kernel.TERM_BYTES.value / 4);
      const kind = KINDS[name.split(' ')[0]];
      const spread = name.includes(' for ') ? 0 : kind.spread;
      for (let at = 0; at < WIDTH / 2; at++) term[at] = spread * 2.5 * (random() - random());
      new Float32Array(buffer, decays)[index] = decay * kind.decay;
      this.terms.set(name, term);
    }
    const addressOf = (name: string): number => (this.terms.get(name) as Float32Array).byteOffset;
    new Uint32Array(buffer, lists).set(halves.flatMap((each) => [each.length, ...each.map(addressOf)]));
    this.places = { terms, decays, lists };
    this.halves = halves.length;
    this.weights = new Float32Array(buffer, kernel.WEIGHTS.value, (halves.length * WIDTH) / 2);
    this.example = new Uint16Array(buffer, kernel.FREE.value, EXAMPLE_BYTES / 2);
    kernel.compose(lists, halves.length);
  }

  /** Those that it has too. So a network for one rule can start from another's. */
  adopt(terms: Terms): void {
    for (const [name, term] of terms) this.terms.get(name)?.set(term);
    this.kernel.compose(this.places.lists, this.halves);
  }

  /** One step of descent. */
  learn(batch: readonly Uint16Array[], rate: number, orderShare: number): void {
    const { kernel, places, example } = this;
    for (const words of batch) {
      example.set(words);
      kernel.forward(example.byteOffset);
      kernel.backward(example.byteOffset, orderShare);
    }
    kernel.gather(places.lists, this.halves);
    kernel.descend(places.terms, places.decays, this.terms.size, rate);
    kernel.compose(places.lists, this.halves);
  }

  /** The logarithms of the mover's odds, and of each move's chance of being the best. */
  judge(words: Uint16Array): { readonly value: number; readonly orders: number[] } {
    const { kernel, example } = this;
    example.set(words);
    kernel.forward(example.byteOffset);
    return {
      value: kernel.value.value,
      orders: Array.from({ length: words[MOVES] }, (_, move) => kernel.orderAt(move)),
    };
  }

  /** The mean cross-entropies. */
  losses(examples: readonly Uint16Array[]): { readonly value: number; readonly order: number } {
    const { kernel, example } = this;
    const [values, orders]: number[][] = [[], []];
    for (const words of examples) {
      example.set(words);
      kernel.forward(example.byteOffset);
      if (words[TARGET] !== NO_TARGET) values.push(kernel.valueLoss.value);
      if (words[MOVES] > 0) orders.push(kernel.orderLoss.value);
    }
    const [value, order] = [values, orders].map((each) => each.reduce((sum, loss) => sum + loss, 0) / each.length);
    return { value, order };
  }
}
