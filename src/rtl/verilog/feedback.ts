// An `always` block is deaf while it runs. If one of its wires comes back, by any way, to the making of another, a
// Verilog simulator may miss the change, or go round two such blocks for ever. With a block for each wire it cannot.
import { flatten } from '../flatten.ts';
import type { Module, Process } from '../netlist.ts';
import { netsReadBy, netsSetBy, partSetting, placementsIn } from '../walk.ts';

/** Returns what gives the processes of any module in the hierarchy, with each block that feeds itself split. */
export function withoutFeedback(top: Module): (module: Module) => Process[] {
  const reads = new Map<string, string[]>();
  for (const [{ name }, block] of flatten(top).wires) {
    reads.set(
      name,
      Array.from(netsReadBy(block), (net) => net.name),
    );
  }
  const blocks = placementsIn(top).flatMap(({ module, prefix }) =>
    module.processes.flatMap((process, index) => {
      if (process.kind !== 'combinational') return [];
      const [inputs, wires] = [netsReadBy, netsSetBy].map((netsOf) =>
        Array.from(netsOf(process.body), ({ name }) => prefix + name),
      );
      return [{ key: `${module.name} ${index}`, inputs, wires }];
    }),
  );
  for (const { inputs, wires } of blocks) for (const wire of wires) reads.set(wire, inputs);

  const feedsItself = ({ inputs, wires }: (typeof blocks)[number]): boolean => {
    const upstream = new Set(inputs);
    for (const path of upstream) for (const earlier of reads.get(path) ?? []) upstream.add(earlier);
    return wires.some((wire) => upstream.has(wire));
  };
  const tangled = new Set(blocks.filter(feedsItself).map(({ key }) => key));

  return ({ name, processes }) =>
    processes.flatMap((process, index) =>
      process.kind === 'combinational' && tangled.has(`${name} ${index}`)
        ? Array.from(netsSetBy(process.body), (wire) => ({ ...process, body: partSetting(process.body, wire) }))
        : [process],
    );
}
