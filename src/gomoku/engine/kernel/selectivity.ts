// How hard the search prunes and reduces. Where a function takes a cell, it is a move for the side to move.
import { threatAt, threatFlags, turn } from './board.ts';
import { HAS_OPEN_FOUR } from './constants.ts';
import { Cell, Score } from './memory.ts';
import { param } from './params.ts';
import { Threat } from './patterns.ts';
import { roughLog2 } from './rough-maths.ts';
import { Depth, PLY } from './score.ts';
import { SearchParam } from './search-params.ts';

/** Whether the side to move faces an open three. */
export function isThreatened(): bool {
  return (threatFlags(turn ^ 1) & HAS_OPEN_FOUR) !== 0;
}

/** A base, and so much for each ply. The two params are neighbours. */
function linear(base: SearchParam, depth: Depth): i32 {
  return param(base) + ((param(base + 1) * depth) >> 4);
}

function quadratic(base: SearchParam, depth: Depth): i32 {
  return linear(base, depth) + ((param(base + 2) * depth * depth) >> 8);
}

/** So far below alpha, only a win by fours could help. */
export function razorMargin(depth: Depth): Score {
  return quadratic(SearchParam.RazorBase, depth);
}

/** So far above beta, the opponent is not expected to come back. */
export function futilityMargin(depth: Depth, improving: bool): Score {
  return linear(SearchParam.FutilityBase, depth) - (improving ? param(SearchParam.FutilityImproving) : 0);
}

export function singularMargin(depth: Depth): Score {
  return (param(SearchParam.SingularPerPly) * depth) / PLY;
}

/** After this many moves the rest are dropped, unless there is a three to answer. */
export function moveLimit(depth: Depth, improving: bool, isPv: bool): i32 {
  let limit = quadratic(SearchParam.MoveLimitBase, depth);
  if (improving) limit += limit >> 1;
  return (isPv ? limit + (limit >> 1) : limit) >> 4;
}

/** So are the moves that are ordered further than this behind the first. */
export function gapLimit(depth: Depth): i32 {
  return linear(SearchParam.GapLimitBase, depth);
}

export function rootMoveLimit(depth: Depth): i32 {
  return depth > PLY ? 10 + (2 * depth) / PLY : i32.MAX_VALUE;
}

/** `shortfall` is how far the estimate lies below alpha. */
export function isFutile(cell: Cell, depth: Depth, shortfall: Score, isPv: bool): bool {
  const threat = threatAt(cell, turn);
  if (threat === Threat.LoneFour && depth < 8 * PLY && threatAt(cell, turn ^ 1) < Threat.OpenThree) return true;
  if (isPv) return false;
  if (isThreatened()) return depth < 3 * PLY && threat <= Threat.LinkedFour && putsOffDefence(cell);
  return threat < Threat.OpenThree && shortfall >= linear(SearchParam.ShortfallBase, depth);
}

/** Forcing play has few branches, so it costs less than a ply. */
export function depthCost(cell: Cell): Depth {
  if (threatAt(cell, turn) >= Threat.LoneFour) return param(SearchParam.FourCost);
  return isThreatened() ? param(SearchParam.DefenceCost) : PLY;
}

export function lateMoveReduction(depth: Depth, moveNumber: i32): Depth {
  const plies = (max(depth, PLY) as f32) / (PLY as f32);
  const scale = ((param(SearchParam.ReductionScale) * PLY) as f32) * 0.01;
  return (scale * roughLog2(plies) * roughLog2(moveNumber as f32)) as i32;
}

/** What the kind of move and the kind of node add to its reduction. */
export function extraReduction(cell: Cell, gap: i32, improving: bool, isPv: bool, expectCut: bool): Depth {
  const threat = threatAt(cell, turn);
  let reduction = (gap * param(SearchParam.ReductionPerGap)) >> 8;
  if (!improving) reduction += param(SearchParam.ReductionNotImproving);
  if (expectCut) reduction += param(SearchParam.ReductionExpectingCut);
  if (isPv) reduction -= param(SearchParam.ReductionOnPv);
  if (threat >= Threat.OpenThree) reduction -= param(SearchParam.ReductionOfThreat);
  if (!isThreatened()) return reduction;
  if (putsOffDefence(cell)) return reduction + param(SearchParam.ReductionOfDelay);
  return threat < Threat.LoneFour ? reduction + param(SearchParam.ReductionOfDefence) : reduction;
}

/** A four that leaves the opponent's three standing. */
function putsOffDefence(cell: Cell): bool {
  return threatAt(cell, turn) >= Threat.LoneFour && threatAt(cell, turn ^ 1) < Threat.LoneFour;
}
