/** A push button's pin over time. Times are in clocks. */
export class Button {
  private readonly edges: { readonly time: number; readonly level: boolean }[] = [];
  private last = { time: Number.NEGATIVE_INFINITY, level: false };

  /** The time of the next edge that is still to come. */
  get nextEdge(): number {
    return this.edges[0]?.time ?? Number.POSITIVE_INFINITY;
  }

  /** Pushes or releases at `time`, or later if the level before has to last `atLeast` clocks. */
  move(level: boolean, time: number, atLeast = 0): void {
    if (level === this.last.level) return;
    this.last = { time: Math.max(time, this.last.time + atLeast), level };
    this.edges.push(this.last);
  }

  /** The level after the edges that are due by `time`, or undefined if none is. */
  takeEdges(time: number): boolean | undefined {
    let level: boolean | undefined;
    while (this.nextEdge <= time) level = this.edges.shift()?.level;
    return level;
  }
}
