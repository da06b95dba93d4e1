// First guesses at the proof and disproof numbers. Each is two to the power of a line fitted to the time that proofs
// take. `lead` is the logarithm of the attacker's odds, and `gap` that of how much less likely a move is than the best.
import { Threat } from '../patterns.ts';
import { roughPowerOf2 as power, roughLog2 } from '../rough-maths.ts';
import { Node, setHandicap, setNumbers } from './numbers.ts';

/** The gaps of a move that has won against the same defence elsewhere, and of one that has won against another. */
export const REPLY_GAP: f32 = -1.7;
export const USUAL_REPLY_GAP: f32 = 2.4;
/** Attacks past either limit are never tried, except at the root. */
export const MOST_ATTACKS = 27;
export const WIDEST_ATTACK_GAP: f32 = 5.4;
/** Defences past so many of the best moves are not worth sorting, and are all put this far behind. */
export const SORTED_MOVES = 12;
export const UNSORTED_GAP: f32 = 4;

/** A position that has been looked at, with the attacker to move. */
export function guessAttackersTurn(node: Node, lead: f32): void {
  setNumbers(node, power(4.37 - 1.58 * lead), power(0.72 + 1.17 * lead));
}

export function guessDefendersTurn(node: Node, lead: f32, defences: i32, isThreatened: bool): void {
  const breadth: f32 = 1.46 * roughLog2(max(1, defences) as f32) + (isThreatened ? 0 : 4.65);
  setNumbers(node, power(2.13 - 1.22 * lead + breadth), power(-1.77 + 0.59 * lead));
}

/** A move that has not been made yet. */
export function guessAttack(node: Node, lead: f32, gap: f32): void {
  setNumbers(node, power(5.48 - 1.03 * lead + 0.98 * gap), power(-0.61 + 1.17 * lead - 0.71 * gap));
  setHandicap(node, power(0.4 + 0.41 * max<f32>(gap, 0)));
}

export function guessDefence(node: Node, lead: f32, gap: f32): void {
  setNumbers(node, power(-1.12 - 0.99 * lead), power(0.24 + 0.59 * lead + 1.48 * gap));
  setHandicap(node, power(0.42 * gap));
}

/** What an attack's kind adds to its gap. The move order is made for playing, and here forcing moves are cheaper. */
export function slownessOf(threat: Threat): f32 {
  if (threat === Threat.None) return 3.7;
  if (threat === Threat.ClosedThree) return 2.7;
  return threat === Threat.LoneFour ? 1.6 : 0;
}
