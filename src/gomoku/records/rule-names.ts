import type { Rule } from '../rules/index.ts';

/** The first match counts. The numbers are the Gomocup protocol's, and the surnames are renju's opening rules. */
const PATTERNS: readonly (readonly [RegExp, Rule])[] = [
  [/^0$|free[- ]?style|^free$|^fastgame|[无無]禁/i, 'freestyle'],
  [
    /^[45]$|renju|\brif\b|soos[yõo]rv|yamaguchi|tarann?ikov|taraguchi|sakata|jonsson|[连連]珠|禁手|有禁|山口|索索夫/i,
    'renju',
  ],
  [/^1$|standard|exact|^gomoku\W{0,3}(swap|pro)|标准/i, 'standard'],
];

/** Games of five in a row that are won in other ways. 8 and 9 are the protocol's numbers for Caro. */
const UNSUPPORTED = /^[89]$|(?<![a-z])(caro|omok|pente|ninuki|keryo|connect ?6)(?![a-z])|오목|六子棋/i;

export const RULE_NAMES: Readonly<Record<Rule, string>> = {
  freestyle: 'Freestyle',
  standard: 'Standard',
  renju: 'Renju',
};

export const isUnsupported = (name = ''): boolean => UNSUPPORTED.test(name);

/** The rule that a record means by its own words, if they say. */
export function ruleNamed(name: string | undefined): Rule | undefined {
  return name === undefined || isUnsupported(name) ? undefined : PATTERNS.find(([pattern]) => pattern.test(name))?.[1];
}
