import type { Argument, Command, HelpConfiguration, Option } from 'commander';
import { Ruler } from '../terminal/ruler.ts';
import { cliText } from '../text/cli.ts';
import type { Language } from '../text/language.ts';

/** Commander's help, with its fixed words in the reader's language. */
export function translatedHelp(language: Language): HelpConfiguration {
  const text = cliText[language];
  const titles: Record<string, string> = text.titles;
  const describe = ({ description, argChoices, defaultValue, defaultValueDescription }: Option | Argument): string => {
    const isPrintable = typeof defaultValue === 'string' || typeof defaultValue === 'number';
    const usual = defaultValueDescription ?? (isPrintable && String(defaultValue));
    const parts = [description, argChoices && text.choices(argChoices.join(', ')), usual && text.defaultValue(usual)];
    // A full-width bracket has its own space.
    return parts.filter(Boolean).join(' ').replaceAll(' （', '（');
  };
  const translateUsage = (usage: string): string =>
    usage.replace('[options]', text.someOptions).replace('[command]', text.someCommand);
  const ruler = new Ruler();
  return {
    showGlobalOptions: true,
    styleTitle: (title) => titles[title] ?? title,
    styleUsage: translateUsage,
    styleSubcommandTerm: translateUsage,
    commandDescription: (command) => command.description().replace(/^./, (first) => first.toUpperCase()),
    // Commander breaks lines only at spaces, and takes a Chinese character for one column.
    boxWrap: (paragraph, width) => ruler.wrap(paragraph, width).join('\n'),
    displayWidth: (words) => ruler.width(words),
    optionDescription: describe,
    argumentDescription: describe,
  };
}

/** A subcommand takes every flag of its parent. This keeps those that do nothing there out of its help. */
export function hideParentFlags(command: Command, ...flags: string[]): Command {
  const options = command.createHelp().visibleGlobalOptions(command);
  const visibleGlobalOptions = (): Option[] => options.filter(({ long = '' }) => !flags.includes(long));
  return command.configureHelp({ ...command.configureHelp(), visibleGlobalOptions });
}

/** The end of a command's help, for `addHelpText('after', …)`. */
export function examples(language: Language, ...commandLines: string[]): string {
  return `\n${cliText[language].examples}\n${commandLines.map((line) => `  ${line}`).join('\n')}`;
}
