import { type Locale, matchLocale } from './locales';

/** Every switch that a tenant can turn on. Code asks for one by name, never for a tenant's id. */
export const FLAGS = [
  'has_hours',
  'community',
  'catalogTalents',
  'public_talents',
  'talents_banner',
  'country_filter',
  'locality',
  'impact',
  'interest_causes',
  'translation',
  'all_languages',
  'premium',
  'tour',
  'certificate_column',
  'certificate_needs_id',
  'download_contract',
  'banking',
  'enrol_wording',
  'required_comment',
  'compact',
  'closed_link',
  'add_volunteers',
  'employee_login',
  'organization_login',
  'without_login',
  'auto_confirm',
  'require_id_document',
  'restricted_volunteers',
  'volunteering_fields',
  'extra_questions',
  'interest_questions',
  'ods_profile',
  'profile_reminder',
  'expect_linkedin',
  'state_select',
  'conceal_accounts',
] as const;

export type Flag = (typeof FLAGS)[number];

export const COUNTRIES = ['MX', 'AR'] as const;

export type Country = (typeof COUNTRIES)[number];

export function hasFlag(tenant: { flags: readonly Flag[] }, flag: Flag): boolean {
  return tenant.flags.includes(flag);
}

/** The tenant's own Spanish first, then the other languages that it knows how to speak. */
export function spokenLocales({ country }: { country: Country }): Locale[] {
  return [`es-${country}`, 'en', 'br', 'fr'];
}

/** The language in which to write to someone, from the one that they last used, if any. */
export function localeFor(
  tenant: { country: Country; language: Locale },
  lastUsed: Locale | null,
): Locale {
  return matchLocale(lastUsed ?? '', spokenLocales(tenant)) ?? tenant.language;
}

/** The languages that a tenant's people may choose from. */
export function offeredLocales(tenant: {
  flags: readonly Flag[];
  country: Country;
  language: Locale;
}): Locale[] {
  if (!hasFlag(tenant, 'translation')) return [tenant.language];

  return spokenLocales(tenant).filter(
    (locale) =>
      hasFlag(tenant, 'all_languages') ||
      locale === tenant.language ||
      (locale !== 'br' && locale !== 'fr'),
  );
}
