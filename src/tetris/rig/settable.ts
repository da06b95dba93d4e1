import type { FlatCircuit } from '../../rtl/flatten.ts';
import { pathsNamed, type Shape } from './values.ts';

/** What a name sets: an input, a parameter, a register or a word of RAM. Undefined unless it is just one of those. */
export type FindSettable = (name: string) => (Shape & { readonly path: string }) | undefined;

export function settablesOf({ nets, inputs, memories }: FlatCircuit): FindSettable {
  const shapes = new Map<string, Shape>();
  for (const net of nets)
    if (net.kind === 'register' || net.kind === 'parameter' || inputs.includes(net)) shapes.set(net.name, net);
  for (const memory of memories.filter(({ writable }) => writable)) {
    for (let address = 0; address < memory.depth; address++) shapes.set(`${memory.name}[${address}]`, memory);
  }
  const paths = [...shapes.keys()];
  const known = new Map<string, string[]>();
  return (name) => {
    const [path, another] = known.get(name) ?? known.set(name, pathsNamed(paths, name)).get(name) ?? [];
    const shape = another ? undefined : shapes.get(path);
    return shape && { ...shape, path };
  };
}
