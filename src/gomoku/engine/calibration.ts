import type { Rule } from '../rules/index.ts';
import { PROVED, SCORE_UNIT, WIN } from './kernel/constants.ts';
import type { Score } from './messages.ts';

/** The kernel's score that multiplies the odds of winning by e, in real games. `tools/engine/calibrate.ts` fits these. */
const FITTED_UNITS: Record<Rule, number> = { freestyle: 314, standard: 318, renju: 274 };

/** An estimate is scaled, so that SCORE_UNIT means the same chance under every rule. */
export function readScore(value: number, rule: Rule): Score {
  if (Math.abs(value) < PROVED)
    return { kind: 'estimate', value: Math.round((value * SCORE_UNIT) / FITTED_UNITS[rule]) || 0 };
  return { kind: value > 0 ? 'win' : 'loss', plies: WIN - Math.abs(value) };
}
