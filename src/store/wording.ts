import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';

import { fetchWording } from '@/api/wording';
import { BASE_LANGUAGE, I18N_OPTIONS, languageTag, type Locale } from '@contract/locales';
import type { WordingOverride } from '@contract/tenant-settings';
import type { Namespace } from '@i18n/namespaces';

void i18next.use(initReactI18next).init({
  ...I18N_OPTIONS,
  resources: {},
  initAsync: false,
  react: { useSuspense: false },
  parseMissingKeyHandler(key) {
    // Every browser test fails on this.
    console.error('No wording for', key);

    return key;
  },
});

const namespacesInUse = new Set<Namespace>(['common', 'errors']);

async function loadNamespace(
  locale: Locale,
  namespace: Namespace,
  overrides: WordingOverride[],
): Promise<void> {
  const tag = languageTag(locale);
  if (i18next.hasResourceBundle(tag, namespace)) return;

  const resource = await fetchWording(locale, namespace);
  const folders = locale.startsWith(BASE_LANGUAGE) ? [BASE_LANGUAGE, locale] : [locale];

  i18next.addResourceBundle(tag, namespace, resource, true, true);

  for (const { language, key, text } of overrides) {
    const [owner, path = ''] = key.split(':');
    if (owner === namespace && folders.includes(language))
      i18next.addResource(tag, namespace, path, text);
  }
}

/** Loads, in one language, these namespaces and every one that a screen has needed so far. */
export async function loadWording(
  locale: Locale,
  overrides: WordingOverride[],
  namespaces: Namespace[] = [],
) {
  for (const namespace of namespaces) namespacesInUse.add(namespace);

  await Promise.all(
    [...namespacesInUse].map((namespace) => loadNamespace(locale, namespace, overrides)),
  );
}

export async function switchLanguage(locale: Locale, overrides: WordingOverride[]): Promise<void> {
  await loadWording(locale, overrides);
  await i18next.changeLanguage(languageTag(locale));

  document.documentElement.lang = languageTag(locale);
}
