import { tally, threatFlags, turn } from './board.ts';
import { Score, THREAT_VALUES } from './memory.ts';
import { MOVER_VALUE_LANE, WAITER_VALUE_LANE } from './shapes.ts';
import { THREAT_SETS } from './vocabulary.ts';

const LARGEST_ESTIMATE = 10000;

export function setThreatValue(moverFlags: i32, waiterFlags: i32, value: Score): void {
  store<i16>((moverFlags * THREAT_SETS + waiterFlags) << 1, value, THREAT_VALUES);
}

/** For the side to move: the worth of each side's empty points, and of the kinds of threat that each holds. */
export function evaluate(): Score {
  const mover: i32 = i16x8.extract_lane_s(tally(turn), MOVER_VALUE_LANE as u8);
  const waiter: i32 = i16x8.extract_lane_s(tally(turn ^ 1), WAITER_VALUE_LANE as u8);
  const sets = (threatFlags(turn) & (THREAT_SETS - 1)) * THREAT_SETS + (threatFlags(turn ^ 1) & (THREAT_SETS - 1));
  return max(-LARGEST_ESTIMATE, min(LARGEST_ESTIMATE, mover - waiter + load<i16>(sets << 1, THREAT_VALUES)));
}
