// The search at the horizon: can the side to move win by one four after another?
import { HAS_FIVE, makeMove, threatAt, threatFlags, turn, undoMove } from './board.ts';
import { countNode, nodes } from './budget.ts';
import { HAS_FOUR_THREE, HAS_LINKED_FOUR, HAS_LONE_FOUR } from './constants.ts';
import { recalledEstimate } from './evaluate.ts';
import { isForbidden } from './fouls.ts';
import { stepOf } from './grid.ts';
import { canFoul } from './lines.ts';
import { Cell, NO_CELL, Score } from './memory.ts';
import { Threat } from './patterns.ts';
import { fivePoint, nextThreat } from './scan.ts';
import { isWin, UNKNOWN } from './score.ts';
import { staticResult } from './static-result.ts';

/** There is no checkpoint in here, so the work must be bounded. Longer wins are left to the main search. */
const NODE_ALLOWANCE = 200;
const NO_WIN = 0;

let lastNode: i64 = 0;

/** A proved result if there is a quick one, or else the estimate once no four is waiting to be blocked. */
export function quiesce(alpha: Score, beta: Score, ply: i32): Score {
  const known = staticResult(ply);
  if (known !== UNKNOWN) return known;
  if (threatFlags(turn ^ 1) & HAS_FIVE) {
    countNode();
    makeMove(fivePoint(turn ^ 1));
    const score = -quiesce(-beta, -alpha, ply + 1);
    undoMove();
    return score;
  }
  const estimate = recalledEstimate();
  if (estimate >= beta) return estimate;
  const win = winByFours(ply);
  return win !== NO_WIN ? win : estimate;
}

/** 0 if none is found. Neither side may have a five to make. */
export function winByFours(ply: i32): Score {
  if (!hasUsefulFour()) return NO_WIN;
  lastNode = nodes + NODE_ALLOWANCE;
  const weakest = weakestUsefulFour();
  for (let cell = nextThreat(NO_CELL, turn, weakest); cell !== NO_CELL; cell = nextThreat(cell, turn, weakest)) {
    const win = tryFour(cell, ply);
    if (win !== NO_WIN) return win;
  }
  return NO_WIN;
}

/** A four that leads nowhere can still win against a side that may be forbidden to block it. */
function weakestUsefulFour(): Threat {
  return canFoul(turn ^ 1) ? Threat.LoneFour : Threat.LinkedFour;
}

function hasUsefulFour(): bool {
  return (threatFlags(turn) & (HAS_FOUR_THREE | HAS_LINKED_FOUR | (canFoul(turn ^ 1) ? HAS_LONE_FOUR : 0))) !== 0;
}

function tryFour(cell: Cell, ply: i32): Score {
  if (nodes >= lastNode || isForbidden(cell, turn)) return NO_WIN;
  countNode();
  makeMove(cell);
  let score = -staticResult(ply + 1);
  if (score === -UNKNOWN) {
    countNode();
    makeMove(fivePoint(turn ^ 1));
    score = staticResult(ply + 2);
    if (score === UNKNOWN) score = followUp(cell, ply + 2);
    undoMove();
  }
  undoMove();
  return isWin(score) ? score : NO_WIN;
}

/** Only fours in line with the last are tried: any other could as well have come first. */
function followUp(last: Cell, ply: i32): Score {
  if (threatFlags(turn ^ 1) & HAS_FIVE) {
    const block = fivePoint(turn ^ 1);
    return threatAt(block, turn) >= Threat.LoneFour ? tryFour(block, ply) : NO_WIN;
  }
  if (!hasUsefulFour()) return NO_WIN;
  const weakest = weakestUsefulFour();
  for (let direction = 0; direction < 4; direction++) {
    const step = stepOf(direction);
    for (let distance = -4; distance <= 4; distance++) {
      const cell = last + distance * step;
      if (threatAt(cell, turn) < weakest) continue;
      const win = tryFour(cell, ply);
      if (win !== NO_WIN) return win;
    }
  }
  return NO_WIN;
}
