import type { Command } from 'commander';
import { LONGEST_PROOF } from '../../gomoku/proof/prover.ts';
import { engineText } from '../../text/gomoku/engine.ts';
import type { Language } from '../../text/language.ts';
import { examples } from '../help.ts';
import { addRecordOptions } from '../records/reading.ts';
import { addSearchOptions } from './flags.ts';

export function addSolveCommand(program: Command, language: Language): void {
  const text = engineText[language].solve;
  const command = addRecordOptions(program.command('solve'), language);
  addSearchOptions(command, text.time, 5000, language)
    .description(text.description)
    .option('--fours', text.fours)
    .option('--proof <file>', text.proof(LONGEST_PROOF))
    .addHelpText(
      'after',
      examples(language, 'stonefall solve h8h11i9g7i7e5 --time 1000', 'stonefall solve games.sgf --game 2 --json'),
    )
    .action(async (input, options) => (await import('./solve-run.ts')).solveInput(input, options, language));
}
