import { useTranslation } from 'react-i18next';

import { useTenant, useToday } from '@/store/hooks';
import { SelectField } from '@/ui/form/ChoiceField';
import { ReadOnlyField } from '@/ui/form/ReadOnlyField';
import { TextField } from '@/ui/form/TextField';
import { Columns } from '@/ui/layout';
import type { Profile } from '@contract/api/profile';
import { ID_TYPES } from '@contract/person';
import {
  EARLIEST_BIRTHDAY,
  GENDERS,
  labelledFields,
  MANAGED_FIELDS,
  MARITAL_STATUSES,
  OWN_OPTIONAL_FIELDS,
} from '@contract/rules/profile';
import { type PersonalForm, requiredFields } from '@contract/rules/profile-form';
import type wording from '@i18n/es/profile.json';

import { PendingEmail } from './PendingEmail';

interface Props {
  form: PersonalForm;
  profile: Profile;
}

/** The name, label and asterisk of a field, as this variant of the form has them. */
function useFieldOf(form: PersonalForm) {
  const { t } = useTranslation('profile');
  const required = new Map(Object.entries(requiredFields(form, undefined)));

  return (name: keyof typeof wording.fields) => ({
    name,
    label: t(`fields.${name}`),
    isRequired: required.get(name),
  });
}

export function IdentityFields({ form, profile }: Props) {
  const { t } = useTranslation(['profile', 'common']);
  const field = useFieldOf(form);
  const today = useToday();
  const blank = t('common:form.choose');

  const genders = GENDERS.map((value) => ({ value, label: t(`genders.${value}`) }));
  const statuses = MARITAL_STATUSES.map((value) => ({
    value,
    label: t(`maritalStatuses.${value}`),
  }));
  const idTypes = ID_TYPES.map((value) => ({ value, label: t(`idTypes.${value}`) }));

  return (
    <>
      <Columns>
        <TextField {...field('name')} autoComplete="given-name" />
        <TextField {...field('surname')} autoComplete="family-name" />
      </Columns>
      <Columns>
        <TextField
          {...field('birthday')}
          type="date"
          autoComplete="bday"
          min={EARLIEST_BIRTHDAY}
          max={today}
        />
        <ReadOnlyField
          label={t('age')}
          value={profile.age === null ? '' : t('years', { count: profile.age })}
        />
      </Columns>
      <Columns>
        <SelectField {...field('gender')} options={genders} blank={blank} />
        <SelectField {...field('marital_status')} options={statuses} blank={blank} />
      </Columns>
      <Columns>
        <SelectField {...field('id_type')} options={idTypes} blank={blank} />
        <TextField {...field('id_number')} autoComplete="off" />
      </Columns>
    </>
  );
}

export function ContactFields({ form, profile }: Props) {
  const { t } = useTranslation('profile');
  const field = useFieldOf(form);
  const phoneHint = form.isRestricted && !form.isMexican ? t('eitherPhone') : undefined;

  return (
    <>
      <TextField {...field('email')} type="email" autoComplete="email" />
      <PendingEmail profile={profile} />
      <Columns>
        <TextField {...field('phone_number')} type="tel" autoComplete="home tel" hint={phoneHint} />
        <TextField {...field('mobile_number')} type="tel" autoComplete="mobile tel" />
      </Columns>
    </>
  );
}

export function WorkFields({ form, profile, companies }: Props & { companies: string[] }) {
  const { t } = useTranslation(['profile', 'common']);
  const field = useFieldOf(form);
  const labels = useTenant().optional_field_labels;

  const offered = [...new Set([...companies, profile.volunteeringFields.company])].filter(Boolean);
  const managed = labelledFields(labels, MANAGED_FIELDS);

  // The Mexican form requires the fifth field, so it shows even if nobody has named it.
  const fifth = labels?.optional_field_five || (form.isMexican ? t('fifthField') : '');
  const own = labelledFields({ ...labels, optional_field_five: fifth }, OWN_OPTIONAL_FIELDS);

  return (
    <>
      {form.asksCompany && (
        <SelectField
          {...field('company')}
          options={offered.map((value = '') => ({ value, label: value }))}
          blank={t('common:form.choose')}
        />
      )}
      {managed.length > 0 && (
        <Columns>
          {managed.map(({ name, label }) => (
            <ReadOnlyField
              key={name}
              label={label}
              hint={t('managed')}
              value={profile.volunteeringOptionalFields[name] ?? ''}
            />
          ))}
        </Columns>
      )}
      {own.length > 0 && (
        <Columns>
          {own.map(({ name, label }) => (
            <TextField
              key={name}
              name={`volunteering_optional_fields.${name}`}
              label={label}
              isRequired={form.isMexican && name === 'optional_field_five'}
            />
          ))}
        </Columns>
      )}
      <TextField {...field('linkedin_url')} type="url" autoComplete="url" />
      <Columns>
        <TextField {...field('portfolio_url')} type="url" />
        <TextField {...field('curriculum_url')} type="url" />
      </Columns>
    </>
  );
}
