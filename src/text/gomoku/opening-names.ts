// The 26 openings, as players call them: in English by their Japanese names.
import type { NamedOpening } from '../../gomoku/rules/index.ts';
import type { Catalog, Language } from '../language.ts';

const NAMES: Catalog<Readonly<Record<'D' | 'I', string>>> = {
  en: {
    D: 'Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei',
    I: 'Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei',
  },
  zh: {
    D: '寒星 溪月 疏星 花月 残月 雨月 金星 松月 丘月 新月 瑞星 山月 游星',
    I: '长星 峡月 恒星 水月 流星 云月 浦月 岚月 银月 明星 斜月 名月 彗星',
  },
};

/** As `D4 Kagetsu`. */
export function nameOpening(opening: NamedOpening | undefined, language: Language): string | undefined {
  return opening && `${opening} ${NAMES[language][opening[0] as 'D' | 'I'].split(' ')[Number(opening.slice(1)) - 1]}`;
}

export const OPENING_NUMBERS = (['D', 'I'] as const).flatMap((letter) =>
  NAMES.en[letter].split(' ').map((_, index): NamedOpening => `${letter}${index + 1}`),
);

/** By its number, or by its name in either language. */
export function parseOpeningName(text: string): NamedOpening | undefined {
  const word = text.normalize('NFKC').trim().toLowerCase();
  return OPENING_NUMBERS.find((opening) =>
    (['en', 'zh'] as const).some((language) => nameOpening(opening, language)?.toLowerCase().split(' ').includes(word)),
  );
}
