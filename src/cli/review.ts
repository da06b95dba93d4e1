import type { Command } from 'commander';
import { MAX_THREADS } from '../gomoku/engine/team.ts';
import { engineText } from '../text/engine.ts';
import type { Language } from '../text/language.ts';
import { reviewText } from '../text/review.ts';
import { DAY_MS, wholeNumber } from './engine.ts';
import { examples } from './help.ts';
import { addRecordOptions } from './records.ts';

export function addReviewCommand(program: Command, language: Language): void {
  const [text, engine] = [reviewText[language], engineText[language]];
  addRecordOptions(program.command('review'), language)
    .description(text.description)
    .option('--time <ms>', text.time, wholeNumber(1, DAY_MS, language), 500)
    .option('--threads <number>', engine.solve.threads, wholeNumber(1, MAX_THREADS, language), 1)
    .option('--json', engine.json)
    .addHelpText(
      'after',
      examples(language, 'stonefall review game.sgf', 'stonefall review h8h9i9g7i7j6i6 --time 200 --json'),
    )
    .action(async (input, options) => (await import('./review-run.ts')).reviewInput(input, options, language));
}
