import type { Simulator } from '../../rtl/sim/simulator.ts';
import { BLOCKS } from '../circuit/shape.ts';
import type { ClassicGame } from '../rules/classic.ts';
import { COLUMNS } from '../rules/constants.ts';
import { type Kind, ORIENTATIONS } from '../rules/shapes.ts';

const columns = Array.from({ length: COLUMNS }, (_, column) => column);
const decimal = (digits: number): number => Number(digits.toString(16));

/** The game in the circuit's registers, in the plain rules' terms. `at` is the path to the datapath. */
export function readGame(simulator: Simulator, at = 'core.datapath'): ClassicGame {
  const get = (name: string): number => simulator.get(`${at}.${name}`);
  const kinds = simulator.getMemory(`${at}.KIND`);
  const kindAt = (row: number, column: number): Kind =>
    [0, 1, 2].reduce((sum, bit) => sum | (((kinds[row] >> (COLUMNS * bit + column)) & 1) << bit), 0) as Kind;
  const block = get('BLOCK');
  const name = BLOCKS.labels.find(({ value }) => value === block)?.name;
  const orientation = ORIENTATIONS.flat().find((shape) => shape.name === name);
  return {
    matrix: simulator
      .getMemory(`${at}.R`)
      .map((cells, row) => columns.map((column) => ((cells >> column) & 1 ? kindAt(row, column) : null))),
    piece: orientation && get('falling') ? { orientation, n: get('n'), m: get('m') } : null,
    next: (get('NEW_BLOCK') >> 4) as Kind,
    score: 100 * decimal(get('score')),
    rowCount: decimal(get('row_count')),
  };
}
