/** The languages that a person can use. Each has a folder in `i18n/`, as has the base, `es`. */
export const LOCALES = ['es-MX', 'es-AR', 'en', 'br', 'fr'] as const;

export type Locale = (typeof LOCALES)[number];

export const BASE_LANGUAGE = 'es';

/** The tag that `Intl` and i18next need: to them `br` is Breton, with Breton plurals. */
export function languageTag(locale: string): string {
  return locale === 'br' ? 'pt-BR' : locale;
}

/** What the browser's and the server's i18next have in common. */
export const I18N_OPTIONS = {
  fallbackLng: BASE_LANGUAGE,
  load: 'currentOnly',
  defaultNS: 'common',
  // React, JSON and the mail templates each escape for themselves.
  interpolation: { escapeValue: false },
} as const;

/** The locale that a language such as `pt-PT`, `br` or `es` stands for, among those on offer. */
export function matchLocale(language: string, offered: readonly Locale[]): Locale | undefined {
  const prefix = language.slice(0, 2).toLowerCase().replace('pt', 'br');

  return offered.find((locale) => locale.startsWith(prefix) && prefix.length === 2);
}
