import { Globe } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useDispatch } from 'react-redux';

import { useAppSelector, useTenant } from '@/store/hooks';
import { selectLocale } from '@/store/selectors';
import { languageTag, type Locale } from '@contract/locales';
import { offeredLocales } from '@contract/tenant';

import { localeChosen } from '../sagas';
import styles from './LanguageSelect.module.css';

/** Each language by its own name, since whoever looks for it may read no other. */
function nativeName(locale: Locale): string {
  const tag = languageTag(locale);
  const name =
    new Intl.DisplayNames(tag, { type: 'language', languageDisplay: 'standard' }).of(tag) ?? tag;

  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function LanguageSelect() {
  const { t } = useTranslation();
  const dispatch = useDispatch();
  const current = useAppSelector(selectLocale);
  const locales = offeredLocales(useTenant());

  if (locales.length < 2) return null;

  function choose(value: string) {
    const locale = locales.find((each) => each === value);
    if (locale) dispatch(localeChosen(locale));
  }

  return (
    <div className={styles.language}>
      <Globe />
      <span aria-hidden>{languageTag(current).slice(0, 2)}</span>
      <select
        aria-label={t('language')}
        value={current}
        onChange={(event) => choose(event.target.value)}
      >
        {locales.map((locale) => (
          <option key={locale} value={locale} lang={languageTag(locale)}>
            {nativeName(locale)}
          </option>
        ))}
      </select>
    </div>
  );
}
