export type Language = 'en' | 'zh';

/** One area's strings in every language. English fixes the keys, so a missing translation does not compile. */
export type Catalog<Strings> = Readonly<Record<Language, Strings>>;

/** The language for a locale such as `zh-CN`, `zh_CN.UTF-8` or `en-GB`. */
export function languageOf(locale: string | undefined): Language {
  return /^zh(?![a-z])/i.test(locale ?? '') ? 'zh' : 'en';
}
