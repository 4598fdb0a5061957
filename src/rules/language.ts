export const LANGUAGES = ['fr', 'en'] as const;

/** A language of the interface and of meanings. */
export type Language = (typeof LANGUAGES)[number];

export type Localized<T = string> = Readonly<Record<Language, T>>;

export function isLanguage(value: unknown): value is Language {
  return LANGUAGES.some((language) => language === value);
}
