// Which cells read each net. A design with wide vectors has millions of nets, so those of a vector share one list.
import { type Cell, type NetBit, tableOfNets, type YosysNetlist } from './netlist.ts';

/** The latest cell first. */
interface List {
  readonly cell: Cell;
  readonly rest: List | undefined;
}

export class Readers {
  private readonly lists: (List | undefined)[];

  constructor(netlist: YosysNetlist, reads: (cell: Cell, port: string) => boolean) {
    this.lists = tableOfNets(netlist);
    for (const cell of Object.values(netlist.cells)) {
      for (const [port, nets] of Object.entries(cell.connections)) if (reads(cell, port)) this.add(cell, nets);
    }
  }

  /** Those that read any of these nets, each once. */
  of(nets: readonly NetBit[]): Set<Cell> {
    const cells = new Set<Cell>();
    let last: List | undefined;
    for (const net of nets) {
      const first = typeof net === 'number' ? this.lists[net] : undefined;
      if (first !== last) for (let list = first; list; list = list.rest) cells.add(list.cell);
      last = first;
    }
    return cells;
  }

  private add(cell: Cell, nets: readonly NetBit[]): void {
    let made: List | undefined;
    for (const net of nets) {
      if (typeof net !== 'number') continue;
      const rest = this.lists[net];
      if (rest?.cell === cell) continue;
      if (!made || made.rest !== rest) made = { cell, rest };
      this.lists[net] = made;
    }
  }
}
