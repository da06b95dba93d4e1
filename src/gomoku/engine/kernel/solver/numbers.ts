// What is known of a position: how hard the attacker's win looks to prove, and how hard to disprove.
import { Cell, Colour } from '../memory.ts';
import { claimEntry, fetchBucket, findEntry, NO_ENTRY } from './table.ts';

export type Node = usize;

// The fields of a node. The first two are also the data of its entry in the table.
const PROOF = 0;
/** Once the proof number is 0, this word holds the best move and the plies instead. */
const DISPROOF = 4;
const BEST = 4;
const PLIES = 6;
const MOVE = 8;
const HANDICAP = 12;
export const NODE_BYTES = 16;

export const IMPOSSIBLE: f32 = f32.POSITIVE_INFINITY;

export let attacker: Colour = 0;
/** Sets the two sides' attacks apart in the table. */
let salt: u64 = 0;

export function setAttacker(colour: Colour): void {
  attacker = colour;
  salt = colour === 0 ? 0 : ((0xbb67ae85 as u64) << 32) | 0x84caa73b;
}

/** How far a side is from its aim: the proof number for the attacker, and the disproof number for the defender. */
export function numberOf(node: Node, side: Colour): f32 {
  if (side === attacker) return load<f32>(node, PROOF);
  return isProved(node) ? IMPOSSIBLE : load<f32>(node, DISPROOF);
}

export function isProved(node: Node): bool {
  return load<f32>(node, PROOF) === 0;
}

export function isSettled(node: Node): bool {
  return isProved(node) || load<f32>(node, PROOF) === IMPOSSIBLE;
}

export function moveTo(node: Node): Cell {
  return load<i32>(node, MOVE);
}

export function setMoveTo(node: Node, cell: Cell): void {
  store<i32>(node, cell, MOVE);
}

/** Multiplies the mover's number when a move is chosen, so that a poor-looking one stays behind after a first look. */
export function handicapOf(node: Node): f32 {
  return load<f32>(node, HANDICAP);
}

/** At least 1, so that no number can dwindle to the 0 of a proof. */
export function setHandicap(node: Node, handicap: f32): void {
  store<f32>(node, handicap, HANDICAP);
}

/** Of a proved node: the winning move or the longest defence. NO_CELL where the win is by fours, or plain to see. */
export function bestOf(node: Node): Cell {
  return load<u16>(node, BEST);
}

export function pliesOf(node: Node): i32 {
  return load<u16>(node, PLIES);
}

export function setNumbers(node: Node, proof: f32, disproof: f32): void {
  store<f32>(node, proof, PROOF);
  store<f32>(node, disproof, DISPROOF);
}

export function setProved(node: Node, best: Cell, plies: i32): void {
  store<f32>(node, 0, PROOF);
  store<u16>(node, best, BEST);
  store<u16>(node, plies, PLIES);
}

/** The attack is given up. That proves nothing, since not every attacking move is tried. */
export function setFailed(node: Node): void {
  setNumbers(node, IMPOSSIBLE, 0);
}

export function fetchNumbers(position: u64): void {
  fetchBucket(position ^ salt);
}

/** Fills in the node from the table, if the position is there. */
export function recall(node: Node, position: u64): bool {
  const entry = findEntry(position ^ salt);
  if (entry !== NO_ENTRY) store<u64>(node, load<u64>(entry, 8));
  return entry !== NO_ENTRY;
}

export function remember(node: Node, position: u64, work: i64): void {
  store<u64>(claimEntry(position ^ salt, work), load<u64>(node), 8);
}
