import { type Command, Option } from 'commander';
import type { Hypotheses } from '../../gomoku/gomocup/arena/statistics.ts';
import { fitsSize, isRenjuOpening, LEAST_CENTRED_SIZE, OPENINGS } from '../../gomoku/match/index.ts';
import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, RULES } from '../../gomoku/rules/index.ts';
import { engineText } from '../../text/gomoku/engine.ts';
import type { Language } from '../../text/language.ts';
import { CommandError, EXIT, refuse, wholeNumber } from '../errors.ts';
import { examples } from '../help.ts';
import { DAY_MS } from './flags.ts';

const GAMES = { usual: 100, withSprt: 20_000 };
const USUAL_MS = 100;
const USUAL_ELO: Hypotheses = { low: 0, high: 10 };

export function addMatchCommand(program: Command, language: Language): void {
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
  const parseBounds = (value: string): Hypotheses => {
    const [, low, high] = (/^(-?\d{1,3}),(-?\d{1,3})$/.exec(value) ?? []).map(Number);
    return low < high ? { low, high } : refuse(text.badSprt);
  };
  program
    .command('match')
    .description(text.description)
    .argument('<first>', text.engine)
    .argument('<second>', text.engine)
    .addOption(new Option('--rule <rule>', text.rule).choices(RULES).default('freestyle'))
    .option('--size <number>', text.size, wholeNumber(MIN_SIZE, MAX_SIZE, language), DEFAULT_SIZE)
    .option('--games <number>', text.games(GAMES.usual, GAMES.withSprt), parseGames)
    .addOption(new Option('--time <ms>', text.time).argParser(parseTimes).default([USUAL_MS, USUAL_MS], `${USUAL_MS}`))
    .option('--grace <ms>', text.grace, wholeNumber(0, DAY_MS, language), 1000)
    .option('--openings <file>', text.openings)
    .addOption(new Option('--opening <opening>', text.opening).choices(OPENINGS).conflicts('openings'))
    .option('--seed <number>', text.seed, wholeNumber(0, 2 ** 31, language), 1)
    .option('--info <setting>', text.info, addInfo)
    .option('--concurrency <number>', text.concurrency, wholeNumber(1, 256, language), 1)
    .option('--sprt', text.sprt)
    .addOption(
      new Option('--elo <low,high>', text.elos)
        .argParser(parseBounds)
        .default(USUAL_ELO, `${USUAL_ELO.low},${USUAL_ELO.high}`)
        .implies({ sprt: true }),
    )
    .option('--out <file>', text.out)
    .option('--json', engineText[language].json)
    .addHelpText('after', examples(language, 'stonefall match stonefall "stonefall --level 6" --games 20 --time 100'))
    .action(async (first, second, options, command: Command) => {
      const { opening = 'free', size } = options;
      if (!fitsSize(opening, size))
        throw new CommandError(text.needsCentre(opening, LEAST_CENTRED_SIZE), EXIT.badInput);
      const rule =
        isRenjuOpening(opening) && command.getOptionValueSource('rule') === 'default' ? 'renju' : options.rule;
      const { playMatch } = await import('./match-run.ts');
      const games = options.games ?? (options.sprt ? GAMES.withSprt : GAMES.usual);
      await playMatch([first, second], { ...options, rule, games }, language);
    });
}
