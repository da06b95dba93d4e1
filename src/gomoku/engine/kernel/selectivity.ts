// How hard the search prunes and reduces.
import { Score } from './memory.ts';
import { Depth, PLY } from './score.ts';

export const SINGULAR_DEPTH = 6 * PLY;

/** So far below alpha, only a win by fours could help. */
export function razorMargin(depth: Depth): Score {
  return 40 + (50 * depth) / PLY + (6 * depth * depth) / (PLY * PLY);
}

/** So far above beta, the opponent is not expected to come back. */
export function futilityMargin(depth: Depth, improving: bool): Score {
  return (60 * depth) / PLY - (improving ? 30 : 0) + 20;
}

/** After this many moves, the quiet ones are dropped. */
export function moveLimit(depth: Depth, improving: bool): i32 {
  const limit = 4 + (2 * depth) / PLY + (depth * depth) / (4 * PLY * PLY);
  return improving ? limit + limit / 2 : limit;
}

export function lateMoveReduction(depth: Depth, moveNumber: i32): Depth {
  return (0.3 *
    (PLY as f32) *
    roughLog2((max(depth, PLY) as f32) / (PLY as f32)) *
    roughLog2(moveNumber as f32)) as i32;
}

export function singularMargin(depth: Depth): Score {
  return (6 * depth) / PLY;
}

/** Exact at powers of two and straight between them. The library's logarithm would need static data. */
function roughLog2(number: f32): f32 {
  return ((reinterpret<i32>(number) - reinterpret<i32>(1 as f32)) as f32) / ((1 << 23) as f32);
}
