import type { Argument, HelpConfiguration, Option } from 'commander';
import { cliText } from '../text/cli.ts';
import type { Language } from '../text/language.ts';

/** Commander's help, with its fixed words in the reader's language. */
export function translatedHelp(language: Language): HelpConfiguration {
  const text = cliText[language];
  const titles: Record<string, string> = text.titles;
  const describe = ({ description, argChoices, defaultValue }: Option | Argument): string =>
    [
      description,
      argChoices && text.choices(argChoices.join(', ')),
      ['string', 'number'].includes(typeof defaultValue) && text.defaultValue(String(defaultValue)),
    ]
      .filter(Boolean)
      .join(' ');
  return {
    showGlobalOptions: true,
    styleTitle: (title) => titles[title] ?? title,
    optionDescription: describe,
    argumentDescription: describe,
  };
}

/** The end of a command's help, for `addHelpText('after', …)`. */
export function examples(language: Language, ...commandLines: string[]): string {
  return `\n${cliText[language].examples}\n${commandLines.map((line) => `  ${line}`).join('\n')}`;
}
