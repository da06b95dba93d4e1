import type { Findings } from '../../gomoku/analysis/analyse.ts';
import type { Summary } from '../../gomoku/analysis/summary.ts';
import type { Language } from '../language.ts';
import { analysisText } from './analysis.ts';
import { describeScore } from './describe-review.ts';
import { gomokuText } from './game.ts';
import { reviewText } from './review.ts';

/** One line, with no full stop. */
export function describeSummary(summary: Summary, language: Language): string {
  const text = analysisText[language];
  const colour = gomokuText[language].colours[summary.colour];
  switch (summary.kind) {
    case 'wins':
      return reviewText[language].winsIn(colour, summary.moves);
    case 'chances':
    case 'chancesWithThese':
      return text[summary.kind](colour, describeScore(summary.score, language));
    case 'mostEven':
      return text.mostEven(summary.points.join(' '), colour, describeScore(summary.score, language));
    case 'noFours':
    case 'noFoursWithThese':
    case 'noWin':
      return text[summary.kind](colour);
    default:
      return text[summary.kind];
  }
}

/** Of the moves that are no defence, which are `count` points. If some were left out, there may yet be one. */
export function describeFutile({ lines, isNarrowed }: Findings, count: number, language: Language): string | undefined {
  const text = analysisText[language];
  if (count === 0) return undefined;
  if (isNarrowed) return lines.length > 0 ? text.othersSearchedLose : undefined;
  return lines.length > 0 ? text.othersLose(count) : text.noDefence;
}
