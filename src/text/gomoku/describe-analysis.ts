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
