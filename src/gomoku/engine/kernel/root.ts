// Iterative deepening. From its first step there is a legal best move, so the search can be stopped at any time.
import { HAS_FIVE, positionKey, stones, threatFlags, turn } from './board.ts';
import { limitNodes, openBudget, stopped } from './budget.ts';
import { WIN } from './constants.ts';
import { evaluate } from './evaluate.ts';
import { extendLine, frameAt, KILLER, LINE, STATIC_EVAL } from './frame.ts';
import { isExcluded } from './grid.ts';
import { BEST_LINE, Cell, MAX_PLY, NO_CELL, own, Score } from './memory.ts';
import { beginMoves, nextMove } from './move-picker.ts';
import { param } from './params.ts';
import { quiesce } from './quiescence.ts';
import { roll, splitMix } from './random.ts';
import { fivePoint } from './scan.ts';
import { Depth, INFINITE, isLoss, isProved, isWin, PLY } from './score.ts';
import { searchMove } from './search.ts';
import { SearchParam } from './search-params.ts';
import { lateMoveReduction, rootMoveLimit } from './selectivity.ts';
import { staticMove } from './static-move.ts';

/** Tells the host that an iteration has ended. */
declare function iterationDone(): void;

const ASPIRATION_DEPTH = 4;
/** Spent looking for a shorter win or a longer defence. */
const ITERATIONS_AFTER_PROOF = 4;

export let bestScore: Score = 0;
export let finishedDepth = 0;

let seed: u64 = 0;
let noise = 0;
let rootMoves = 0;

/** NO_CELL past the end. An empty line means that there is no legal move. */
export function bestLineCell(index: i32): Cell {
  return load<u16>(own(2 * index), BEST_LINE);
}

export function think(
  maxDepth: i32,
  maxNodes: f64,
  winWithin: i32,
  gameSeed: u32,
  largestNoise: i32,
  blunderPercent: i32,
): void {
  seed = splitMix(gameSeed) ^ positionKey();
  noise = largestNoise;
  finishedDepth = 0;
  openBudget();

  const blunders = roll(seed, NO_CELL, 99) < blunderPercent;
  const hasFive = ((threatFlags(turn) | threatFlags(turn ^ 1)) & HAS_FIVE) !== 0;
  const first = staticMove(seed, noise, blunders);
  // With the five or its block excluded, nothing else is worth naming.
  const hasNoMove =
    first === NO_CELL || (hasFive && isExcluded(fivePoint(threatFlags(turn) & HAS_FIVE ? turn : turn ^ 1)));
  store<u16>(own(0), hasNoMove ? NO_CELL : first, BEST_LINE);
  store<u16>(own(2), NO_CELL, BEST_LINE);
  bestScore = hasFive ? quiesce(-INFINITE, INFINITE, 0) : evaluate();
  // A forced block needs no thought, unless what follows it is the question.
  const isSettled = hasFive && (winWithin === 0 || isProved(bestScore));
  if (!hasNoMove && stones > 0 && !isSettled && !blunders) deepen(maxDepth, maxNodes, winWithin);
}

function deepen(maxDepth: i32, maxNodes: f64, winWithin: i32): void {
  for (let ply = -2; ply < MAX_PLY; ply++) {
    store<i32>(frameAt(ply), ply & 1 ? -bestScore : bestScore, STATIC_EVAL);
    store<i32>(frameAt(ply), NO_CELL, KILLER);
  }

  let afterProof = 0;
  for (let depth = 1; depth <= maxDepth; depth++) {
    // A proved win gives way only to a shorter one.
    if (isWin(bestScore)) searchRoot(bestScore, INFINITE, depth * PLY);
    else searchWithAspiration(depth);
    if (stopped) return;
    finishedDepth = depth;
    iterationDone();
    limitNodes(min(maxNodes, 1e18) as i64);
    if (winWithin > 0) {
      if (isLoss(bestScore) || bestScore >= WIN - winWithin) return;
      continue;
    }
    if (isProved(bestScore) && (WIN - abs(bestScore) <= depth + 2 || ++afterProof > ITERATIONS_AFTER_PROOF)) return;
    if (rootMoves === 1 && depth >= ASPIRATION_DEPTH) return;
  }
}

function searchWithAspiration(depth: i32): void {
  let width = param(SearchParam.AspirationWindow);
  const narrow = depth >= ASPIRATION_DEPTH && !isProved(bestScore);
  let alpha = narrow ? bestScore - width : -INFINITE;
  let beta = narrow ? bestScore + width : INFINITE;
  while (true) {
    const score = searchRoot(alpha, beta, depth * PLY);
    if (stopped) return;
    if (score > alpha && score < beta) {
      bestScore = score;
      return;
    }
    width *= 2;
    const wideOpen = isProved(score) || width > 1000;
    if (score <= alpha) alpha = wideOpen ? -INFINITE : score - width;
    else beta = wideOpen ? INFINITE : score + width;
  }
}

function searchRoot(floor: Score, beta: Score, depth: Depth): Score {
  const frame = frameAt(0);
  let alpha = floor;
  let best = -INFINITE;
  rootMoves = 0;
  const mustBlock = (threatFlags(turn ^ 1) & HAS_FIVE) !== 0;
  beginMoves(frame, bestLineCell(0));
  for (let cell = nextMove(frame, true); cell !== NO_CELL; cell = nextMove(frame, isLoss(best))) {
    if (isExcluded(cell)) continue;
    if (rootMoves > rootMoveLimit(depth) && !isLoss(best)) break;
    const score = searchRootMove(cell, alpha, beta, depth - PLY, ++rootMoves);
    if (stopped) break;
    best = max(best, score);
    if (score > alpha) adopt(cell, score);
    alpha = max(alpha, score);
    if (score >= beta || mustBlock) break;
  }
  return best;
}

function adopt(cell: Cell, score: Score): void {
  const frame = frameAt(0);
  // One lost move does not make a lost position, and the search may be stopped before the next.
  if (!isLoss(score)) bestScore = score;
  extendLine(frame, cell);
  memory.copy(own(0) + BEST_LINE, frame + LINE, 2 * MAX_PLY);
}

/** The move's noise is added to its score by shifting its window the other way. */
function searchRootMove(cell: Cell, alpha: Score, beta: Score, depth: Depth, moveNumber: i32): Score {
  const bonus = roll(seed, cell, noise) - noise / 2;
  const low = shiftEstimate(alpha, -bonus);
  let score = INFINITE;
  if (moveNumber > 1) {
    const shallow = max(depth - lateMoveReduction(depth, moveNumber) / 2, min(depth, 1));
    score = searchMove(cell, low, low + 1, shallow, 0, true);
    if (score > low && shallow < depth) score = searchMove(cell, low, low + 1, depth, 0, true);
  }
  if (score > low) score = searchMove(cell, low, shiftEstimate(beta, -bonus), depth, 0, false);
  return shiftEstimate(score, bonus);
}

function shiftEstimate(score: Score, amount: i32): Score {
  return isProved(score) ? score : score + amount;
}
