// Hands out a node's legal moves, best first, and does no more work than the moves asked for need.
import { turn } from './board.ts';
import { prepareOrder } from './evaluate.ts';
import { order } from './evaluator/index.ts';
import { isForbidden } from './fouls.ts';
import { FIRST_MOVE, Frame, GAP, KILLER, MOVE_COUNT, MOVES, OUTSIDE_LOSES_IN, STAGE, TOP_ORDER } from './frame.ts';
import { size } from './grid.ts';
import { addHistory, counterMove, historyOf, historyTable, setCounterMove } from './history.ts';
import { CELLS, Cell, NO_CELL, STRIDE, WALL } from './memory.ts';
import { param } from './params.ts';
import { Depth, PLY } from './score.ts';
import { SearchParam } from './search-params.ts';
import { invertZone, markZone, zoneInRow } from './zone.ts';

enum Stage {
  First,
  Unlisted,
  Zone,
  Outside,
}

const NO_ORDER = i32.MIN_VALUE;

/** `first` is tried before any list is made. It must be an empty cell, or NO_CELL. */
export function beginMoves(frame: Frame, first: Cell): void {
  store<i32>(frame, first === NO_CELL ? Stage.Unlisted : Stage.First, STAGE);
  store<i32>(frame, first, FIRST_MOVE);
  store<i32>(frame, NO_ORDER, TOP_ORDER);
  store<i32>(frame, 0, GAP);
}

/**
 * NO_CELL when none is left. While every move so far loses, set `losing`: the moves outside the zone then follow,
 * unless they are proved to lose too, so that no loss is ever claimed with a defence untried.
 */
export function nextMove(frame: Frame, losing: bool): Cell {
  const stage = load<i32>(frame, STAGE);
  const first = load<i32>(frame, FIRST_MOVE);
  if (stage === Stage.First) {
    store<i32>(frame, Stage.Unlisted, STAGE);
    return first;
  }
  if (stage === Stage.Unlisted) {
    markZone(frame);
    listZone(frame, Stage.Zone);
  }
  while (true) {
    while (load<i32>(frame, MOVE_COUNT) > 0) {
      const cell = takeBest(frame);
      if (cell !== first && !isForbidden(cell, turn)) return cell;
    }
    if (!losing || load<i32>(frame, STAGE) === Stage.Outside || load<i32>(frame, OUTSIDE_LOSES_IN)) return NO_CELL;
    invertZone(frame);
    listZone(frame, Stage.Outside);
  }
}

export function rewardMove(frame: Frame, cell: Cell, depth: Depth): void {
  store<i32>(frame, cell, KILLER);
  setCounterMove(cell);
  addHistory(historyTable(), cell, historyBonus(depth));
}

export function penaliseMove(cell: Cell, depth: Depth): void {
  addHistory(historyTable(), cell, -historyBonus(depth) / 4);
}

function historyBonus(depth: Depth): i32 {
  return min(1500, (120 * depth) / PLY);
}

/** An entry is its score above its cell, so that entries compare as plain numbers. */
function listZone(frame: Frame, stage: Stage): void {
  const history = historyTable();
  const killer = load<i32>(frame, KILLER);
  const counter = counterMove();
  const historyWeight = param(SearchParam.HistoryWeight);
  const killerBonus = param(SearchParam.KillerBonus);
  const counterBonus = param(SearchParam.CounterMoveBonus);
  prepareOrder();
  let end = frame;
  for (let row = WALL; row < WALL + size; row++) {
    for (let cells = zoneInRow(frame, row); cells; cells &= cells - 1) {
      const cell: Cell = row * STRIDE + ctz(cells);
      let score = order(cell);
      score += (historyOf(history, cell) * historyWeight) >> 10;
      score += select(killerBonus, 0, cell === killer) + select(counterBonus, 0, cell === counter);
      store<i32>(end, score * CELLS + cell, MOVES);
      end += 4;
    }
  }
  v128.store(end, i32x4.splat(i32.MIN_VALUE), MOVES);
  store<i32>(frame, ((end - frame) >> 2) as i32, MOVE_COUNT);
  store<i32>(frame, stage, STAGE);
}

/** Most nodes use only a few moves, so picking each in turn beats sorting. */
function takeBest(frame: Frame): Cell {
  const count = load<i32>(frame, MOVE_COUNT) - 1;
  const last = frame + 4 * count;
  let best = v128.load(frame, MOVES);
  for (let at = frame + 16; at <= last; at += 16) best = i32x4.max_s(best, v128.load(at, MOVES));
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  best = i32x4.max_s(best, i32x4.shuffle(best, best, 1, 0, 3, 2));

  let at = frame;
  while (!v128.any_true(i32x4.eq(best, v128.load(at, MOVES)))) at += 16;
  at += 4 * ctz(i32x4.bitmask(i32x4.eq(best, v128.load(at, MOVES))));
  store<i32>(at, load<i32>(last, MOVES), MOVES);
  store<i32>(last, i32.MIN_VALUE, MOVES);
  store<i32>(frame, count, MOVE_COUNT);
  const entry = i32x4.extract_lane(best, 0);
  const top = max(load<i32>(frame, TOP_ORDER), entry >> 10);
  store<i32>(frame, top, TOP_ORDER);
  store<i32>(frame, top - (entry >> 10), GAP);
  return entry & (CELLS - 1);
}
