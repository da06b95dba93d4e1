import type { Memory } from '../netlist.ts';
import { writeNumber } from './expression.ts';
import { comment, indent, remark } from './layout.ts';

/** So many equal words in a row are set by a loop. */
const SHORTEST_LOOP = 4;

/** A memory's declaration and its words at power-on. Its loops count in a variable whose name is not `taken`. */
export function writeMemory(memory: Memory, taken: ReadonlySet<string>): string[] {
  const { name, width, depth, contents, remarks, neverReadWhileWritten, about } = memory;
  let index = `${name}_i`;
  while (taken.has(index)) index += '_';
  const fill = (from: number, to: number, value: number): string => {
    const word = writeNumber({ width, value, radix: 16 });
    if (to - from === 1) return `${name}[${from}] = ${word};`;
    return `for (${index} = ${from}; ${index} < ${to}; ${index} = ${index} + 1) ${name}[${index}] = ${word};`;
  };

  // The first loop clears every word, so a 0 is written again only to carry a remark.
  const lines = [fill(0, depth, 0)];
  for (let address = 0, end = 1; address < contents.length; address = end++) {
    const value = contents[address];
    while (value !== 0 && contents[end] === value && !remarks?.has(end)) end++;
    if (end - address < SHORTEST_LOOP) end = address + 1;
    if (value !== 0 || remarks?.has(address)) lines.push(fill(address, end, value) + remark(remarks?.get(address)));
  }
  return [
    ...comment(about),
    `${neverReadWhileWritten ? '(* no_rw_check *) ' : ''}reg [${width - 1}:0] ${name} [0:${depth - 1}];`,
    `integer ${index};`,
    'initial begin',
    ...indent(lines),
    'end',
  ];
}
