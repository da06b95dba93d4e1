// Puts the edges of several free-running clocks in their exact order. One clock of a run is a period of the fastest.
// A counter goes round for as long as they all take to come back in step, and a table says which edges fall where.
import { slice } from './bits.ts';
import { type Circuit, type ClockSetting, formulasOf, type Oscillator, riseAndFall } from './circuit.ts';
import type { Graph } from './graph.ts';
import type { Image } from './image.ts';
import { coneOf, type Node } from './node.ts';

/** Its rate is `times / over` hertz. */
export interface ClockSource {
  readonly level: Node;
  readonly times: bigint;
  readonly over: bigint;
  /** The share of a cycle by which its rise comes late. */
  readonly delay: number;
}

export interface ClockPlan extends Pick<Circuit, 'clock' | 'oscillators' | 'phase' | 'instants'> {
  readonly clockHz: number;
  /** The levels of those that clock nothing, and so are not run. */
  readonly idle: ReadonlySet<Node>;
}

interface Logic extends Pick<Circuit, 'graph' | 'triggers' | 'latches'> {
  readonly inputs: ReadonlySet<Node>;
}

type Rate = Pick<Oscillator, 'level' | 'cycles' | 'clocks' | 'delay'>;

interface Edge {
  /** In clocks of the run, from the start of the one that it is in. */
  readonly time: number;
  readonly source: number;
  readonly isRise: boolean;
}

/** An instant's place in a clock: a gap, and then its turn in that gap. */
const GAPS = { before: 0, atRise: 1, whileHigh: 2, atFall: 3, whileLow: 4, after: 5 } as const;
const TURNS = 64;
const PRECISION = 2 ** 30;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** `counter` is a slot for its own use. Returns nothing if they take more than `mostClocks` to come back in step. */
export function planClocks(
  logic: Logic,
  sources: readonly ClockSource[],
  { image, counter, mostClocks }: { image: Image; counter: number; mostClocks: number },
): ClockPlan | undefined {
  const { graph } = logic;
  const read = new Set(coneOf([...formulasOf(logic), ...logic.triggers.map(({ edge }) => edge)]));
  const used = sources
    .filter(({ level }) => read.has(level))
    .sort((a, b) => Number(b.times * a.over - a.times * b.over));
  const [fastest = sources[0], ...slower] = used;
  const oscillators = slower.map(({ level, times, over, delay }): Rate => {
    const [cycles, clocks] = [times * fastest.over, over * fastest.times];
    const common = gcd(cycles, clocks);
    const late = delay - (fastest.delay * Number(cycles)) / Number(clocks);
    return { level, cycles: Number(cycles / common), clocks: Number(clocks / common), delay: late - Math.floor(late) };
  });
  const round = Number(oscillators.reduce((all, { clocks }) => (all * BigInt(clocks)) / gcd(all, BigInt(clocks)), 1n));
  if (round > mostClocks) return undefined;
  const clock = fastest.level;
  const plan = {
    clock,
    clockHz: Number(fastest.times) / Number(fastest.over),
    idle: new Set(sources.map(({ level }) => level).filter((level) => level !== clock && !read.has(level))),
  };
  if (oscillators.length === 0) return { ...plan, oscillators: [], instants: riseAndFall(graph, clock) };

  const fallsMatter = [clock, ...oscillators.map(({ level }) => level)].map((level) => fallMatters(logic, level));
  const count = graph.slot(counter, Math.max(1, 2 ** (32 - Math.clz32(round - 1)) - 1));
  const table = tableOf(oscillators, fallsMatter, round);
  const instants = instantsOf(graph, image, count, table, [clock, ...oscillators.map(({ level }) => level)]);
  const isLast = graph.binary('eq', count, graph.constant(round - 1));
  const next = graph.mux(isLast, graph.zero, graph.masked(graph.binary('add', count, graph.one), count.mask));
  instants[instants.length - 1].push({ slot: count, value: next });
  const tabled = oscillators.map((rate, at) => ({
    ...rate,
    fallMatters: fallsMatter[at + 1],
    ...waveOf(table, at + 1, round),
  }));
  return { ...plan, oscillators: tabled, phase: count, instants };
}

function waveOf(table: EdgeTable, source: number, round: number): Pick<Oscillator, 'rises' | 'levels'> {
  const inOrder = [...table].sort(([a], [b]) => a - b).flatMap(([, kinds]) => [...kinds.values()]);
  const edges = inOrder.filter((kind) => kind.source === source);
  const [rises, levels] = [new Uint8Array(round), new Uint8Array(round)];
  // The second time round, it has the level that the round ends with.
  for (let clock = 0, level = 0; clock < 2 * round; clock++) {
    levels[clock % round] = level;
    for (const { isRise, clocks } of edges) {
      if (!clocks[clock % round]) continue;
      level = Number(isRise);
      rises[clock % round] |= level;
    }
  }
  return { rises, levels };
}

/** Not where a clock is used only for its rise, as it is or let through by a button such as a PLL's reset. */
function fallMatters(logic: Logic, level: Node): boolean {
  const isSteady = (node: Node): boolean =>
    coneOf([node]).every((part) => part.op !== 'load' && (part.op !== 'slot' || logic.inputs.has(part)));
  const isPlain = (edge: Node): boolean =>
    edge === level ||
    (edge.op === 'and' && edge.args.some((arg, side) => isPlain(arg) && isSteady(edge.args[1 - side])));
  const edges = logic.triggers.map(({ edge }) => edge).filter((edge) => !isPlain(edge));
  return coneOf([...formulasOf(logic), ...edges]).includes(level);
}

/** Source 0 is the fastest clock. By place, source and direction: whether each clock of the round has such an edge. */
type EdgeTable = Map<
  number,
  Map<string, { readonly source: number; readonly isRise: boolean; readonly clocks: Uint8Array }>
>;

function tableOf(oscillators: readonly Rate[], fallsMatter: readonly boolean[], round: number): EdgeTable {
  const byClock = Array.from({ length: round }, (): Edge[] => [
    { time: 0, source: 0, isRise: true },
    { time: 0.5, source: 0, isRise: false },
  ]);
  for (const [index, { cycles, clocks, delay }] of oscillators.entries()) {
    for (let half = 0; half < (2 * round * cycles) / clocks; half++) {
      const time = Math.round((((half / 2 + delay) * clocks) / cycles) * PRECISION) / PRECISION;
      byClock[Math.floor(time) % round].push({ time: time % 1, source: index + 1, isRise: half % 2 === 0 });
    }
  }
  const table: EdgeTable = new Map();
  for (const [clock, edges] of byClock.entries()) {
    const timed = edges.filter(({ source, isRise }) => isRise || fallsMatter[source]);
    const gapOf = (time: number): number =>
      time === 0
        ? GAPS.atRise
        : time < 0.5 || !fallsMatter[0]
          ? GAPS.whileHigh
          : time === 0.5
            ? GAPS.atFall
            : GAPS.whileLow;
    const placeOf = (edge: Edge): number => {
      const { time, source } = edge;
      if (!timed.includes(edge))
        return TURNS * (timed.some((rise) => rise.source === source && rise.time > time) ? GAPS.before : GAPS.after);
      const earlier = timed.map((other) => other.time).filter((other) => other < time && gapOf(other) === gapOf(time));
      return TURNS * gapOf(time) + new Set(earlier).size;
    };
    for (const edge of edges) {
      const [place, key] = [placeOf(edge), `${edge.source} ${edge.isRise}`];
      const kinds = table.get(place) ?? new Map();
      const kind = kinds.get(key) ?? { ...edge, clocks: new Uint8Array(round) };
      kind.clocks[clock] = 1;
      table.set(place, kinds.set(key, kind));
    }
  }
  return table;
}

function instantsOf(
  graph: Graph,
  image: Image,
  count: Node,
  table: EdgeTable,
  levels: readonly Node[],
): ClockSetting[][] {
  let [words, firstSlot, bit] = [new Uint32Array(0), 0, 32];
  const happens = (clocks: Uint8Array): Node => {
    if (clocks.every(Boolean)) return graph.one;
    if (bit === 32) {
      words = new Uint32Array(count.mask + 1);
      [firstSlot, bit] = [image.add(words), 0];
    }
    for (const [clock, has] of clocks.entries()) words[clock] |= has << bit;
    return slice(graph, graph.load(firstSlot, count, 0xffff_ffff), bit++, 1);
  };
  return [...table]
    .sort(([a], [b]) => a - b)
    .map(([, kinds]) => {
      const settings = new Map<Node, ClockSetting>();
      for (const { source, isRise, clocks } of kinds.values()) {
        const [slot, when] = [levels[source], happens(clocks)];
        const other = settings.get(slot);
        const value = graph.mux(when, graph.constant(Number(isRise)), other?.value ?? slot);
        settings.set(slot, { slot, value, edge: other ? undefined : { when, isRise } });
      }
      return [...settings.values()];
    });
}
