// Principal-variation search. Estimates may be wrong, but a proved score never is: nothing is pruned from a node
// until one of its moves is known not to lose, and no pruning returns a proved score.
import { HAS_FIVE, makeMove, positionKey, threatFlags, turn, undoMove } from './board.ts';
import { countNode, isCheckpointDue, passCheckpoint, stopped } from './budget.ts';
import { recalledEstimate } from './evaluate.ts';
import { clearLine, extendLine, frameAt, GAP, KILLER, OUTSIDE_LOSES_IN, STATIC_EVAL } from './frame.ts';
import {
  boundIn,
  cellIn,
  depthIn,
  EXACT,
  HashEntry,
  LOWER_BOUND,
  probe,
  saveEntry,
  scoreIn,
  UPPER_BOUND,
} from './hash.ts';
import { correction, learnCorrection } from './history.ts';
import { Cell, MAX_PLY, NO_CELL, Score } from './memory.ts';
import { beginMoves, nextMove, penaliseMove, rewardMove } from './move-picker.ts';
import { param } from './params.ts';
import { quiesce, winByFours } from './quiescence.ts';
import { fivePoint } from './scan.ts';
import { Depth, DRAW, INFINITE, isLoss, isProved, isWin, lossAt, PLY, UNKNOWN, winAt } from './score.ts';
import { SearchParam } from './search-params.ts';
import {
  depthCost,
  extraReduction,
  futilityMargin,
  gapLimit,
  isFutile,
  isThreatened,
  lateMoveReduction,
  moveLimit,
  razorMargin,
  singularMargin,
} from './selectivity.ts';
import { staticResult } from './static-result.ts';

/** The score of playing `cell`, for the side that plays it. The window is that side's too. */
export function searchMove(cell: Cell, alpha: Score, beta: Score, depth: Depth, ply: i32, expectCut: bool): Score {
  countNode();
  makeMove(cell);
  const score = -search(-beta, -alpha, depth, ply + 1, expectCut);
  undoMove();
  return score;
}

/** Settles the node without trying its moves, if it can. */
function search(alpha: Score, beta: Score, depthLeft: Depth, ply: i32, expectCut: bool): Score {
  if (isCheckpointDue()) passCheckpoint();
  const frame = frameAt(ply);
  clearLine(frame);

  // 1. The horizon, which waits until an open three is answered, and results that need no search.
  if ((depthLeft <= 0 && !isThreatened()) || ply >= MAX_PLY - 2) return quiesce(alpha, beta, ply);
  const depth = max(depthLeft, 1);
  const known = staticResult(ply);
  if (known !== UNKNOWN) return known;
  if (winAt(ply + 3) <= alpha) return alpha;
  if (lossAt(ply + 4) >= beta) return beta;

  // 2. A four has one reply, which costs no depth.
  if (threatFlags(turn ^ 1) & HAS_FIVE) {
    const block = fivePoint(turn ^ 1);
    store<i32>(frame, load<i32>(frameAt(ply - 2), STATIC_EVAL), STATIC_EVAL);
    const score = searchMove(block, alpha, beta, depth, ply, !expectCut);
    if (beta - alpha > 1) extendLine(frame, block);
    return score;
  }

  // 3. The hash table. A proof holds at any depth.
  const entry = probe(positionKey());
  const isPv = beta - alpha > 1;
  const stored = scoreIn(entry, ply);
  const bound = isPv ? 0 : boundIn(entry);
  if (stored >= beta && bound & LOWER_BOUND && (depthIn(entry) >= depth || isWin(stored))) return stored;
  if (stored <= alpha && bound & UPPER_BOUND && (depthIn(entry) >= depth || isLoss(stored))) return stored;
  let estimate = recalledEstimate() + correction();
  store<i32>(frame, estimate, STATIC_EVAL);
  if (!isProved(stored) && bound & (stored > estimate ? LOWER_BOUND : UPPER_BOUND)) estimate = stored;

  // 4. Futility, and razoring into the search of fours.
  if (!isPv && !isProved(beta)) {
    if (!isThreatened() && estimate - futilityMargin(depth, isImproving(ply)) >= beta) return estimate;
    if (estimate + razorMargin(depth) <= alpha) {
      const win = winByFours(ply);
      return isWin(win) ? win : estimate;
    }
  }

  // 5. A node that no earlier iteration found a move for is seldom worth its full depth.
  const unexplored = cellIn(entry) === NO_CELL && depth >= 4 * PLY && (isPv || expectCut);
  return searchMoves(alpha, beta, unexplored ? depth - PLY : depth, ply, expectCut, entry, NO_CELL);
}

/** Tries a node's moves, but for `excluded`. */
function searchMoves(
  floor: Score,
  beta: Score,
  depth: Depth,
  ply: i32,
  expectCut: bool,
  entry: HashEntry,
  excluded: Cell,
): Score {
  const frame = frameAt(ply);
  const isPv = beta - floor > 1;
  const hashMove = cellIn(entry);

  // 6. Singular extension: if all other moves fall well short of the stored one, it is searched deeper.
  let extension = 0;
  if (excluded === NO_CELL && mayBeSingular(entry, depth, ply)) {
    const bar = scoreIn(entry, ply) - singularMargin(depth);
    const others = searchMoves(bar - 1, bar, depth / 2, ply, expectCut, entry, hashMove);
    if (stopped) return DRAW;
    if (others < bar) extension = PLY;
    else if (bar >= beta) return bar;
  }

  const improving = isImproving(ply);
  const limit = isThreatened() ? i32.MAX_VALUE : moveLimit(depth, improving, isPv);
  let alpha = floor;
  let best = -INFINITE;
  let bestMove = NO_CELL;
  let tried = 0;
  store<i32>(frameAt(ply + 2), NO_CELL, KILLER);
  beginMoves(frame, hashMove);
  for (let cell = nextMove(frame, true); cell !== NO_CELL; cell = nextMove(frame, isLoss(best))) {
    if (cell === excluded) continue;
    tried++;
    const gap = load<i32>(frame, GAP);

    // 7. Move-count and futility pruning.
    if (!isLoss(best)) {
      if (tried > limit || gap > gapLimit(depth)) break;
      if (isFutile(cell, depth, alpha - load<i32>(frame, STATIC_EVAL), isPv)) continue;
    }

    // 8. Late moves get a shallow look with a null window first, and the full search only if they surprise.
    const fullDepth = depth - depthCost(cell) + (cell === hashMove ? extension : 0);
    const reduction =
      tried > 1 ? lateMoveReduction(depth, tried) + extraReduction(cell, gap, improving, isPv, expectCut) : 0;
    const shallow = max(fullDepth - reduction, min(fullDepth, 1));
    countNode();
    makeMove(cell);
    let score = shallow < fullDepth ? -search(-alpha - 1, -alpha, shallow, ply + 1, true) : INFINITE;
    if (score > alpha && (tried > 1 || !isPv)) score = -search(-alpha - 1, -alpha, fullDepth, ply + 1, !expectCut);
    if (isPv && score > alpha) score = -search(-beta, -alpha, fullDepth, ply + 1, false);
    undoMove();
    if (stopped) return DRAW;

    best = max(best, score);
    if (score <= alpha) {
      if (tried <= 8) penaliseMove(cell, depth);
      continue;
    }
    alpha = score;
    bestMove = cell;
    if (isPv) extendLine(frame, cell);
    if (score >= beta) break;
  }

  // 9. What the moves not tried come to, then the histories and the hash table.
  if (best < beta) {
    const outsideLosesIn = load<i32>(frame, OUTSIDE_LOSES_IN);
    if (outsideLosesIn > 0) best = max(best, lossAt(ply + outsideLosesIn));
    else if (tried === 0) best = excluded === NO_CELL ? DRAW : floor;
  }
  if (excluded !== NO_CELL) return best;
  if (bestMove !== NO_CELL) rewardMove(frame, bestMove, depth);
  const bound = best >= beta ? LOWER_BOUND : best > floor ? EXACT : UPPER_BOUND;
  const error = best - load<i32>(frame, STATIC_EVAL);
  if (!isProved(best) && bound & (error > 0 ? LOWER_BOUND : UPPER_BOUND)) learnCorrection(error, depth);
  saveEntry(positionKey(), bestMove, best, depth, bound, ply);
  return best;
}

function mayBeSingular(entry: HashEntry, depth: Depth, ply: i32): bool {
  return (
    depth >= param(SearchParam.SingularDepth) &&
    cellIn(entry) !== NO_CELL &&
    (boundIn(entry) & LOWER_BOUND) !== 0 &&
    depthIn(entry) >= depth - 3 * PLY &&
    !isProved(scoreIn(entry, ply))
  );
}

function isImproving(ply: i32): bool {
  return load<i32>(frameAt(ply), STATIC_EVAL) > load<i32>(frameAt(ply - 2), STATIC_EVAL);
}
