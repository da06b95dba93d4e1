import { type Command, Option } from 'commander';
import { MOST_LINES, USUAL_LINES } from '../../gomoku/analysis/analyse.ts';
import { MAX_SIZE } from '../../gomoku/rules/index.ts';
import { analysisText } from '../../text/gomoku/analysis.ts';
import type { Language } from '../../text/language.ts';
import { wholeNumber } from '../errors.ts';
import { examples } from '../help.ts';
import { addRecordOptions } from '../records/reading.ts';
import { GOAL_FLAGS } from './analyse-flags.ts';
import { addSearchOptions } from './flags.ts';

const gather = (value: string, earlier?: string): string => (earlier === undefined ? value : `${earlier},${value}`);

export function addAnalyseCommand(program: Command, language: Language): void {
  const text = analysisText[language].command;
  const command = program
    .command('analyse')
    .alias('analyze')
    .description(text.description)
    .option('--lines <number>', text.lines(USUAL_LINES), wholeNumber(1, MOST_LINES, language))
    .option('--exclude <points>', text.exclude, gather)
    .option('--only <points>', text.only, gather);
  for (const { goal, flag } of GOAL_FLAGS) {
    const others = GOAL_FLAGS.filter((other) => other.goal !== goal).map(({ name }) => name);
    command.addOption(new Option(flag, text.goals[goal]).conflicts(others));
  }
  command.option('--after <number>', text.after, wholeNumber(0, MAX_SIZE ** 2, language));
  addRecordOptions(addSearchOptions(command, text.time, 3000, language), language)
    .addHelpText(
      'after',
      examples(
        language,
        'stonefall analyse h8h9h10h7 --rule renju --lines 8',
        'stonefall analyse game.sgf --after 12 --defences',
        'stonefall analyse h8i9j10 --only g7,i8,h9 --json',
      ),
    )
    .action(async (input, options) => (await import('./analyse-run.ts')).analyseInput(input, options, language));
}
