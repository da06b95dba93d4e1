import { stored } from '../storage.ts';
import { TABLE_FORMAT, type Table } from './table.ts';

export const table = stored(TABLE_FORMAT);

const isUnderWay = ({ match }: Table): boolean => !match.ending && match.game.moves.length > 0;

const leadsTo = (earlier: Table, later: Table): boolean =>
  earlier.match.game.rule === later.match.game.rule &&
  earlier.match.game.moves.every((point, index) => point === later.match.game.moves[index]);

/** A finished game is among the kept games, so only one under way counts. Undefined if they are two such games. */
export function mergeTables(present: Table, restored: Table): Table | undefined {
  if (!isUnderWay(present)) return restored;
  if (!isUnderWay(restored) || leadsTo(restored, present)) return present;
  return leadsTo(present, restored) ? restored : undefined;
}
