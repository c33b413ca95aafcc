import { toAddressValue } from '@/features/places/model';
import { problemsWith } from '@/ui/form/validation';
import { type PersonalData, personalData, type Profile } from '@contract/api/profile';
import { ID_TYPES } from '@contract/person';
import { problem, type Problems } from '@contract/problems';
import { COUNTRY_IDS } from '@contract/rules/places';
import { GENDERS, MARITAL_STATUSES, OWN_OPTIONAL_FIELDS } from '@contract/rules/profile';
import { type PersonalForm, personalProblems } from '@contract/rules/profile-form';
import type { Country } from '@contract/tenant';

import { toTalentValues } from './talent-values';

export function toPersonalValues(profile: Profile, home: Country) {
  const fields = profile.volunteeringFields;

  return {
    ...fields,
    ...toTalentValues(profile),
    name: profile.name,
    surname: profile.surname,
    email: profile.email ?? '',
    birthday: fields.birthday ?? '',
    gender: fields.gender ?? '',
    marital_status: fields.marital_status ?? '',
    id_type: fields.id_type ?? '',
    country_id: String(fields.country_id ?? COUNTRY_IDS[home]),
    state_id: String(fields.state_id ?? ''),
    geolocation_cessi_id: String(fields.geolocation_cessi_id ?? ''),
    address: toAddressValue(profile.addresses[0]?.info ?? null),
    volunteering_optional_fields: profile.volunteeringOptionalFields,
  };
}

export type PersonalValues = ReturnType<typeof toPersonalValues>;

const among = <Value>(values: readonly Value[], typed: string) =>
  values.find((value) => value === typed) ?? null;

const toId = (typed: string) => (typed === '' ? null : Number(typed));

/** Only what this variant of the form shows, so that whatever it hides is left alone. */
export function toPersonalData(form: PersonalForm, values: PersonalValues): PersonalData {
  const {
    name,
    surname,
    email,
    id_number,
    phone_number,
    mobile_number,
    linkedin_url,
    portfolio_url,
    curriculum_url,
  } = values;

  return {
    name,
    surname,
    email,
    id_number,
    phone_number,
    mobile_number,
    linkedin_url,
    portfolio_url,
    curriculum_url,
    birthday: values.birthday || null,
    gender: among(GENDERS, values.gender),
    marital_status: among(MARITAL_STATUSES, values.marital_status),
    id_type: among(ID_TYPES, values.id_type),
    volunteering_optional_fields: Object.fromEntries(
      OWN_OPTIONAL_FIELDS.map((field) => [field, values.volunteering_optional_fields[field]]),
    ),
    ...(form.asksCompany && { company: values.company }),
    ...(form.asksAddress && { address: values.address.chosen }),
    ...(form.asksState && { country_id: toId(values.country_id), state_id: toId(values.state_id) }),
    ...(form.asksLocality && { geolocation_cessi_id: toId(values.geolocation_cessi_id) }),
  };
}

export function personalValueProblems(
  form: PersonalForm,
  today: string,
  values: PersonalValues,
): Problems {
  const data = toPersonalData(form, values);
  const isUnchosen =
    form.asksAddress && !values.address.chosen && values.address.text.trim() !== '';

  return {
    ...personalProblems(form, today, data),
    ...problemsWith(personalData, data),
    ...(isUnchosen && { address: problem('address_not_chosen') }),
  };
}
