// A random number that is stirred on every clock would make no two lines alike, though the picture never reads it. So
// the hot loop is taken apart: the largest set of registers that read one another is one strand, and the rest another.
import { coneOf, downstream, type Node } from '../circuit/node.ts';
import { isLikely, isRare } from './exits.ts';
import { busyIn, type Pass, rootsOf, type Sample, withNodes } from './pass.ts';
import { Rearranger } from './rearrange.ts';
import { Relevance } from './relevance.ts';

/** The first has the pass's counters. A pass that writes a memory stays whole, since a write cannot be taken back. */
export function strandsOf(pass: Pass): Pass[] {
  return pass.writes.length > 0 ? [rearranged(pass)] : split(pass).map((strand) => blanked(rearranged(strand)));
}

/** Sets of nodes that are joined as they are found to need one another. */
class Joining {
  private readonly parents: Node[] = [];

  constructor(private readonly varying: ReadonlySet<Node>) {}

  /** The node that stands for its set, if it varies. */
  leaderOf(node: Node): Node | undefined {
    if (!this.varying.has(node)) return undefined;
    let leader = node;
    while (this.parents[leader.id]) leader = this.parents[leader.id];
    if (leader !== node) this.parents[node.id] = leader;
    return leader;
  }

  join(nodes: readonly Node[]): void {
    let first: Node | undefined;
    for (const node of nodes) {
      const leader = this.leaderOf(node);
      first ??= leader;
      if (leader && leader !== first) this.parents[leader.id] = first as Node;
    }
  }
}

function split(pass: Pass): Pass[] {
  const { graph, registers, samples } = pass;
  const varying = downstream(coneOf([...registers.keys(), ...rootsOf(pass)]), busyIn(pass));
  const sets = new Joining(varying);
  const nodesOf = (channel: readonly Sample[]): Node[] => channel.flatMap(({ when, words }) => [when, ...words]);
  for (const node of varying) sets.join([...node.args, node]);
  for (const [slot, value] of registers) sets.join([slot, value]);
  for (const channel of samples) sets.join(nodesOf(channel));
  // Waking early is harmless, so a test that adds little may go if it would tie two sets together.
  const exits = pass.exits.map((conditions) => {
    const tests = conditions.filter((condition) => varying.has(condition));
    const rare = tests.find(isRare);
    const own = sets.leaderOf(rare ?? tests.find((test) => !isLikely(test)) ?? graph.one);
    const isSpared = (test: Node): boolean => (rare !== undefined || isLikely(test)) && sets.leaderOf(test) !== own;
    return conditions.filter((condition) => !own || !varying.has(condition) || !isSpared(condition));
  });
  for (const conditions of exits) sets.join(conditions);

  const sizes = new Map<Node | undefined, number>();
  for (const node of varying) sizes.set(sets.leaderOf(node), 1 + (sizes.get(sets.leaderOf(node)) ?? 0));
  if (sizes.size < 2) return [pass];
  const [largest] = [...sizes].reduce((most, each) => (each[1] > most[1] ? each : most));
  const isInLargest = (nodes: readonly Node[]): boolean =>
    nodes.every((node) => (sets.leaderOf(node) ?? largest) === largest);
  return [true, false].map((isFirst) => ({
    ...pass,
    registers: new Map([...registers].filter(([slot]) => isInLargest([slot]) === isFirst)),
    samples: samples.map((channel) => (isInLargest(nodesOf(channel)) === isFirst ? channel : [])),
    exits: exits.filter((conditions) => isInLargest(conditions) === isFirst),
    ...(isFirst ? {} : { counters: [], limit: graph.constant(-1) }),
  }));
}

function rearranged(pass: Pass): Pass {
  const { graph } = pass;
  const roots = rootsOf(pass);
  const cone = coneOf(roots);
  const rebuilt = withNodes(pass, new Rearranger(graph, roots, cone, downstream(cone, busyIn(pass))).of);
  const simplified = (sample: Sample): Sample => ({ ...sample, words: graph.assuming(sample.when, sample.words) });
  return { ...rebuilt, samples: rebuilt.samples.map((channel) => channel.map(simplified)) };
}

function blanked(pass: Pass): Pass {
  const relevance = new Relevance(pass.graph, downstream(coneOf(rootsOf(pass)), busyIn(pass)));
  relevance.need([...pass.registers.values()]);
  for (const { when, words } of pass.samples.flat()) relevance.need(words, when);
  for (const conditions of pass.exits) relevance.needAll(conditions);
  return withNodes(pass, relevance.blanked());
}
