import { type Command, Option } from 'commander';
import type { Level } from '../gomoku/engine/levels.ts';
import { MAX_THREADS } from '../gomoku/engine/team.ts';
import { LONGEST_PROOF } from '../gomoku/proof/prover.ts';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, RULES } from '../gomoku/rules/index.ts';
import { engineText } from '../text/engine.ts';
import type { Language } from '../text/language.ts';
import { refuse, wholeNumberParser } from './errors.ts';
import { examples } from './help.ts';
import { VERSION } from './package-files.ts';
import { addRecordOptions } from './records.ts';

export const DAY_MS = 86_400_000;
const USUAL_SPRT = '0,10';

export function addEngineCommands(program: Command, language: Language): void {
  const text = engineText[language].engine;
  program
    .command('engine')
    .description(text.description)
    .option('--level <number>', text.level, wholeNumber(1, 8, language), 8)
    .addHelpText('after', examples(language, "printf 'START 15\\nTURN 7,7\\n' | stonefall engine"))
    .action(async ({ level }: { level: Level }) => {
      const [{ runBrain }, { newSearcher }] = await Promise.all([
        import('./brain.ts'),
        import('../gomoku/engine/node-threads.ts'),
      ]);
      runBrain(newSearcher(), VERSION, level);
    });
  addSolve(program, language);
  addMatch(program, language);
}

function addSolve(program: Command, language: Language): void {
  const text = engineText[language].solve;
  addRecordOptions(program.command('solve'), language)
    .description(text.description)
    .option('--json', engineText[language].json)
    .option('--time <ms>', text.time, wholeNumber(1, DAY_MS, language), 5000)
    .option('--threads <number>', text.threads, wholeNumber(1, MAX_THREADS, language), 1)
    .option('--proof <file>', text.proof(LONGEST_PROOF))
    .addHelpText(
      'after',
      examples(language, 'stonefall solve h8h9i9g7i7j6i6 --time 1000', 'stonefall solve games.sgf --game 2 --json'),
    )
    .action(async (input, options) => (await import('./solve.ts')).solveInput(input, options, language));
}

function addMatch(program: Command, language: Language): void {
  const text = engineText[language].match;
  const parseGames = (value: string): number =>
    (/^\d{0,6}[02468]$/.test(value) && Number(value)) || refuse(text.badGames);
  const parseTimes = (value: string): number[] => {
    const [, first, second = first] = /^(\d{1,8})(?:,(\d{1,8}))?$/.exec(value) ?? refuse(text.badTime);
    return [Number(first), Number(second)];
  };
  const addInfo = (value: string, earlier: string[][] = [[], []]): string[][] => {
    const [, side, key, setting] = /^([12]):(\w+)=(.+)$/.exec(value) ?? refuse(text.badInfo);
    return earlier.map((lines, index) => (index + 1 === Number(side) ? [...lines, `${key} ${setting}`] : lines));
  };
  const parseBounds = (value: string): { low: number; high: number } => {
    const [, low, high] = (/^(-?\d{1,3}),(-?\d{1,3})$/.exec(value) ?? []).map(Number);
    return low < high ? { low, high } : refuse(text.badSprt);
  };
  addBoardOptions(program.command('match'), language)
    .description(text.description)
    .argument('<first>', text.engine)
    .argument('<second>', text.engine)
    .option('--games <number>', text.games, parseGames)
    .addOption(new Option('--time <ms>', text.time).argParser(parseTimes).default([100, 100], '100'))
    .option('--grace <ms>', text.grace, wholeNumber(0, DAY_MS, language), 1000)
    .option('--openings <file>', text.openings)
    .option('--seed <number>', text.seed, wholeNumber(0, 2 ** 31, language), 1)
    .option('--info <setting>', text.info, addInfo)
    .option('--concurrency <number>', text.concurrency, wholeNumber(1, 256, language), 1)
    .option('--sprt', text.sprt)
    .addOption(
      new Option('--elo <low,high>', text.elos).argParser(parseBounds).default(parseBounds(USUAL_SPRT), USUAL_SPRT),
    )
    .option('--out <file>', text.out)
    .addHelpText('after', examples(language, 'stonefall match stonefall "stonefall --level 6" --games 20 --time 100'))
    .action(async (first, second, options) =>
      (await import('./match.ts')).playMatch([first, second], options, language),
    );
}

function addBoardOptions(command: Command, language: Language): Command {
  const text = engineText[language];
  return command
    .addOption(new Option('--rule <rule>', text.rule).choices(RULES).default('freestyle'))
    .option('--size <number>', text.size, wholeNumber(MIN_SIZE, MAX_SIZE, language), DEFAULT_SIZE)
    .option('--json', text.json);
}

export function wholeNumber(least: number, most: number, language: Language): (value: string) => number {
  return wholeNumberParser(least, most, engineText[language].between(least, most));
}
