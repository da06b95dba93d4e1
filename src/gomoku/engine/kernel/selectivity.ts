// How hard the search prunes and reduces. Where a function takes a cell, it is a move for the side to move.
import { threatAt, threatFlags, turn } from './board.ts';
import { Cell, Score } from './memory.ts';
import { Depth, PLY } from './score.ts';
import { Threat } from './shapes.ts';
import { HAS_OPEN_FOUR } from './vocabulary.ts';

export const SINGULAR_DEPTH = 8 * PLY;

/** Whether the side to move faces an open three. */
export function isThreatened(): bool {
  return (threatFlags(turn ^ 1) & HAS_OPEN_FOUR) !== 0;
}

/** So far below alpha, only a win by fours could help. */
export function razorMargin(depth: Depth): Score {
  return 35 + (35 * depth) / PLY + (5 * depth * depth) / (PLY * PLY);
}

/** So far above beta, the opponent is not expected to come back. */
export function futilityMargin(depth: Depth, improving: bool): Score {
  return (45 * depth) / PLY + (improving ? -10 : 20);
}

export function singularMargin(depth: Depth): Score {
  return (8 * depth) / PLY;
}

/** After this many moves the rest are dropped, unless there is a three to answer. */
export function moveLimit(depth: Depth, improving: bool, isPv: bool): i32 {
  let limit = 3 + (3 * depth) / (2 * PLY) + (3 * depth * depth) / (16 * PLY * PLY);
  if (improving) limit += limit >> 1;
  return isPv ? limit + (limit >> 1) : limit;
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
  return threat < Threat.OpenThree && shortfall >= 30 + (24 * depth) / PLY;
}

/** Forcing play has few branches, so it costs less than a ply. */
export function depthCost(cell: Cell): Depth {
  if (threatAt(cell, turn) >= Threat.LoneFour) return (5 * PLY) / 16;
  return isThreatened() ? (7 * PLY) / 16 : PLY;
}

export function lateMoveReduction(depth: Depth, moveNumber: i32): Depth {
  const plies = (max(depth, PLY) as f32) / (PLY as f32);
  return (0.28 * (PLY as f32) * roughLog2(plies) * roughLog2(moveNumber as f32)) as i32;
}

/** What the kind of move and the kind of node add to its reduction. */
export function extraReduction(cell: Cell, improving: bool, isPv: bool, expectCut: bool): Depth {
  const threat = threatAt(cell, turn);
  let sixteenths = (improving ? 0 : 4) + (expectCut ? 4 : 0) - (isPv ? 6 : 0);
  if (threat >= Threat.OpenThree) sixteenths -= 14;
  if (isThreatened()) sixteenths += putsOffDefence(cell) ? 12 : threat < Threat.LoneFour ? 6 : 0;
  return (sixteenths * PLY) / 16;
}

/** A four that leaves the opponent's three standing. */
function putsOffDefence(cell: Cell): bool {
  return threatAt(cell, turn) >= Threat.LoneFour && threatAt(cell, turn ^ 1) < Threat.LoneFour;
}

/** Exact at powers of two and straight between them. The library's logarithm would need static data. */
function roughLog2(number: f32): f32 {
  return ((reinterpret<i32>(number) - reinterpret<i32>(1 as f32)) as f32) / ((1 << 23) as f32);
}
