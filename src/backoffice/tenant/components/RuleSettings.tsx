import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { SelectField } from '@/ui/form/ChoiceField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { Card, Columns, Note } from '@/ui/layout';
import { languageTag, matchLocale } from '@contract/locales';
import { minPasswordLength } from '@contract/person';
import { markdownOrigins } from '@contract/rules/lesson-links';
import { COUNTRIES, spokenLocales } from '@contract/tenant';
import { HOME_HEROES, type Tenant, type TenantSettings } from '@contract/tenant-settings';

import { SettingsForm } from './SettingsForm';

const OPTIONAL_FIELDS = ['one', 'two', 'three', 'four', 'five'] as const;

function toValues(tenant: Tenant) {
  const { country, time_zone, admin_url, home_hero, map } = tenant;

  return {
    ...{ country, time_zone, admin_url, home_hero },
    // Two letters: which Spanish it is follows from the country.
    language: tenant.language.slice(0, 2),
    map: {
      latitude: String(map.latitude),
      longitude: String(map.longitude),
      tiles: map.tiles ?? '',
    },
    min_approved_score: String(tenant.min_approved_score),
    markdown_origins: markdownOrigins(tenant).join('\n'),
    min_password_length: String(minPasswordLength(tenant)),
    optional_field_labels: tenant.optional_field_labels ?? {},
  };
}

type Values = ReturnType<typeof toValues>;

const toNumber = (typed: string) => (typed.trim() === '' ? NaN : Number(typed.replace(',', '.')));

function toSettings({ map, ...values }: Values): Partial<TenantSettings> {
  return {
    ...values,
    language: matchLocale(values.language, spokenLocales(values)),
    map: {
      latitude: toNumber(map.latitude),
      longitude: toNumber(map.longitude),
      tiles: map.tiles.trim() || null,
    },
    min_approved_score: toNumber(values.min_approved_score),
    markdown_origins: values.markdown_origins
      .split(/\s+/)
      .filter(Boolean)
      .map((origin) => origin.replace(/\/$/, '')),
    min_password_length: toNumber(values.min_password_length),
  };
}

function RegionFields() {
  const { t, i18n } = useTranslation('settings');
  const { values } = useFormikContext<Values>();

  const nameOf = (type: 'region' | 'language', code: string) =>
    new Intl.DisplayNames(i18n.language, { type }).of(code) ?? code;
  const zones = [...new Set([values.time_zone, ...Intl.supportedValuesOf('timeZone')])].sort();

  return (
    <Columns>
      <SelectField
        name="country"
        label={t('rules.country')}
        options={COUNTRIES.map((value) => ({ value, label: nameOf('region', value) }))}
      />
      <SelectField
        name="language"
        label={t('rules.language')}
        options={spokenLocales(values).map((locale) => ({
          value: locale.slice(0, 2),
          label: nameOf('language', languageTag(locale)),
        }))}
      />
      <SelectField
        name="time_zone"
        label={t('rules.timeZone')}
        options={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
      />
    </Columns>
  );
}

export function RuleSettings() {
  const { t } = useTranslation('settings');
  const tenant = useTenant();

  return (
    <SettingsForm tenant={tenant} toValues={toValues} toSettings={toSettings}>
      <Card title={t('rules.region')}>
        <RegionFields />
      </Card>

      <Card title={t('rules.title')}>
        <Columns>
          <TextField
            name="min_password_length"
            label={t('rules.passwordLength')}
            inputMode="numeric"
          />
          <TextField name="min_approved_score" label={t('rules.passMark')} inputMode="numeric" />
          <TextField name="admin_url" label={t('rules.adminLink')} />
        </Columns>
        <Note>{t('rules.publicUrl', { url: tenant.public_url })}</Note>
      </Card>

      <Card title={t('rules.optionalFields')}>
        <Note>{t('rules.optionalFieldsHint')}</Note>
        <Columns>
          {OPTIONAL_FIELDS.map((field, index) => (
            <TextField
              key={field}
              name={`optional_field_labels.optional_field_${field}`}
              label={t('rules.optionalField', { number: index + 1 })}
            />
          ))}
        </Columns>
      </Card>

      <Card title={t('rules.markdown')}>
        <TextAreaField
          name="markdown_origins"
          label={t('rules.markdownOrigins')}
          hint={t('rules.markdownHint')}
        />
      </Card>

      <Card title={t('rules.home')}>
        <Columns>
          <SelectField
            name="home_hero"
            label={t('rules.hero')}
            options={HOME_HEROES.map((value) => ({ value, label: t(`rules.heroes.${value}`) }))}
          />
          <TextField name="map.latitude" label={t('rules.latitude')} />
          <TextField name="map.longitude" label={t('rules.longitude')} />
        </Columns>
        <TextField name="map.tiles" label={t('rules.tiles')} type="url" />
      </Card>
    </SettingsForm>
  );
}
