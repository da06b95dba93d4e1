import { correctedResult } from '../../gomoku/records/ending.ts';
import { mainLineOf } from '../../gomoku/records/main-line.ts';
import type { GameRecord } from '../../gomoku/records/record.ts';
import { isUnsupported, RULE_NAMES, ruleNamed } from '../../gomoku/records/rule-names.ts';
import { rulingOf } from '../../gomoku/records/ruling.ts';
import type { Rule } from '../../gomoku/rules/index.ts';

/** The reader's `usual` rule stands in where the record names none, unless its moves or its result speak against that. */
export function ruleFor(record: GameRecord, usual: Rule): Rule {
  const ruling = rulingOf(record);
  if (ruling.kind === 'unsupported') return 'freestyle';
  const isOpen = ruling.kind === 'assumed' && ruling.rule === 'freestyle';
  return isOpen && !correctedResult({ ...record, rule: usual }, () => mainLineOf(record).points) ? usual : ruling.rule;
}

/** What the record said besides the rule stays, since an opening such as Swap2 matters to a review. */
export function renamed(ruleName: string | undefined, rule: Rule): string | undefined {
  const rest = ruleName?.split(', ').filter((part) => !ruleNamed(part) && !isUnsupported(part)) ?? [];
  return rest.length > 0 ? [RULE_NAMES[rule], ...rest].join(', ') : undefined;
}
