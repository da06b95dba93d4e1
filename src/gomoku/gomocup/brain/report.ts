// What the engine says of a search.
import type { Findings } from '../../analysis/analyse.ts';
import type { Line } from '../../analysis/line.ts';
import { rankOf } from '../../analysis/scores.ts';
import type { Score } from '../../engine/messages.ts';
import { coordinates, makePoint, type Point } from '../../rules/index.ts';
import { makeXy } from '../notation.ts';

type Effort = Pick<Findings, 'depth' | 'nodes' | 'milliseconds'>;

const worthOf = (score: Score): string =>
  score.kind === 'estimate' ? String(score.value) : `${score.kind === 'win' ? '+' : '-'}M${score.plies}`;

export class Reporter {
  /** Yixin-Board sends the row first, so what the engine takes for a column is a row on its screen. */
  constructor(
    private readonly size: number,
    private readonly isRowFirst: boolean,
  ) {}

  /** As the board's edges name them. */
  names(points: readonly Point[]): string {
    return points
      .map((point) => {
        const { x, y } = coordinates(point, this.size);
        return makePoint(this.isRowFirst ? x * this.size + y : point, this.size);
      })
      .join(' ');
  }

  /** `place` is its place among several. */
  line({ score, moves }: Line, { depth, nodes, milliseconds }: Effort, place?: number): string {
    const effort = `nodes ${nodes} time ${Math.round(milliseconds)}`;
    return `MESSAGE ${place ? `(${place}) ` : ''}depth ${depth} eval ${worthOf(score)} ${effort} pv ${this.names(moves)}`;
  }

  summary({ score, moves }: Line): string {
    return `${this.names([moves[0]])} ${worthOf(score)}`;
  }

  /** For the marks on a front end's board, and for Yixin-Board's `bestline`. */
  realtime({ score, moves }: Line): string[] {
    return [
      this.mark('BEST', moves[0]),
      `MESSAGE REALTIME VAL ${rankOf(score)}`,
      `MESSAGE REALTIME PV ${this.names(moves)}`,
    ];
  }

  mark(kind: 'BEST' | 'POS' | 'DONE' | 'LOSE', point: Point): string {
    return `MESSAGE REALTIME ${kind} ${makeXy(point, this.size)}`;
  }
}
